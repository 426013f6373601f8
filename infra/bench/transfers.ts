// Sends one file up and down through the built API, for each store, and reports MB/s and the API's memory growth.
// Build first. Memory is read from /proc, so this needs Linux.
//
//   npx tsx infra/bench/transfers.ts [--mb 2000] [--store postgres|s3]
import { createHash, randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { parseArgs } from 'node:util';
import { startDaemon } from '@postern/host/daemon';
import { httpClient } from '@postern/testing/client';
import { DIST } from '@postern/testing/dist';
import { ADMIN_KEY, BASE_ENV } from '@postern/testing/postern';
import { startReceiver } from '@postern/testing/receiver';
import { acceptsConnections, freePort, LOOPBACK } from '@postern/testing/services/ports';
import { createDatabase, startPostgres } from '@postern/testing/services/postgres';
import { startSeaweedFs } from '@postern/testing/services/seaweedfs';
import { agentEnv, createAgent, createDraft, s3Env } from '@postern/testing/transfers';
import { request } from 'undici';

const MB = 1_000_000;
const MEMORY_BOUND_MB = 100;
const STORES = ['postgres', 's3'];

const { values } = parseArgs({ options: { mb: { type: 'string', default: '2000' }, store: { type: 'string' } } });
const megabytes = Number(values.mb);
const stores = STORES.filter((store) => store === (values.store ?? store));
if (!Number.isInteger(megabytes) || megabytes < 1 || stores.length === 0) {
  throw new Error('Usage: transfers.ts [--mb <whole number>] [--store postgres|s3]');
}

/** Incompressible, different in every megabyte, and cheap to make. */
function* content() {
  const noise = randomBytes(MB - 8);
  for (let index = 0; index < megabytes; index++) yield* [randomBytes(8), noise];
}

function memoryMb(pid: number, field: 'VmRSS' | 'VmHWM'): number {
  const [, kibibytes] = new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8')) ?? [];
  return (Number(kibibytes) * 1024) / MB;
}

async function speedOf(work: () => Promise<void>): Promise<number> {
  const start = performance.now();
  await work();
  return Math.round(megabytes / ((performance.now() - start) / 1000));
}

async function measure(store: string, started: (stop: () => Promise<unknown>) => void) {
  const [postgres, host, port] = await Promise.all([startPostgres(), startReceiver(), freePort()]);
  started(postgres.stop);
  started(host.close);
  const s3 = store === 's3' ? await startSeaweedFs() : undefined;
  if (s3) started(s3.stop);
  const api = await startDaemon({
    command: process.execPath,
    args: [join(DIST, 'postern.js'), 'api'],
    cwd: DIST,
    env: {
      ...BASE_ENV,
      ...agentEnv(host),
      ...(s3 && s3Env(s3)),
      DATABASE_URL: (await createDatabase(postgres.url)).url,
      PORT: String(port),
      TRANSFER_MAX_BYTES: String(megabytes * MB),
      TRANSFER_QUOTA_BYTES: String(megabytes * MB),
    },
    isReady: () => acceptsConnections(port),
  });
  started(api.stop);

  const url = `http://${LOOPBACK}:${port}`;
  async function createIdentity() {
    const { address, token } = (await httpClient(url, ADMIN_KEY).post('/v1/identities')).body;
    return { ...httpClient(url, token), address, token };
  }
  const agent = await createAgent({ createIdentity }, host);
  // One byte, which the large file replaces: SeaweedFS takes seconds over its first write.
  const path = await createDraft(agent, { big: 'x' });
  const authorization = `Bearer ${agent.token}`;

  // proc(5): 5 resets the peak, so that the kernel itself records the highest use from here on.
  writeFileSync(`/proc/${api.pid}/clear_refs`, '5');
  const before = memoryMb(api.pid, 'VmRSS');
  let sha256 = '';
  const up = await speedOf(async () => {
    const { statusCode, body } = await request(`${url}${path}/files/big`, {
      method: 'PUT',
      headers: { authorization, 'content-length': String(megabytes * MB) },
      body: Readable.from(content()),
    });
    if (statusCode !== 201) throw new Error(`The upload failed: ${await body.text()}`);
    ({ sha256 } = (await body.json()) as { sha256: string });
  });
  const growthUp = memoryMb(api.pid, 'VmHWM') - before;
  await agent.post(`${path}/finalize`, { recipients: [agent.did] });
  const down = await speedOf(async () => {
    const hash = createHash('sha256');
    const { body } = await request(`${url}${path}/files/big`, { headers: { authorization } });
    for await (const chunk of body) hash.update(chunk);
    if (hash.digest('hex') !== sha256) throw new Error('The download differs from the upload');
  });
  const growth = memoryMb(api.pid, 'VmHWM') - before;
  if (growth >= MEMORY_BOUND_MB) process.exitCode = 1;
  return {
    store,
    MB: megabytes,
    'up MB/s': up,
    'down MB/s': down,
    'API MB before': Math.round(before),
    'growth, up': Math.round(growthUp),
    'growth, both': Math.round(growth),
  };
}

const rows = [];
for (const store of stores) {
  const stops: (() => Promise<unknown>)[] = [];
  try {
    rows.push(await measure(store, (stop) => stops.unshift(stop)));
  } finally {
    for (const stop of stops) await stop();
  }
}
console.table(rows);
