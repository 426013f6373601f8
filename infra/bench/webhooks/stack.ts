import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { publish } from '@postern/core/delivery/publish';
import { requireIdentity } from '@postern/core/identities/find';
import type { Identity } from '@postern/core/identities/tables';
import { transaction } from '@postern/core/platform/transaction';
import { spawnPostern } from '@postern/testing/command';
import { BASE_ENV, startPostern } from '@postern/testing/postern';
import { createDatabase, startPostgres } from '@postern/testing/services/postgres';
import { startRedis } from '@postern/testing/services/redis';
import { scratchFolder } from '@postern/testing/services/scratch';
import { profileFlags } from '../rig/profile.ts';
import { sampleMail } from './sample.ts';
import type { SinkOrder, SinkReport, SinkSetup } from './sink.ts';

type Defer = (stop: () => unknown) => void;

export interface StackOptions extends SinkSetup {
  queue: 'redis' | 'postgres';
}

async function startStack({ queue, ...sinkSetup }: StackOptions, defer: Defer) {
  const trust: Record<string, string> = {};
  if (sinkSetup.tls) {
    const scratch = await scratchFolder('bench');
    defer(scratch.remove);
    trust.NODE_EXTRA_CA_CERTS = join(scratch.path, 'ca.pem');
    await writeFile(trust.NODE_EXTRA_CA_CERTS, sinkSetup.tls.cert);
  }
  function run(module: string, argument?: object): ChildProcess {
    const child = fork(new URL(module, import.meta.url), [JSON.stringify(argument ?? {})], {
      env: { ...process.env, ...trust },
    });
    defer(() => child.kill());
    return child;
  }
  const postgres = await startPostgres();
  defer(postgres.stop);
  const redis = await startRedis();
  defer(redis.stop);
  const sink = run('sink.ts', sinkSetup);
  const [port] = await once(sink, 'message');
  const origin = `${sinkSetup.tls ? 'https' : 'http'}://127.0.0.1:${port}`;

  // Only what admits a loopback receiver and many subscriptions differs from the defaults.
  const env = {
    ...BASE_ENV,
    DATABASE_URL: (await createDatabase(postgres.url)).url,
    REDIS_URL: queue === 'redis' ? redis.url : '',
    WEBHOOKS_ENABLED: 'true',
    WEBHOOK_ALLOW_PRIVATE_TARGETS: 'true',
    WEBHOOK_ALLOWED_PORTS: String(port),
    WEBHOOK_MAX_SUBSCRIPTIONS: '0',
    WEBHOOK_RATE_CREATE_PER_MIN: '0',
    WEBHOOK_RATE_TEST_PER_MIN: '0',
  };
  const api = await startPostern({ roles: ['api'], env });
  defer(api.stop);
  const { ctx } = api;
  let published = 0;

  function startWorker(settings: Record<string, string> = {}) {
    const worker = spawnPostern(['worker'], { env: { ...env, ...trust, ...settings }, nodeFlags: profileFlags() });
    defer(() => worker.stop());
    return worker;
  }

  /** Resolves once `query`, which selects one boolean named `done`, says so. */
  async function until(query: () => PromiseLike<readonly Record<string, unknown>[]>): Promise<void> {
    while (!(await query())[0]?.done) await delay(50);
  }
  const drained = () => until(() => ctx.sql`select not exists (select from deliveries) as done`);

  return {
    origin,
    redisUrl: redis.url,
    sql: ctx.sql,
    run,
    startWorker,
    until,
    drained,
    /** Subscribes one new identity to each of the paths `/0`, `/1`, …, and verifies them. */
    async subscribe(count: number): Promise<Identity[]> {
      const identities: Identity[] = [];
      for (let index = 0; index < count; index++) {
        const { address } = await api.createIdentity();
        const created = await api.admin.post('/v1/webhooks', {
          url: `${origin}/${index}`,
          address,
          events: ['mail.received'],
        });
        if (created.status !== 201) throw new Error(JSON.stringify(created.body));
        identities.push(await requireIdentity(ctx, address));
      }
      const worker = startWorker();
      await drained();
      await worker.stop();
      return identities;
    },
    /** Publishes one event for each identity given, in one transaction. */
    publish: (identities: Identity[], extra?: object) =>
      transaction(ctx, async (tx) => {
        for (const identity of identities) {
          publish(tx, {
            type: 'mail.received',
            identity,
            data: { ...sampleMail(identity.address, published++), ...extra },
          });
        }
      }),
    /** Arms the sink. `report` resolves when it has answered that many requests. */
    async expect(order: SinkOrder): Promise<{ report: Promise<SinkReport> }> {
      sink.send(order);
      await once(sink, 'message');
      return { report: once(sink, 'message').then(([report]) => report) };
    },
  };
}

export type Stack = Awaited<ReturnType<typeof startStack>>;

/** Runs `work` on a fresh PostgreSQL, Redis, API and receiver. */
export async function withStack<Result>(
  options: StackOptions,
  work: (stack: Stack) => Promise<Result>,
): Promise<Result> {
  const stops: (() => unknown)[] = [];
  try {
    return await work(await startStack(options, (stop) => stops.unshift(stop)));
  } finally {
    for (const stop of stops) await stop();
  }
}
