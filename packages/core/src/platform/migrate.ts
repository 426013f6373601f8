import { join } from 'node:path';
import { runMigrations as migrateQueues } from 'bullmq';
import { drizzle } from 'drizzle-orm/postgres-js';
import { migrate as applyMigrations } from 'drizzle-orm/postgres-js/migrator';
import pg from 'pg';
import postgres from 'postgres';
import { errorCode, StartupError } from './errors.ts';
import { LOCKS } from './locks.ts';

const JOURNAL_SCHEMA = 'postern_migrations';

/** Brings the database up to date. Processes that start together take turns. */
export async function migrate(databaseUrl: string, assetsDir: string): Promise<void> {
  // A client of its own: the lock belongs to the session, and drizzle replaces the serializers of the client it is given.
  const sql = postgres(databaseUrl, { max: 1, connect_timeout: 10, max_lifetime: null, onnotice() {} });
  try {
    await sql`select pg_advisory_lock(${LOCKS.migration})`.catch((error: Error) => {
      throw new StartupError(`Cannot connect to the database at DATABASE_URL: ${error.message || errorCode(error)}`);
    });
    await refuseForeignDatabase(sql);
    await applyMigrations(drizzle(sql), {
      migrationsFolder: join(assetsDir, 'migrations'),
      migrationsSchema: JOURNAL_SCHEMA,
    });
    await migrateQueueSchema(databaseUrl);
  } finally {
    await sql.end();
  }
}

async function refuseForeignDatabase(sql: postgres.Sql): Promise<void> {
  const [foreign] = await sql<{ name: string }[]>`
    select c.oid::regclass::text as name
    from pg_class c join pg_namespace n on n.oid = c.relnamespace
    where c.relkind in ('r', 'p') and n.nspname !~ '^pg_' and n.nspname <> 'information_schema'
      and not exists (select from pg_depend d where d.objid = c.oid and d.deptype = 'e')
      and to_regnamespace(${JOURNAL_SCHEMA}) is null
    limit 1`;
  if (foreign) {
    throw new StartupError(
      `DATABASE_URL names a database with another application's tables (${foreign.name}); give Postern an empty one.`,
    );
  }
}

async function migrateQueueSchema(databaseUrl: string): Promise<void> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  try {
    await migrateQueues(client);
  } finally {
    await client.end();
  }
}
