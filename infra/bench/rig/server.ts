import { join } from 'node:path';
import { readPidFile, SUPERUSER } from '@postern/host/postgres-cluster';
import { spawnPostern } from '@postern/testing/command';
import { ADMIN_KEY } from '@postern/testing/postern';
import { freePort, LOOPBACK } from '@postern/testing/services/ports';
import { scratchFolder } from '@postern/testing/services/scratch';
import postgres from 'postgres';
import { Pool } from 'undici';
import { inParallel } from './measure.ts';
import { profileFlags } from './profile.ts';

/** Rate and capacity limits are lifted; every feature, and fsync, stays at its default. */
const NO_LIMITS = {
  LIST_RATE_PER_MIN: '0',
  SEND_RATE_LIMIT: '0',
  TASK_RATE_LIMIT: '0',
  TASK_UPDATE_RATE_LIMIT: '0',
  NOTIFY_RATE_LIMIT: '0',
  MCP_RATE_READ_PER_MIN: '0',
  MCP_RATE_WRITE_PER_MIN: '0',
  MCP_MAX_WAIT_SECONDS: '600',
  WEBHOOK_MAX_SUBSCRIPTIONS: '0',
  WEBHOOK_MAX_PER_ADDRESS: '0',
  WEBHOOK_RATE_CREATE_PER_MIN: '0',
  WEBHOOK_RATE_TEST_PER_MIN: '0',
};

/** Keep-alive JSON calls that throw on anything but success. */
export function jsonClient(url: string) {
  const pool = new Pool(url, { headersTimeout: 0 });
  async function call<Body>(token: string, method: string, path: string, body?: object): Promise<Body> {
    const headers = {
      authorization: `Bearer ${token}`,
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
    };
    const response = await pool.request({ method, path, headers, body: body && JSON.stringify(body) });
    const text = await response.body.text();
    if (response.statusCode >= 300) throw new Error(`${method} ${path}: ${response.statusCode} ${text.slice(0, 300)}`);
    return JSON.parse(text);
  }
  return { call, close: () => pool.destroy() };
}

export type BenchServer = Awaited<ReturnType<typeof startUp>>;

/** The built `postern up` with its private database, and `mailboxes` identities. */
export async function startUp(mailboxes: number, settings: Record<string, string> = {}) {
  const [scratch, port, smtpPort] = await Promise.all([scratchFolder('bench'), freePort(), freePort()]);
  const dataDir = join(scratch.path, 'data');
  const env = { DATA_DIR: dataDir, PORT: String(port), SMTP_LISTEN_PORT: String(smtpPort), API_KEYS: ADMIN_KEY };
  const command = spawnPostern(['up'], {
    env: { ...env, ...NO_LIMITS, ...settings },
    nodeFlags: profileFlags(),
  });
  await command.printed(/Ctrl-C/);

  const url = `http://${LOOPBACK}:${port}`;
  const { call, close } = jsonClient(url);
  const admin = <Body>(method: string, path: string, body?: object) => call<Body>(ADMIN_KEY, method, path, body);
  const tokens: string[] = [];
  await inParallel(mailboxes, 4, async (index) => {
    tokens[index] = (await admin<{ token: string }>('POST', '/v1/identities', { localpart: `box${index}` })).token;
  });
  const socketFolder = (await readPidFile(join(dataDir, 'postgres')))?.socketFolder;
  const sql = postgres({
    host: socketFolder,
    port: 5432,
    user: SUPERUSER,
    database: 'postgres',
    max: 1,
    idle_timeout: 1,
    onnotice() {},
  });
  return {
    url,
    smtpPort,
    pid: command.pid,
    tokens,
    admin,
    /** Calls as the owner of a mailbox. */
    as: <Body>(index: number, method: string, path: string, body?: object) =>
      call<Body>(tokens[index] ?? '', method, path, body),
    /** For looking at the database, never for doing Postern's work. */
    sql,
    async stop() {
      await Promise.all([close(), sql.end()]);
      await command.stop();
      await scratch.remove();
    },
  };
}
