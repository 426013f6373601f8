import { openDatabase, type Sql } from '@postern/core/platform/database';
import { errorCode, StartupError } from '@postern/core/platform/errors';
import { createLogger } from '@postern/core/platform/log';
import { parseSettings, type Settings } from '@postern/core/platform/settings';
import { tryTakeDataDir } from '../server/data-dir.ts';
import { type Environment, variablesOf } from '../server/environment.ts';
import { hasPrivateDatabase, runningDatabaseUrl, startPrivateDatabase } from '../server/private-database.ts';
import type { Defer } from '../server/teardown.ts';

/** The settings of the instance that this machine is set up for. */
export function instanceSettings(environment: Environment): Settings {
  if (!environment.stored && !environment.given.TASK_SIGNING_SECRET) {
    throw new StartupError(
      `There is no Postern in ${environment.dataDir}. Run "postern up" once, or set DATA_DIR or the server's settings.`,
    );
  }
  return parseSettings(variablesOf(environment));
}

/** The URL of the instance's database. A private one that is not running is started for the time being. */
export async function reachDatabase({ dataDir }: Environment, settings: Settings, defer: Defer): Promise<string> {
  if (settings.DATABASE_URL) return settings.DATABASE_URL;
  if (!hasPrivateDatabase(dataDir)) {
    throw new StartupError(`There is no database in ${dataDir}. Run "postern up" once, or set DATABASE_URL.`);
  }
  const lock = await tryTakeDataDir(dataDir);
  if (!lock) return runningDatabaseUrl(dataDir);
  defer(lock.release);
  return startPrivateDatabase(dataDir, createLogger('silent'), defer);
}

export async function connect(databaseUrl: string, defer: Defer): Promise<Sql> {
  const sql = openDatabase(databaseUrl, 1);
  defer(() => sql.end({ timeout: 1 }));
  await sql`select 1`.catch((error: Error) => {
    throw new StartupError(`Cannot connect to the database: ${error.message || errorCode(error)}`);
  });
  return sql;
}
