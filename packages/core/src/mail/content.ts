import { isUtf8 } from 'node:buffer';
import { copyRows, smallInteger } from '../platform/copy.ts';
import { type Fragment, json, type Query, type Sql } from '../platform/database.ts';
import type { Transaction } from '../platform/transaction.ts';
import type { ParsedMail } from './parse/parsed-mail.ts';
import type { MailAuth, MailDetails } from './tables.ts';

interface Content {
  raw: Buffer;
  parsed: ParsedMail;
  auth?: MailAuth;
}

const COPY_ABOVE_BYTES = 32 * 1024;
const NO_VERDICTS: MailAuth = { spf: 'none', dkim: 'none', dmarc: 'none' };

function detailsOf({ raw, parsed, auth = NO_VERDICTS }: Content): MailDetails {
  const { from, to, cc, replyTo, inReplyTo, references, replyText, otp, links, hiddenText, fault, autoSubmitted } =
    parsed;
  const attachments = parsed.attachments.map(({ content, ...file }) => ({ ...file, size: content.byteLength }));
  return {
    from,
    to,
    cc,
    replyTo,
    inReplyTo,
    references,
    replyText,
    otp,
    links,
    hiddenText,
    fault,
    autoSubmitted,
    auth,
    attachments,
    sizeBytes: raw.length,
  };
}

/** Where the body starts, if it is the text apart from its line ends. Storing such a text again would double the row. */
function findText({ raw, parsed }: Content): number | null {
  if (parsed.html !== null || parsed.attachments.length > 0) return null;
  const at = raw.indexOf('\r\n\r\n') + 4;
  const body = raw.subarray(at);
  return isUtf8(body) && body.toString().replaceAll('\r\n', '\n') === parsed.text ? at : null;
}

/** The text of `mail_contents c`. */
export const storedText = (sql: Sql): Fragment =>
  sql`coalesce(c.text, replace(convert_from(substring(c.raw from c.text_at + 1), 'UTF8'), chr(13) || chr(10), chr(10)))`;

function insertContent({ sql }: Transaction, mail: Content): Query {
  const { text, html, attachments } = mail.parsed;
  const textAt = findText(mail);
  const insert = sql`
    insert into mail_contents (details, text, text_at, html, raw)
    values (${json(detailsOf(mail))}, ${textAt === null ? text : null}, ${textAt}, ${html}, ${mail.raw})
    returning id`;
  if (attachments.length === 0) return insert;
  return sql`
    with inserted as (${insert}), files as (
      insert into mail_attachments (content_id, position, content)
      select id, place - 1, content
      from inserted, unnest(${attachments.map((file) => file.content)}::bytea[]) with ordinality as file (content, place))
    select id from inserted`;
}

async function copyContent({ sql }: Transaction, mail: Content): Promise<number> {
  const { text, html, attachments } = mail.parsed;
  const [{ id }] = await sql<[{ id: number }]>`select nextval('mail_contents_id_seq') as id`;
  await copyRows(sql`copy mail_contents (id, details, text, html, raw) from stdin (format binary)`, [
    [id, JSON.stringify(detailsOf(mail)), text, html, mail.raw],
  ]);
  await copyRows(
    sql`copy mail_attachments (content_id, position, content) from stdin (format binary)`,
    attachments.map(({ content }, position) => [id, smallInteger(position, 2), content]),
  );
  return id;
}

/**
 * Writes what all recipients of each mail share. Gives one statement a mail, which yields its `id`: a small mail is
 * written by that statement, so it costs no round trip, and a large one has been copied in already.
 */
export async function writeContents(tx: Transaction, mails: Content[]): Promise<Query[]> {
  const statements: Query[] = [];
  for (const mail of mails) {
    const isLarge = mail.raw.length > COPY_ABOVE_BYTES;
    statements.push(isLarge ? tx.sql`select ${await copyContent(tx, mail)}::int8 as id` : insertContent(tx, mail));
  }
  return statements;
}
