import { randomBytes } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ensureProgram } from '@postern/host/install';
import { createCluster, databaseAccount, SUPERUSER, startCluster } from '@postern/host/postgres-cluster';
import { POSTGRES } from '@postern/host/postgres-programs';
import postgres from 'postgres';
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

/** A new database on the test run's server, or on the one given. */
export async function createDatabase(serverUrl = testRunServer()): Promise<TestDatabase> {
  const name = `test_${randomBytes(8).toString('hex')}`;
  await administer(serverUrl, `create database ${name}`);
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
