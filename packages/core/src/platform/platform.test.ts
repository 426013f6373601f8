import { finished } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { DIST } from '@postern/testing/dist';
import { BASE_ENV, startPostern } from '@postern/testing/postern';
import { createDatabase } from '@postern/testing/services/postgres';
import fc from 'fast-check';
import postgres from 'postgres';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createContext } from './context.ts';
import { decodeCursor, encodeCursor } from './cursor.ts';
import { openDatabase } from './database.ts';
import { groupCommit } from './group-commit.ts';
import { createLogger } from './log.ts';
import { parseSettings } from './settings.ts';
import { transaction } from './transaction.ts';

async function emptyDatabase() {
  const database = await createDatabase();
  onTestFinished(() => database.drop());
  const sql = postgres(database.url, { onnotice() {} });
  onTestFinished(() => sql.end());
  await sql`drop schema if exists public, bullmq, postern_migrations cascade`;
  await sql`create schema public`;
  async function open(env = {}) {
    const ctx = await createContext({
      settings: parseSettings({ ...BASE_ENV, DATABASE_URL: database.url, ...env }),
      assetsDir: DIST,
    });
    onTestFinished(() => ctx.close());
    return ctx;
  }
  return { sql, open };
}

describe('starting', () => {
  test('processes that start at once migrate once and share their keys', async () => {
    const { open } = await emptyDatabase();
    const started = await Promise.all([open(), open(), open(), open()]);
    expect(new Set(started.map((ctx) => ctx.keys.sign('a', 'b'))).size).toBe(1);
  });

  test('a worker that is stopped as soon as it has started leaves no connection behind', async () => {
    const postern = await startPostern({ roles: [] });
    onTestFinished(postern.stop);
    for (let round = 0; round < 15; round++) await (await postern.another({ roles: ['worker', 'api'] })).stop();
    const left = () => postern.ctx.sql`
      select from pg_stat_activity where datname = current_database() and application_name <> 'postern'`;
    await expect.poll(async () => (await left()).count).toBe(0);
  });

  test("another application's database is left alone", async () => {
    const { sql, open } = await emptyDatabase();
    await sql`create table invoices ()`;
    await expect(open()).rejects.toThrow(/another application's tables \(invoices\)/);
    expect(await sql`select from pg_tables where schemaname !~ '^(pg_|information)'`).toHaveLength(1);
  });

  test('a new root secret needs the previous one once, and sealed data stays readable', async () => {
    const { open } = await emptyDatabase();
    const sealed = (await open()).keys.seal('test', 'kept');
    const TASK_SIGNING_SECRET = 'n'.repeat(32);
    await expect(open({ TASK_SIGNING_SECRET })).rejects.toThrow(/TASK_SIGNING_SECRET_PREVIOUS/);
    await open({ TASK_SIGNING_SECRET, TASK_SIGNING_SECRET_PREVIOUS: BASE_ENV.TASK_SIGNING_SECRET });
    const { keys } = await open({ TASK_SIGNING_SECRET });
    expect(keys.open('test', sealed)).toBe('kept');
    expect(() => keys.open('another purpose', sealed)).toThrow();
  });
});

test('settings are read as people type them, and a bad one is named without its value', () => {
  const typed = {
    PORT: ' 8080\r',
    WEBHOOKS_ENABLED: 'True',
    DOMAIN: 'Agents.Test',
    API_KEYS: 'a, b,',
    PUSH_POLICY: 'ALL',
    SMTP_HOST: '',
  };
  expect(parseSettings({ ...BASE_ENV, ...typed })).toMatchObject({
    PORT: 8080,
    WEBHOOKS_ENABLED: true,
    DOMAIN: 'agents.test',
    API_KEYS: ['a', 'b'],
    PUSH_POLICY: 'all',
  });
  expect(() => parseSettings({ ...BASE_ENV, PORT: '80a', TASK_SIGNING_SECRET: 'hunter2' })).toThrow(
    'Bad setting: TASK_SIGNING_SECRET must be at least 32 characters; PORT must be a whole number from 0 to 65535.',
  );
  expect(() => parseSettings({ ...BASE_ENV, IMAP_HOST: 'mail' })).toThrow(
    'IMAP_HOST also needs IMAP_USER and IMAP_PASS',
  );
  expect(() => parseSettings({ ...BASE_ENV, DNS_SERVERS: 'dns.example' })).toThrow('DNS_SERVERS');
});

test('a cursor reads back only whole and in its own list', () => {
  const position = fc.maxSafeNat();
  fc.assert(
    fc.property(position, position, fc.nat(), fc.string({ minLength: 1 }), (first, second, at, noise) => {
      const cursor = encodeCursor('list', first, second);
      expect(decodeCursor('list', cursor)).toEqual([first, second]);
      expect(() => decodeCursor('other', cursor)).toThrow('invalid_cursor');
      const cut = at % (cursor.length + 1);
      expect(() => decodeCursor('list', cursor.slice(0, cut) + noise + cursor.slice(cut))).toThrow('invalid_cursor');
    }),
    { seed: 3 },
  );
});

test('transactions commit whole or not at all, and one bad item does not fail its group', async () => {
  const lines = [];
  const log = createLogger('info', { write: (line) => lines.push(line) });
  const { ctx, stop } = await startPostern({ roles: [], log });
  onTestFinished(stop);
  await ctx.sql`create table items (n int check (n <> 3), secret text)`;
  let signals = 0;
  ctx.signals.on('items', () => signals++);

  const failed = transaction(ctx, async (tx) => {
    await tx.sql`insert into items values (9)`;
    tx.signal('items');
    tx.defer(tx.sql`insert into items values (3, ${'a mail body'})`);
  });
  await failed.catch((err) => log.error({ err }, 'failed'));
  const swallowed = transaction(ctx, (tx) => tx.sql`insert into items values (3)`.catch(() => {}));
  await expect(swallowed).rejects.toThrow();
  expect([(await ctx.sql`select from items`).count, signals]).toEqual([0, 0]);
  expect(lines.join()).toMatch(/check constraint/);
  expect(lines.join()).not.toContain('a mail body');

  const store = groupCommit(ctx, 10, async (tx, items) => {
    await tx.sql`insert into items select unnest(${items}::int[])`;
    return items;
  });
  const outcomes = await Promise.allSettled([1, 2, 3, 4].map(store));
  expect(outcomes.map((outcome) => outcome.value)).toEqual([1, 2, undefined, 4]);
  expect((await ctx.sql`select from items`).count).toBe(3);
});

test.for([1, 2])('a query waits while the only open connection of %i is copying', async (size) => {
  const database = await createDatabase();
  const sql = openDatabase(database.url, size);
  onTestFinished(() => sql.end().then(database.drop));
  const copy = await sql`copy rate_windows from stdin`.writable();
  const answers = Promise.all([sql`select 1 as n`, sql`select 2 as n`]);
  await Promise.all([answers, setImmediate().then(() => finished(copy.end()))]);
  expect((await answers).flat()).toEqual([{ n: 1 }, { n: 2 }]);
});
