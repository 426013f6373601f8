import { startPostern } from '@postern/testing/postern';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openAttachment, openRawMail } from './files.ts';
import { ingestSmtpMail } from './ingest.ts';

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
