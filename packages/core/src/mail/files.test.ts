import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DIST } from '@postern/testing/dist';
import { startPostern } from '@postern/testing/postern';
import { createDatabase } from '@postern/testing/services/postgres';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../platform/database.ts';
import { migrate } from '../platform/migrate.ts';
import { openAttachment, openRawMail, readStoredFiles } from './files.ts';
import { ingestSmtpMail } from './ingest.ts';
import { RAW } from './tables.ts';

let postern;
beforeAll(async () => {
  postern = await startPostern();
});
afterAll(() => postern.stop());

const PIECE = 512 * 1024;

const fileOf = (size: number) => Buffer.from(Uint8Array.from({ length: size }, (_, at) => (at * 31) ^ (at >> 9)));
const part = (file: Buffer) =>
  `--b\r\nContent-Type: application/pdf\r\nContent-Transfer-Encoding: base64\r\n\r\n${file.toString('base64').replace(/.{76}/g, '$&\r\n')}\r\n`;

test('any range of a stored mail or attachment reads back, whatever shared its commit', async () => {
  const agent = await postern.createIdentity();
  const envelope = { recipients: [agent.address], mailFrom: '', clientIp: '127.0.0.1', helo: 'test' };
  const sizes = [[10, 0], [], [3000], [200_000, 0], [7], [PIECE, 0, 2 * PIECE + 1], [20, 30]];
  const mails = sizes.map((own, serial) => {
    const files = own.map(fileOf);
    const head = `Subject: ${serial}\r\nContent-Type: multipart/mixed; boundary=b\r\n\r\n--b\r\n\r\nHello\r\n`;
    return { files, raw: Buffer.from(`${head}${files.map(part).join('')}--b--\r\n`) };
  });
  const stored = await Promise.all(mails.map(({ raw }) => ingestSmtpMail(postern.ctx, raw, envelope)));

  const { sql } = postern.ctx;
  const opened = [];
  for (const [serial, { raw, files }] of mails.entries()) {
    const { identityId, id } = stored[serial].copies[0].message;
    opened.push([await openRawMail(sql, identityId, String(id)), raw]);
    for (const [at, file] of files.entries())
      opened.push([await openAttachment(sql, identityId, String(id), String(at + 1)), file]);
  }
  const nearEdge = fc.tuple(fc.nat(3), fc.integer({ min: -20, max: 20 })).map(([n, by]) => Math.abs(n * PIECE + by));
  for (const [file, bytes] of opened) {
    for (const [offset, length] of [
      [0, file.size],
      ...fc.sample(fc.tuple(nearEdge, nearEdge), { seed: 1, numRuns: 20 }),
    ]) {
      const read = await file.read(offset, length);
      expect(read.equals(bytes.subarray(offset, offset + length)), `${offset}+${length} of ${file.size}`).toBe(true);
    }
  }
});

test('deleting a large mail leaves none of its pieces', async () => {
  const agent = await postern.createIdentity();
  const envelope = { recipients: [agent.address], mailFrom: '', clientIp: '127.0.0.1', helo: 'test' };
  const raw = Buffer.from(`Content-Type: multipart/mixed; boundary=b\r\n\r\n${part(fileOf(PIECE + 1))}--b--\r\n`);
  const { contentId, copies } = await ingestSmtpMail(postern.ctx, raw, envelope);
  const pieces = () => postern.ctx.sql`select from mail_attachments where content_id = ${contentId}`;
  expect(await pieces()).toHaveLength(4);
  expect((await agent.delete(`/v1/messages/${copies[0].message.id}?address=${agent.address}`)).status).toBe(200);
  expect(await pieces()).toHaveLength(0);
});

test('large files that were stored in one row read back after the migration to pieces', async () => {
  const [database, assets] = await Promise.all([createDatabase(), mkdtemp(join(tmpdir(), 'postern-'))]);
  const sql = openDatabase(database.url, 1);
  onTestFinished(() => Promise.all([sql.end().then(database.drop), rm(assets, { recursive: true })]));
  await cp(join(DIST, 'migrations'), join(assets, 'migrations'), { recursive: true });
  const journalPath = join(assets, 'migrations/meta/_journal.json');
  const journal = JSON.parse(await readFile(journalPath, 'utf8'));
  await writeFile(journalPath, JSON.stringify({ ...journal, entries: journal.entries.slice(0, 2) }));
  await sql`drop schema public, bullmq, postern_migrations cascade`;
  await sql`create schema public`;
  await migrate(database.url, assets);
  await expect(sql`select start from mail_attachments`).rejects.toThrow(/does not exist/);

  const [raw, file] = [fileOf(4 * PIECE + 5), fileOf(3 * PIECE + 1)];
  const [{ id }] = await sql`insert into mail_contents (details, text, raw) values ('{}', '', ${raw}) returning id`;
  await sql`insert into mail_attachments (content_id, position, content) values (${id}, 0, ${file})`;
  await migrate(database.url, DIST);

  for (const [offset, length] of [[0], [2 * PIECE - 3, PIECE]]) {
    const read = await readStoredFiles(sql, id, [RAW, 0], offset, length);
    const wanted = [raw, file].map((bytes) => bytes.subarray(offset, length && offset + length));
    expect(read.map((bytes, at) => bytes.equals(wanted[at]))).toEqual([true, true]);
  }
});
