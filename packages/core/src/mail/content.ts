import { copyRows, smallInteger } from '../platform/copy.ts';
import type { Transaction } from '../platform/transaction.ts';
import type { ParsedMail } from './parse/parsed-mail.ts';
import type { MailAuth, MailDetails } from './tables.ts';

interface Content {
  raw: Buffer;
  parsed: ParsedMail;
  auth?: MailAuth;
}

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

/** Writes what all recipients of each mail share, and gives the ids in the same order. */
export async function writeContents({ sql }: Transaction, mails: Content[]): Promise<number[]> {
  const drawn = await sql<{ id: number }[]>`
    select nextval('mail_contents_id_seq') as id from generate_series(1, ${mails.length})`;
  const ids = drawn.map((row) => row.id);
  await copyRows(
    sql`copy mail_contents (id, details, text, html, raw) from stdin (format binary)`,
    mails.map((mail, index) => [
      ids[index] ?? null,
      JSON.stringify(detailsOf(mail)),
      mail.parsed.text,
      mail.parsed.html,
      mail.raw,
    ]),
  );
  const files = mails.flatMap(({ parsed }, index) =>
    parsed.attachments.map(({ content }, position) => [ids[index] ?? null, smallInteger(position, 2), content]),
  );
  if (files.length > 0) {
    await copyRows(sql`copy mail_attachments (content_id, position, content) from stdin (format binary)`, files);
  }
  return ids;
}
