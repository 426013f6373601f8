import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '@postern/core/platform/context';
import { openQueue } from '@postern/core/platform/queue';
import { OLDEST_POSTGRES } from '@postern/host/postgres-programs';
import { CHECK_TIMEOUT_MS, type Finding, fail, ok } from './finding.ts';

export async function checkDatabase({ sql }: Context): Promise<Finding> {
  const [server] = await sql<[{ version: string; encoding: string; fsync: string; commit: string }]>`
    select split_part(current_setting('server_version'), ' ', 1) as version,
      current_setting('server_encoding') as encoding,
      current_setting('fsync') as fsync, current_setting('synchronous_commit') as commit`;
  if (Number.parseInt(server.version, 10) < OLDEST_POSTGRES) {
    return fail(`PostgreSQL ${server.version} is too old`, `Upgrade to ${OLDEST_POSTGRES} or newer.`);
  }
  if (server.encoding !== 'UTF8') {
    return fail(
      `its encoding is ${server.encoding}`,
      'Back up, and restore into a database created with ENCODING UTF8.',
    );
  }
  if (server.fsync === 'off' || server.commit === 'off') {
    return fail('a power cut can lose accepted mail', "Turn fsync and synchronous_commit on in PostgreSQL's settings.");
  }
  return ok(`PostgreSQL ${server.version}`);
}

async function comesTrue(check: () => unknown): Promise<boolean> {
  for (const deadline = performance.now() + CHECK_TIMEOUT_MS; performance.now() < deadline; await sleep(50)) {
    if (await check()) return true;
  }
  return false;
}

/** Sends a job that does nothing all the way to a worker. */
export async function checkQueue(ctx: Context): Promise<Finding> {
  const queue = openQueue(ctx, 'chores');
  const redisIsReady = ctx.readiness.get('redis');
  if (redisIsReady && !(await comesTrue(redisIsReady))) {
    return fail('Redis does not answer', 'Start Redis, correct the host and password in REDIS_URL, or unset it.');
  }
  const backend = redisIsReady ? 'Redis' : 'PostgreSQL';
  const job = await queue.add('doctor', {});
  if (await comesTrue(async () => !(await queue.getJob(job.id as string))))
    return ok(`a worker took a job from ${backend}`);
  await job.remove();
  return fail(
    `no worker took a job from ${backend}`,
    'Start "postern up", or "postern worker" with the same REDIS_URL.',
  );
}
