import type { Fragment, Sql } from '../platform/database.ts';
import { notFound } from '../platform/errors.ts';
import { readMessageId } from './mailbox.ts';
import type { MailContent } from './tables.ts';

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

/** Reads from the one `bytes` that `source` selects. */
const readerOf =
  (sql: Sql, source: Fragment, size: number): MailFile['read'] =>
  async (offset, length) => {
    const [piece] = await sql<{ bytes: Buffer }[]>`
      select substring(bytes from ${Math.min(offset, size) + 1}::int for ${length}::int) as bytes from (${source}) file`;
    if (!piece) throw notFound();
    return piece.bytes;
  };

/** The mail exactly as it arrived. */
export async function openRawMail(sql: Sql, identityId: number, id: string): Promise<MailFile> {
  const content = await findContent(sql, identityId, id);
  const size = content.details.sizeBytes;
  const source = sql`select raw as bytes from mail_contents where id = ${content.id}`;
  return { filename: `${id}.eml`, contentType: 'message/rfc822', size, read: readerOf(sql, source, size) };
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
  const source = sql`
    select content as bytes from mail_attachments where content_id = ${content.id} and position = ${position}`;
  return { filename: filename ?? `attachment-${attachmentId}`, contentType, size, read: readerOf(sql, source, size) };
}
