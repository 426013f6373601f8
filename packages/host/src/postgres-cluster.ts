import { execFile, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chown, mkdir, readFile, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { type Account, findAccount, isRoot } from './account.ts';
import { type Daemon, startDaemon } from './daemon.ts';
import { HostError } from './host-error.ts';

export const SUPERUSER = 'postern';

export interface Cluster {
  /** The path of the `postgres` program. */
  program: string;
  folder: string;
  /** Who runs it, when that is not this process's own user. */
  account: Account | undefined;
}

/** Fast writes in a small footprint. Durability stays at PostgreSQL's defaults: fsync, synchronous commit. */
const TUNING = {
  shared_buffers: '64MB',
  wal_buffers: '8MB',
  maintenance_work_mem: '32MB',
  max_connections: '60',
  // Small enough that its files are soon reused, which costs less than making new ones.
  max_wal_size: '128MB',
  checkpoint_warning: '0',
  checkpoint_timeout: '15min',
  random_page_cost: '1.1',
  jit: 'off',
  // Queries are written to follow their indexes, so a small sample serves, and a growing table is sampled often.
  default_statistics_target: '10',
  max_parallel_workers_per_gather: '0',
  max_logical_replication_workers: '0',
  autovacuum_max_workers: '2',
  autovacuum_naptime: '15s',
  autovacuum_vacuum_cost_limit: '1000',
  timezone: 'UTC',
  log_timezone: 'UTC',
  log_checkpoints: 'off',
  // A failed statement, and the detail of its error, can quote mail or secrets.
  log_min_error_statement: 'panic',
  log_error_verbosity: 'terse',
};

/** Nothing of the caller's environment, such as PGPORT or Postern's secrets, reaches the server. */
const SERVER_ENV = {
  PATH: '/usr/bin:/bin',
  LC_ALL: 'C',
  // mallopt(3): unless this is fixed, glibc raises it, and every backend keeps the memory of the largest mail it stored.
  MALLOC_MMAP_THRESHOLD_: String(2 * 1024 * 1024),
};

/** PostgreSQL refuses to run as root. */
export const databaseAccount = (): Account | undefined => (isRoot() ? findAccount('postgres', 'nobody') : undefined);

export async function makePrivateFolder(folder: string, account: Account | undefined): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  if (account) await chown(folder, account.uid, account.gid);
}

/** Creates the cluster beside its place and then moves it in, so an interrupted first run leaves no half of one. */
export async function createCluster({ program, folder, account }: Cluster, initdbArgs: string[]): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true, maxRetries: 5 });
  await makePrivateFolder(draft, account);
  const args = ['-D', draft, '-U', SUPERUSER, '--encoding=UTF8', '--locale=C', '--auth=trust', ...initdbArgs];
  try {
    await promisify(execFile)(join(dirname(program), 'initdb'), args, { ...account, cwd: '/', env: SERVER_ENV });
  } catch (error) {
    const { stderr, message } = error as Error & { stderr?: string };
    throw new HostError(`Could not create the database in ${folder}: ${(stderr || message).trim().split('\n')[0]}`);
  }
  await rename(draft, folder);
}

/** Starts the cluster, first stopping a server that an earlier owner left running. The caller must own the folder. */
export async function startCluster(
  cluster: Cluster,
  settings: Record<string, string>,
  onOutput?: (text: string) => void,
): Promise<Daemon> {
  const { program, folder, account } = cluster;
  const stalePid = await stopOrphan(folder);
  const all = { ...TUNING, ...compression(cluster), ...settings };
  for (let attempt = 1; ; attempt++) {
    try {
      return await startDaemon({
        command: program,
        args: ['-D', folder, ...Object.entries(all).flatMap(([name, value]) => ['-c', `${name}=${value}`])],
        // The old id may now be a zombie's or a stranger's. PostgreSQL disregards the one named here, as it does
        // for pg_ctl, and still checks that no old backend is attached to the shared memory.
        env: { ...SERVER_ENV, PG_GRANDPARENT_PID: String(stalePid ?? 0) },
        cwd: '/',
        account,
        stopSignal: 'SIGINT',
        isReady: (output) => output.includes('ready to accept connections'),
        // Replaying the log after a crash takes as long as it takes.
        readyWithinMs: Number.POSITIVE_INFINITY,
        onOutput,
      });
    } catch (error) {
      // The backends of a killed server need a moment to notice.
      if (attempt === 100 || !/shared memory block .* is still in use/.test(String(error))) throw error;
      await sleep(200);
    }
  }
}

/** What a running server records in `postmaster.pid`; also there after a crash. */
export async function readPidFile(folder: string): Promise<{ pid: number; socketFolder: string } | undefined> {
  const lines = (await readFile(join(folder, 'postmaster.pid'), 'utf8').catch(() => '')).split('\n');
  const pid = Number(lines[0]);
  return pid > 0 ? { pid, socketFolder: lines[4] ?? '' } : undefined;
}

async function stopOrphan(folder: string): Promise<number | undefined> {
  const pid = (await readPidFile(folder))?.pid;
  if (pid === undefined) return undefined;
  while ((await commandLineOf(pid)).includes(`postgres -D ${folder} `)) {
    try {
      process.kill(pid, 'SIGINT');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
    }
    await sleep(50);
  }
  return pid;
}

async function commandLineOf(pid: number): Promise<string> {
  if (!existsSync('/proc/self')) return spawnSync('ps', ['-ww', '-o', 'command=', '-p', `${pid}`]).stdout.toString();
  return (await readFile(`/proc/${pid}/cmdline`, 'utf8').catch(() => '')).replaceAll('\0', ' ');
}

/** lz4 is several times faster than the default, pglz, but is an option of PostgreSQL's build. */
function compression({ program, folder, account }: Cluster): Record<string, string> {
  const probe = ['-C', 'wal_compression', '-D', folder, '-c', 'wal_compression=lz4'];
  const supported = spawnSync(program, probe, { ...account, cwd: '/', env: SERVER_ENV }).status === 0;
  return supported ? { default_toast_compression: 'lz4', wal_compression: 'lz4' } : {};
}
