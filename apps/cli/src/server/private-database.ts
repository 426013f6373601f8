import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chmod, mkdtemp, readdir, readFile, realpath, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { StartupError } from '@postern/core/platform/errors';
import type { Logger } from '@postern/core/platform/log';
import type { Account } from '@postern/host/account';
import type { Daemon } from '@postern/host/daemon';
import { ensureProgram } from '@postern/host/install';
import {
  createCluster,
  databaseAccount,
  makePrivateFolder,
  readPidFile,
  SUPERUSER,
  startCluster,
} from '@postern/host/postgres-cluster';
import { majorVersionOf, POSTGRES } from '@postern/host/postgres-programs';
import { condaPrefix, findCopies } from '@postern/host/programs';
import type { Defer } from './teardown.ts';

const OWN_ENTRY = /^(postern\.env|postgres|run$|lock-)/;
const RESTART_PAUSE_MS = 500;

const clusterFolder = (dataDir: string) => join(dataDir, 'postgres');

export const hasPrivateDatabase = (dataDir: string) => existsSync(clusterFolder(dataDir));

// There is no password and no TCP port: only the owner of the socket's folder, and root, can connect.
const socketUrl = (folder: string) =>
  `postgres://${SUPERUSER}@localhost:5432/postgres?sslmode=disable&host=${encodeURIComponent(folder)}`;

/** The URL of the private database that another process is running. */
export async function runningDatabaseUrl(dataDir: string): Promise<string> {
  const socketFolder = (await readPidFile(clusterFolder(dataDir)))?.socketFolder;
  if (!socketFolder) throw new StartupError(`Postern is starting or stopping on ${dataDir}. Try again in a moment.`);
  return socketUrl(socketFolder);
}

/** Starts the database of a data folder that the caller has taken, keeps it running, and gives its URL. */
export async function startPrivateDatabase(dataDir: string, log: Logger, defer: Defer): Promise<string> {
  // A server left running is recognised by this path, however DATA_DIR is spelled.
  const folder = clusterFolder(await realpath(dataDir));
  const exists = hasPrivateDatabase(dataDir);
  const program = exists ? await programFor(folder) : await newestProgram();
  const cluster = { program, folder, account: databaseAccount() };
  if (cluster.account) await admit(cluster.account, dataDir);
  if (!exists) await createCluster(cluster, []);

  const socketFolder = await makeSocketFolder(dataDir, cluster.account, defer);
  const settings = {
    listen_addresses: '',
    port: '5432',
    unix_socket_directories: socketFolder,
    log_min_messages: 'log',
  };
  let serving = false;
  const start = () =>
    startCluster(cluster, settings, (text) => serving && log.warn({ postgres: text.trim() }, 'database'));
  let daemon: Daemon = await start();
  let restarting: Promise<unknown> = Promise.resolve();
  serving = true;

  void (async () => {
    for (await daemon.exited; serving; await daemon.exited) {
      log.error('the private database stopped; starting it again');
      restarting = start().then(
        (restarted) => (daemon = restarted),
        (err) => log.error({ err }, 'the private database did not start'),
      );
      await restarting;
      await sleep(RESTART_PAUSE_MS);
    }
  })();
  defer(async () => {
    serving = false;
    await restarting;
    await daemon.stop();
  });
  return socketUrl(socketFolder);
}

async function newestProgram(): Promise<string> {
  const [newest] = findCopies(POSTGRES).sort((a, b) => majorVersionOf(b) - majorVersionOf(a));
  return newest ?? ensureProgram(POSTGRES);
}

/** A cluster opens only under the major version that made it. */
async function programFor(folder: string): Promise<string> {
  const major = Number(
    await readFile(join(folder, 'PG_VERSION'), 'utf8').catch((error: Error) => {
      throw new StartupError(`Cannot open the database in ${folder}: ${error.message}`);
    }),
  );
  const copies = findCopies(POSTGRES);
  const program = copies.find((copy) => majorVersionOf(copy) === major);
  if (program) return program;
  const present = copies[0] ? `PostgreSQL ${majorVersionOf(copies[0])}` : 'none';
  throw new StartupError(
    `The database in ${folder} needs PostgreSQL ${major}, and this machine has ${present}. Nothing was changed. ` +
      `Install ${major} ("apt-get install postgresql-${major}", "brew install postgresql@${major}" or ` +
      `"micromamba create -p ${condaPrefix(POSTGRES)}-${major} -c conda-forge postgresql=${major}") and start again. ` +
      'To change version after that, run "postern backup FILE", then "postern restore FILE" with a new DATA_DIR.',
  );
}

/** Lets the database's account pass through the data folder, if that is Postern's alone. No parent is loosened. */
async function admit(account: Account, dataDir: string): Promise<void> {
  const canReach = () =>
    spawnSync('/bin/sh', ['-c', 'test -x "$1"', 'sh', dataDir], { ...account, cwd: '/' }).status === 0;
  if (canReach()) return;
  const { mode } = await stat(dataDir);
  if ((await readdir(dataDir)).every((entry) => OWN_ENTRY.test(entry))) {
    await chmod(dataDir, mode | 0o011);
    if (canReach()) return;
    await chmod(dataDir, mode);
  }
  throw new StartupError(
    `PostgreSQL will not run as root, and its account (uid ${account.uid}) cannot reach ${dataDir}. ` +
      'Set DATA_DIR to a folder it can reach, such as /var/lib/postern, or run Postern as an ordinary user.',
  );
}

async function makeSocketFolder(dataDir: string, account: Account | undefined, defer: Defer): Promise<string> {
  let folder = join(dataDir, 'run');
  // Socket paths end at 103 bytes on some systems, and clients read commas and colons in them as lists and ports.
  if (!/^[\w./-]{1,85}$/.test(folder)) {
    folder = await mkdtemp('/tmp/postern-socket-');
    defer(() => rm(folder, { recursive: true, force: true }));
  }
  await makePrivateFolder(folder, account);
  return folder;
}
