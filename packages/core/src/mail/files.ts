import type { Sql } from '../platform/database.ts';
import { notFound } from '../platform/errors.ts';
import { readMessageId } from './mailbox.ts';
import { type MailContent, RAW } from './tables.ts';

/** Past any stored file, and small enough that sums of it fit an `int4`. */
const MAX_FILE_BYTES = 2 ** 29;

export interface MailFile {
  filename: string;
  contentType: string;
  size: number;
  /** Up to `length` bytes from `offset`. */
  read(offset: number, length: number): Promise<Buffer>;
}

async function findContent(sql: Sql, identityId: number, id: string) {
  const [content] = await sql<Pick<MailContent, 'id' | 'details'>[]>`
    select c.id, c.details from messages m join mail_contents c on c.id = m.content_id
    where m.id = ${readMessageId(id)} and m.identity_id = ${identityId} and m.folder <> 'quarantine'`;
  if (!content) throw notFound();
  return content;
}

/** Attachments by their positions, or the `RAW` mail: each whole, or up to `length` bytes of it from `offset`. */
export async function readStoredFiles<const Positions extends number[]>(
  sql: Sql,
  contentId: number,
  positions: Positions,
  offset = 0,
  length = MAX_FILE_BYTES,
) {
  // `substring` counts from 1, and gives nothing for the part of its range that is before or after a piece.
  const pieces = await sql<{ position: number; start: number; bytes: Buffer }[]>`
    select position, start,
      substring(content from ${Math.min(offset, MAX_FILE_BYTES)}::int - start + 1 for ${length}::int) as bytes
    from (
      select position, start, content from mail_attachments where content_id = ${contentId}
      union all
      select ${RAW}::int2, 0, raw from mail_contents where id = ${contentId} and raw is not null) pieces
    where position = any(${[...positions]}::int2[])`;
  pieces.sort((a, b) => a.start - b.start);
  return positions.map((position) => {
    const own = pieces.filter((piece) => piece.position === position);
    if (own.length === 0) throw notFound();
    return Buffer.concat(own.map(({ bytes }) => bytes));
  }) as { [Index in keyof Positions]: Buffer };
}

const readerOf =
  (sql: Sql, contentId: number, position: number): MailFile['read'] =>
  async (offset, length) =>
    (await readStoredFiles(sql, contentId, [position], offset, length))[0];

/** The mail exactly as it arrived. */
export async function openRawMail(sql: Sql, identityId: number, id: string): Promise<MailFile> {
  const content = await findContent(sql, identityId, id);
  const size = content.details.sizeBytes;
  return { filename: `${id}.eml`, contentType: 'message/rfc822', size, read: readerOf(sql, content.id, RAW) };
}

export async function openAttachment(
  sql: Sql,
  identityId: number,
  id: string,
  attachmentId: string,
): Promise<MailFile> {
  const content = await findContent(sql, identityId, id);
  const position = /^\d{1,4}$/.test(attachmentId) ? Number(attachmentId) - 1 : -1;
  const file = content.details.attachments[position];
  if (!file) throw notFound();
  const { filename, contentType, size } = file;
  return {
    filename: filename ?? `attachment-${attachmentId}`,
    contentType,
    size,
    read: readerOf(sql, content.id, position),
  };
}
