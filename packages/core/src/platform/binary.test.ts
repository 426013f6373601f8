import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { createDatabase } from '@postern/testing/services/postgres';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from './database.ts';

let database;
beforeAll(async () => {
  database = await createDatabase();
});
afterAll(() => database.drop());

test('bytes and lists of them arrive unchanged, empty and null ones too', async () => {
  const sql = openDatabase(database.url, 1);
  onTestFinished(() => sql.end());
  const bytes = fc.option(fc.uint8Array());
  const lists = fc.array(fc.oneof(bytes, fc.string({ unit: 'grapheme' })));
  const hex = (value) => (value === null ? null : Buffer.from(value).toString('hex'));
  await fc.assert(
    fc.asyncProperty(bytes, lists, async (one, list) => {
      const rows = await sql`
        select encode(${one}::bytea, 'hex') as hex union all select encode(unnest(${list}::bytea[]), 'hex')`;
      expect(rows.map((row) => row.hex)).toEqual([one, ...list].map(hex));
    }),
    {
      seed: 3,
      examples: [
        [null, []],
        [new Uint8Array(), [null, '\\x00', new Uint8Array()]],
      ],
    },
  );
});

test('bytes travel at their own size in both directions', async () => {
  const url = new URL(database.url);
  const { hostname, port } = url;
  let client;
  const relay = createServer((socket) => {
    client = socket;
    pipeline(socket, connect(Number(port), hostname), socket, () => {});
  }).listen(0, hostname);
  await once(relay, 'listening');
  url.port = String(relay.address().port);
  const sql = openDatabase(url.href, 1);
  onTestFinished(() => sql.end().then(() => void relay.close()));

  const echo = async (bytes) => (await sql`select ${bytes}::bytea as bytes`)[0].bytes;
  // The driver asks for binary results once it knows a statement's columns.
  await echo(Buffer.alloc(1));
  const sent = Buffer.alloc(1_000_000, 'bytes');
  expect((await echo(sent)).equals(sent)).toBe(true);
  expect(client.bytesRead).toBeLessThan(1.1 * sent.length);
  expect(client.bytesWritten).toBeLessThan(1.1 * sent.length);
});
