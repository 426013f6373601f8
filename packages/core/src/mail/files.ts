import type { Sql } from '../platform/database.ts';
import { notFound } from '../platform/errors.ts';
import { readMessageId } from './mailbox.ts';
import type { MailDetails } from './tables.ts';

export interface MailFile {
  filename: string;
  contentType: string;
  content: Buffer;
}

const readable = (sql: Sql, identityId: number, id: string) => sql`
  messages m join mail_contents c
    on c.id = m.content_id and m.id = ${readMessageId(id)} and m.identity_id = ${identityId} and m.folder <> 'quarantine'`;

/** The mail exactly as it arrived. */
export async function readRawMail(sql: Sql, identityId: number, id: string): Promise<MailFile> {
  const [row] = await sql<{ raw: Buffer }[]>`select c.raw from ${readable(sql, identityId, id)}`;
  if (!row) throw notFound();
  return { filename: `${id}.eml`, contentType: 'message/rfc822', content: row.raw };
}

export async function readAttachment(
  sql: Sql,
  identityId: number,
  id: string,
  attachmentId: string,
): Promise<MailFile> {
  const position = /^\d{1,4}$/.test(attachmentId) ? Number(attachmentId) - 1 : -1;
  const [row] = await sql<{ details: MailDetails; content: Buffer }[]>`
    select c.details, a.content from ${readable(sql, identityId, id)}
    join mail_attachments a on a.content_id = c.id and a.position = ${position}`;
  const file = row?.details.attachments[position];
  if (!row || !file) throw notFound();
  return {
    filename: file.filename ?? `attachment-${attachmentId}`,
    contentType: file.contentType,
    content: row.content,
  };
}
