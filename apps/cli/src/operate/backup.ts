import { existsSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { StartupError } from '@postern/core/platform/errors';
import { loadKeys } from '@postern/core/platform/keys';
import { readEnvironment, variablesOf } from '../server/environment.ts';
import { type Defer, withTeardown } from '../server/teardown.ts';
import { backupHeader } from './backup-file.ts';
import { startPostgresTool } from './postgres-tool.ts';
import { connect, instanceSettings, reachDatabase } from './reach-database.ts';

const KEPT_ELSEWHERE = [
  'DKIM_PRIVATE_KEY_FILE',
  'SMTP_LISTEN_TLS_CERT',
  'SMTP_LISTEN_TLS_KEY',
  'TRANSFER_S3_BUCKET',
] as const;

/** Writes one consistent snapshot, whether or not Postern is running. It never migrates the database. */
export function backup(path: string): Promise<void> {
  return withTeardown(async (defer) => {
    if (path === '-' && process.stdout.isTTY) throw new StartupError('Redirect the backup to a file or a pipe.');
    if (path !== '-' && existsSync(path)) throw new StartupError(`${path} already exists. Choose another name.`);
    const environment = await readEnvironment();
    const settings = instanceSettings(environment);
    const databaseUrl = await reachDatabase(environment, settings, defer);
    const sql = await connect(databaseUrl, defer);
    // Saved with the wrong root secret, a backup could never be opened.
    await loadKeys(sql, settings).catch((error: Error) => {
      throw error instanceof StartupError ? error : new StartupError(`This is no Postern database: ${error.message}`);
    });

    const draft = `${path}.${process.pid}.partial`;
    const destination = path === '-' ? process.stdout : await createPrivateFile(draft, defer);
    destination.write(backupHeader(variablesOf(environment)));
    // Queue jobs are only wake-ups; what is pending is in Postern's own tables.
    const dump = await startPostgresTool('pg_dump', sql, databaseUrl, [
      '--format=custom',
      // So that a PostgreSQL built without lz4 can restore it.
      '--no-toast-compression',
      '--compress=1',
      '--exclude-schema=bullmq',
    ]);
    await Promise.all([dump.finished, pipeline(dump.stdout, destination, { end: path !== '-' })]);
    const elsewhere = KEPT_ELSEWHERE.filter((name) => settings[name]);
    if (elsewhere.length > 0) console.error(`Not in the backup: what ${elsewhere.join(', ')} points to. Copy it too.`);
    if (path === '-') return;
    await rename(draft, path);
    console.log(`Wrote ${path}. It holds your mail and your secrets; keep it private.`);
  });
}

async function createPrivateFile(path: string, defer: Defer): Promise<NodeJS.WritableStream> {
  const file = await open(path, 'wx', 0o600).catch((error: Error) => {
    throw new StartupError(`Cannot write the backup: ${error.message}`);
  });
  defer(() => rm(path, { force: true }));
  return file.createWriteStream({ flush: true });
}
