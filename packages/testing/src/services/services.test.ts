import postgres from 'postgres';
import { expect, onTestFinished, test } from 'vitest';
import { acceptsConnections } from './ports.ts';
import { createDatabase, startPostgres } from './postgres.ts';
import { startRedis } from './redis.ts';

test('each test database is separate', async () => {
  const databases = await Promise.all([createDatabase(), createDatabase()]);
  for (const database of databases) {
    const sql = postgres(database.url);
    expect((await sql`create table only_once (id int)`).command).toBe('CREATE TABLE');
    await sql.end();
    await database.drop();
  }
});

test('PostgreSQL keeps a commit through a crash', async () => {
  const server = await startPostgres();
  onTestFinished(server.stop);
  const before = postgres(server.url);
  await before`create table kept as select current_setting('fsync') as fsync`;
  await before.end();
  await server.crash();
  await server.restart();
  const after = postgres(server.url);
  expect(await after`select fsync from kept`).toEqual([{ fsync: 'on' }]);
  await after.end();
});

test('Redis comes back on its port after a kill', async () => {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const port = Number(new URL(redis.url).port);
  await redis.kill();
  expect(await acceptsConnections(port)).toBe(false);
  await redis.restart();
  expect(await acceptsConnections(port)).toBe(true);
});
