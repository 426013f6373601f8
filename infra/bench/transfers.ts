import { createHash, randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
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
import { secondsOf } from './rig/measure.ts';
import type { Report } from './rig/report.ts';

const MB = 1_000_000;

/** Incompressible, different in every megabyte, and cheap to make. */
function* content(megabytes: number) {
  const noise = randomBytes(MB - 8);
  for (let index = 0; index < megabytes; index++) yield* [randomBytes(8), noise];
}

function residentMb(pid: number, field: 'VmRSS' | 'VmHWM'): number {
  const [, kibibytes] = new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8')) ?? [];
  return (Number(kibibytes) * 1024) / MB;
}

async function measure(
  report: Report,
  store: string,
  megabytes: number,
  started: (stop: () => Promise<unknown>) => void,
) {
  const [postgres, host, port] = await Promise.all([startPostgres(), startReceiver(), freePort()]);
  started(postgres.stop);
  started(host.close);
  const s3 = store === 'S3' ? await startSeaweedFs() : undefined;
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
  const before = residentMb(api.pid, 'VmRSS');
  let sha256 = '';
  const up = await secondsOf(async () => {
    const { statusCode, body } = await request(`${url}${path}/files/big`, {
      method: 'PUT',
      headers: { authorization, 'content-length': String(megabytes * MB) },
      body: Readable.from(content(megabytes)),
    });
    if (statusCode !== 201) throw new Error(`The upload failed: ${await body.text()}`);
    ({ sha256 } = (await body.json()) as { sha256: string });
  });
  await agent.post(`${path}/finalize`, { recipients: [agent.did] });
  const down = await secondsOf(async () => {
    const hash = createHash('sha256');
    const { body } = await request(`${url}${path}/files/big`, { headers: { authorization } });
    for await (const chunk of body) hash.update(chunk);
    if (hash.digest('hex') !== sha256) throw new Error('The download differs from the upload');
  });
  report({ work: `Upload of ${megabytes.toLocaleString('en')} MB to ${store}`, unit: 'MB/s', postern: megabytes / up });
  report({ work: '… download', unit: 'MB/s', postern: megabytes / down });
  report({
    work: "… growth of the API's memory",
    unit: 'MB',
    postern: residentMb(api.pid, 'VmHWM') - before,
    target: 100,
  });
}

/** Sends one file up and down through the built API, for each store. */
export async function transferBench(report: Report, scale: number): Promise<void> {
  for (const store of ['PostgreSQL', 'S3']) {
    const stops: (() => Promise<unknown>)[] = [];
    try {
      await measure(report, store, Math.ceil(2000 * scale), (stop) => stops.unshift(stop));
    } finally {
      for (const stop of stops) await stop();
    }
  }
}
