import { copyRows, smallInteger } from '../platform/copy.ts';
import { json, type Query } from '../platform/database.ts';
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

function insertContent({ sql }: Transaction, mail: Content): Query {
  const { text, html, attachments } = mail.parsed;
  const insert = sql`
    insert into mail_contents (details, text, html, raw) values (${json(detailsOf(mail))}, ${text}, ${html}, ${mail.raw})
    returning id`;
  if (attachments.length === 0) return insert;
  return sql`
    with inserted as (${insert}), files as (
      insert into mail_attachments (content_id, position, content)
      select id, place - 1, content
      from inserted, unnest(${attachments.map((file) => file.content)}::bytea[]) with ordinality as file (content, place))
    select id from inserted`;
}

async function copyContent({ ctx, sql }: Transaction, mail: Content): Promise<number> {
  const { text, html, attachments } = mail.parsed;
  const [{ id }] = await sql<[{ id: number }]>`select nextval('mail_contents_id_seq') as id`;
  await copyRows(ctx, sql`copy mail_contents (id, details, text, html, raw) from stdin (format binary)`, [
    [id, JSON.stringify(detailsOf(mail)), text, html, mail.raw],
  ]);
  await copyRows(
    ctx,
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
