import { ImapFlow } from 'imapflow';
import postgres from 'postgres';
import { expect, onTestFinished, test } from 'vitest';
import { canRun } from './can-run.ts';
import { startDovecot } from './dovecot.ts';
import { startNtfy } from './ntfy.ts';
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

test.runIf(await canRun('postgres'))('PostgreSQL keeps a commit through a crash', async () => {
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

test.runIf(await canRun('redis'))('Redis comes back on its port after a kill', async () => {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const port = Number(new URL(redis.url).port);
  await redis.kill();
  expect(await acceptsConnections(port)).toBe(false);
  await redis.restart();
  expect(await acceptsConnections(port)).toBe(true);
});

test.runIf(await canRun('dovecot'))('Dovecot keeps its mail through a change of UIDVALIDITY', async () => {
  const dovecot = await startDovecot({ tls: 'implicit' });
  onTestFinished(dovecot.stop);
  async function openInbox() {
    const auth = { user: dovecot.user, pass: dovecot.password };
    const client = new ImapFlow({
      host: dovecot.host,
      port: dovecot.imapPort,
      secure: true,
      tls: { ca: dovecot.ca },
      auth,
      logger: false,
    });
    client.on('error', () => {});
    await client.connect();
    const { uidValidity } = await client.mailboxOpen('INBOX');
    const mails = await client.fetchAll('1:*', { source: true });
    return { client, uidValidity, sources: mails.map((mail) => mail.source.toString()) };
  }
  await dovecot.deliver('Subject: Hello\r\n\r\nHi\r\n', { to: 'ada@agents.test' });
  const before = await openInbox();
  expect(before.sources).toEqual([expect.stringContaining('Delivered-To: ada@agents.test')]);

  await dovecot.changeUidValidity();
  await expect.poll(() => before.client.usable).toBe(false);
  const after = await openInbox();
  expect(after.uidValidity).not.toBe(before.uidValidity);
  expect(after.sources).toEqual(before.sources);
});

test.runIf(await canRun('ntfy'))('ntfy lets only its admin publish', async () => {
  const ntfy = await startNtfy();
  onTestFinished(ntfy.stop);
  const publish = (headers) => fetch(`${ntfy.url}/topic`, { method: 'POST', body: 'hello', headers });
  expect((await publish({})).status).toBe(403);
  expect((await publish({ authorization: `Basic ${btoa(`admin:${ntfy.adminPassword}`)}` })).status).toBe(200);
});
