import { isUtf8 } from 'node:buffer';
import { smallInteger } from '../platform/binary.ts';
import { copyRows } from '../platform/copy.ts';
import type { Fragment, Query, Sql } from '../platform/database.ts';
import type { Transaction } from '../platform/transaction.ts';
import type { ParsedMail } from './parse/parsed-mail.ts';
import { type MailAuth, type MailDetails, RAW } from './tables.ts';

interface Content {
  raw: Buffer;
  parsed: ParsedMail;
  auth?: MailAuth;
}

const COPY_ABOVE_BYTES = 128 * 1024;
const PIECE_BYTES = 512 * 1024;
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

function insertContents({ sql }: Transaction, mails: Content[]): Query {
  const textAt = mails.map(findText);
  const texts = (values: (string | null)[]) => sql`convert_from(unnest(${values}::bytea[]), 'UTF8')`;
  return sql`
    insert into mail_contents (details, text, text_at, html, raw)
    select ${texts(mails.map((mail) => JSON.stringify(detailsOf(mail))))}::json,
      ${texts(mails.map(({ parsed }, at) => (textAt[at] === null ? parsed.text : null)))}, unnest(${textAt}::int[]),
      ${texts(mails.map(({ parsed }) => parsed.html))}, unnest(${mails.map(({ raw }) => raw)}::bytea[])
    returning id`;
}

const insertAttachments = ({ sql }: Transaction, contentId: number, { parsed }: Content): Query => sql`
  insert into mail_attachments (content_id, position, content)
  select ${contentId}, place - 1, content
  from unnest(${parsed.attachments.map((file) => file.content)}::bytea[]) with ordinality as file (content, place)`;

/** The rows of `mail_attachments` for one file. An empty file has one too. */
const piecesOf = (contentId: number, position: number, file: Uint8Array) =>
  Array.from({ length: Math.max(1, Math.ceil(file.length / PIECE_BYTES)) }, (_, piece) => {
    const start = piece * PIECE_BYTES;
    return [contentId, smallInteger(position, 2), smallInteger(start, 4), file.subarray(start, start + PIECE_BYTES)];
  });

async function copyContent({ sql }: Transaction, mail: Content): Promise<number> {
  const { text, html, attachments } = mail.parsed;
  const [{ id }] = await sql<[{ id: number }]>`select nextval('mail_contents_id_seq') as id`;
  await copyRows(sql`copy mail_contents (id, details, text, html) from stdin (format binary)`, [
    [id, JSON.stringify(detailsOf(mail)), text, html],
  ]);
  await copyRows(sql`copy mail_attachments (content_id, position, start, content) from stdin (format binary)`, [
    ...piecesOf(id, RAW, mail.raw),
    ...attachments.flatMap(({ content }, position) => piecesOf(id, position, content)),
  ]);
  return id;
}

/**
 * Writes what all recipients of each mail share. Large mails are copied in at once. The small ones cost no round trip:
 * the caller runs `insert` with its own statements, and `idsOf` turns the rows into each mail's id.
 */
export async function writeContents(tx: Transaction, mails: Content[]) {
  const copied = new Map<Content, number>();
  for (const mail of mails) if (mail.raw.length > COPY_ABOVE_BYTES) copied.set(mail, await copyContent(tx, mail));
  const small = mails.filter((mail) => !copied.has(mail));

  function idsOf(inserted: { id: number }[]): number[] {
    // Ids are drawn row by row, so their order is that of the mails.
    const ids = inserted.map(({ id }) => id).sort((a, b) => a - b);
    return mails.map((mail) => {
      const id = copied.get(mail) ?? (ids.shift() as number);
      if (!copied.has(mail) && mail.parsed.attachments.length > 0) tx.defer(insertAttachments(tx, id, mail));
      return id;
    });
  }
  return { insert: insertContents(tx, small), idsOf };
}
