import { randomBytes } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { migrate } from '@postern/core/platform/migrate';
import { ensureProgram } from '@postern/host/install';
import { createCluster, databaseAccount, SUPERUSER, startCluster } from '@postern/host/postgres-cluster';
import { POSTGRES } from '@postern/host/postgres-programs';
import postgres from 'postgres';
import { DIST } from '../dist.ts';
import { inContainers, startContainer } from './containers.ts';
import { freePort, LOOPBACK } from './ports.ts';
import { scratchFolder } from './scratch.ts';

export interface TestDatabase {
  url: string;
  drop(): Promise<void>;
}

export interface PostgresServer {
  /** The superuser's URL for the `postgres` database. */
  url: string;
  /** The postmaster's process id. */
  pid(): number;
  /** Ends every server process at once with no checkpoint, so the next start replays the log. */
  crash(): Promise<void>;
  /** Starts again on the same port and data, after a clean stop if it is running. */
  restart(): Promise<void>;
  stop(): Promise<void>;
}

/** A local PostgreSQL tuned like the private database, fsync included, unless `settings` say otherwise. */
export async function startPostgres(settings: Record<string, string> = {}): Promise<PostgresServer> {
  const program = await ensureProgram(POSTGRES);
  const [scratch, port] = await Promise.all([scratchFolder('postgres'), freePort()]);
  const cluster = { program, folder: join(scratch.path, 'data'), account: databaseAccount() };
  const password = randomBytes(16).toString('hex');
  const passwordFile = join(scratch.path, randomBytes(16).toString('hex'));
  await writeFile(passwordFile, password);
  await createCluster(cluster, ['--no-sync', '--auth-host=password', `--pwfile=${passwordFile}`]);

  const listening = { listen_addresses: LOOPBACK, port: String(port), unix_socket_directories: '' };
  const start = () => startCluster(cluster, { ...listening, max_connections: '300', ...settings });
  let daemon = await start();
  let running = true;
  async function crash() {
    if (running) process.kill(daemon.pid, 'SIGQUIT');
    running = false;
    await daemon.exited;
  }
  return {
    url: `postgres://${SUPERUSER}:${password}@${LOOPBACK}:${port}/postgres`,
    pid: () => daemon.pid,
    crash,
    async restart() {
      await daemon.stop();
      daemon = await start();
      running = true;
    },
    async stop() {
      await crash();
      await scratch.remove();
    },
  };
}

/** The one server of a test run. No test cuts its power, so it need not wait for the disk. */
export async function startTestRunPostgres(): Promise<Pick<PostgresServer, 'url' | 'stop'>> {
  if (!(await inContainers())) return startPostgres({ fsync: 'off' });
  const port = await freePort();
  const password = randomBytes(16).toString('hex');
  const container = await startContainer({
    image: 'postgres:17',
    command: ['postgres', '-p', String(port), '-c', 'fsync=off', '-c', 'max_connections=300'],
    env: { POSTGRES_USER: SUPERUSER, POSTGRES_PASSWORD: password, POSTGRES_INITDB_ARGS: '--locale=C --encoding=UTF8' },
    ports: [port],
    // The image first runs a set-up server, which has no TCP listener.
    readyLine: /listening on IPv4 address/,
  });
  return {
    url: `postgres://${SUPERUSER}:${password}@${LOOPBACK}:${port}/postgres`,
    stop: async () => void (await container.stop()),
  };
}

const TEMPLATE = 'migrated';

/** Migrates once for the whole run; `createDatabase` copies the result. */
export async function createTemplate(serverUrl: string): Promise<void> {
  await administer(serverUrl, `create database ${TEMPLATE}`);
  await migrate(new URL(`/${TEMPLATE}`, serverUrl).href, DIST);
}

/** A migrated database on the test run's server. On a server of the caller's own, it is empty. */
export const createDatabase = (serverUrl?: string) =>
  serverUrl ? createEmptyDatabase(serverUrl) : copyDatabase(testRunServer(), TEMPLATE);

export const createEmptyDatabase = (serverUrl = testRunServer()) => copyDatabase(serverUrl, 'template0');

async function copyDatabase(serverUrl: string, template: string): Promise<TestDatabase> {
  const name = `test_${randomBytes(8).toString('hex')}`;
  await administer(serverUrl, `create database ${name} template ${template}`);
  return {
    url: new URL(`/${name}`, serverUrl).href,
    drop: () => administer(serverUrl, `drop database if exists ${name} with (force)`),
  };
}

function testRunServer(): string {
  const url = process.env.POSTERN_TEST_POSTGRES;
  if (!url) throw new Error('Outside vitest, pass the URL of a server from startPostgres().');
  return url;
}

async function administer(serverUrl: string, statement: string): Promise<void> {
  const sql = postgres(serverUrl, { max: 1, onnotice: () => {} });
  try {
    await sql.unsafe(statement);
  } finally {
    await sql.end();
  }
}
