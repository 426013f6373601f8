import { randomUUID } from 'node:crypto';
import MailComposer, { type MailComposerOptions } from 'nodemailer/lib/mail-composer';
import { encodeWord } from 'nodemailer/lib/mime-funcs';
import { domainOf, isOwnDomain } from '../identities/address.ts';
import type { Context } from '../platform/context.ts';
import type { ParsedMail } from './parse/parsed-mail.ts';
import { parserOf } from './parser.ts';
import { STAMP_HEADER, stampFor } from './stamp.ts';

export interface Draft
  extends Pick<MailComposerOptions, 'subject' | 'inReplyTo' | 'references' | 'attachments' | 'headers' | 'replyTo'> {
  from: { address: string; name?: string | null };
  to: string[];
  cc?: string[];
  /** Decides the stamp only; it is never written into the mail. */
  bcc?: string[];
  text: string;
  html?: string;
  messageId?: string;
  /** It carries words from outside, so it gets no stamp. */
  untrusted?: boolean;
}

export interface ComposedMail {
  raw: Buffer;
  parsed: ParsedMail;
  messageId: string;
  /** Only mail that stays on our domains is stamped, so outsiders never hold a valid stamp. */
  stamped: boolean;
}

/** RFC 5321 2.3.8: a lone CR does not survive SMTP, and changing it on the way would break the stamp. */
const withLineFeeds = (text: string) => text.replace(/\r\n?/g, '\n');

/** Left as it is, text that looks like an RFC 2047 word would be decoded, and a very long word could not be folded. */
const literalSubject = (subject: string) => (/=\?|[^ ]{900}/.test(subject) ? encodeWord(subject, 'B', 52) : subject);

/** Text that needs no encoding skips the library's chain of streams, which is most of the cost of a short mail. */
async function serialize(mime: ReturnType<MailComposer['compile']>): Promise<Buffer> {
  if (typeof mime.content !== 'string' || mime.getTransferEncoding() !== '7bit') return mime.build();
  const body = mime.content.endsWith('\n') ? mime.content : `${mime.content}\n`;
  return Buffer.from(`${mime.buildHeaders()}\r\n\r\n${body.replaceAll('\n', '\r\n')}`);
}

export async function composeMail(ctx: Context, { from, bcc = [], untrusted, ...draft }: Draft): Promise<ComposedMail> {
  const messageId = draft.messageId ?? `<${randomUUID()}@${domainOf(from.address)}>`;
  const mime = new MailComposer({
    ...draft,
    subject: draft.subject && literalSubject(draft.subject),
    text: withLineFeeds(draft.text),
    html: draft.html && withLineFeeds(draft.html),
    from: { address: from.address, name: from.name ?? '' },
    messageId,
    date: ctx.clock.now(),
    newline: 'windows',
    disableFileAccess: true,
    disableUrlAccess: true,
    normalizeHeaderKey: (key) => key.replace(/^X-Oa-/, 'X-OA-'),
  }).compile();
  const raw = await serialize(mime);
  const parsed = await parserOf(ctx).parse(raw);
  const stamped =
    !untrusted && [...draft.to, ...(draft.cc ?? []), ...bcc].every((address) => isOwnDomain(ctx.settings, address));
  if (!stamped) return { raw, parsed, messageId, stamped };

  const stamp = stampFor(ctx.keys, parsed);
  const header = Buffer.from(`${STAMP_HEADER}: ${stamp}\r\n`);
  return { raw: Buffer.concat([header, raw]), parsed: { ...parsed, stamp }, messageId, stamped };
}
