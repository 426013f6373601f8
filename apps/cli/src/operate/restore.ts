import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { isDeepStrictEqual } from 'node:util';
import { StartupError } from '@postern/core/platform/errors';
import { createLogger } from '@postern/core/platform/log';
import { takeDataDir } from '../server/data-dir.ts';
import { formatEnvFile } from '../server/env-file.ts';
import { readEnvironment, storedSettingsPath, storeVariables, variablesOf } from '../server/environment.ts';
import { startPrivateDatabase } from '../server/private-database.ts';
import { withTeardown } from '../server/teardown.ts';
import { readBackup } from './backup-file.ts';
import { startPostgresTool } from './postgres-tool.ts';
import { connect } from './reach-database.ts';

const openBackup = (path: string) =>
  path === '-' ? readBackup(process.stdin, 'The input') : readBackup(createReadStream(path), path);

export async function printBackupSettings(path: string): Promise<void> {
  process.stdout.write(formatEnvFile((await openBackup(path)).settings));
}

/** Restores into an empty database, wholly or not at all. It never overwrites data or secrets. */
export function restore(path: string): Promise<void> {
  return withTeardown(async (defer) => {
    const { settings, createdAt, archive } = await openBackup(path);
    const environment = await readEnvironment();
    const { dataDir, given, stored } = environment;
    if (given.TASK_SIGNING_SECRET && given.TASK_SIGNING_SECRET.trim() !== settings.TASK_SIGNING_SECRET?.trim()) {
      throw new StartupError(
        `TASK_SIGNING_SECRET is not the backup's. "postern restore --settings ${path}" prints that.`,
      );
    }
    // A deployment with a database and a root secret of its own keeps no files.
    const needsDataDir = !(given.DATABASE_URL && given.TASK_SIGNING_SECRET);
    if (needsDataDir && stored && !isDeepStrictEqual(stored, settings)) {
      throw new StartupError(`${dataDir} already holds a Postern. Restore with a new DATA_DIR.`);
    }
    if (needsDataDir) defer((await takeDataDir(dataDir)).release);

    const databaseUrl =
      variablesOf(environment).DATABASE_URL ?? (await startPrivateDatabase(dataDir, createLogger('silent'), defer));
    const sql = await connect(databaseUrl, defer);
    const tables =
      await sql`select from pg_tables where schemaname not in ('pg_catalog', 'information_schema') limit 1`;
    if (tables.count > 0) {
      throw new StartupError('The database is not empty. Restore with a new DATA_DIR, or an empty DATABASE_URL.');
    }

    const load = await startPostgresTool('pg_restore', sql, databaseUrl, ['--single-transaction']);
    // When pg_restore gives up, its own message says more than the broken pipe does.
    await Promise.all([load.finished, pipeline(archive, load.stdin).catch(() => {})]);
    if (needsDataDir) await storeVariables(dataDir, settings);
    await sql`analyze`;
    const secrets = needsDataDir ? ` Its settings are in ${storedSettingsPath(dataDir)}.` : '';
    console.log(`Restored the backup of ${createdAt}.${secrets}`);
  });
}
