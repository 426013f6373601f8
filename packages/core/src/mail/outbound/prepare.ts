import type { Context } from '../../platform/context.ts';
import { ApiError, invalidRequest } from '../../platform/errors.ts';
import { type ComposedMail, composeMail, type Draft } from '../compose.ts';
import { MAX_MAIL_BYTES } from '../mailbox.ts';
import type { Send } from './tables.ts';

export interface OutgoingFile {
  filename?: string;
  contentType?: string;
  cid?: string;
  /** Bytes, or base64. */
  content: Buffer | string;
}

/** Addresses are as `recipientSchema` gives them. */
export interface OutgoingMail extends Omit<Draft, 'from' | 'attachments' | 'messageId'> {
  subject: string;
  attachments?: OutgoingFile[];
  /** The conversation that a reply or forward belongs to, and whom it answers. */
  continues?: { threadId: number; correspondent?: string };
}

export interface PreparedMail extends ComposedMail, Pick<OutgoingMail, 'continues' | 'untrusted'> {
  from: string;
  addressed: Send['addressed'];
  /** Everyone in To, Cc and Bcc, once. */
  recipients: string[];
}

const toPart = ({ content, contentType, filename, cid }: OutgoingFile) => ({
  filename: filename ?? (false as const),
  cid,
  // RFC 2046 5.2.1 allows no base64 for a message, and without it the bytes would not survive.
  contentType: /^(message|multipart)\//i.test(
    contentType ?? (/\.(eml|mht|mhtml|mime)$/i.test(filename ?? '') ? 'message/' : ''),
  )
    ? 'application/octet-stream'
    : contentType,
  content: typeof content === 'string' ? Buffer.from(content, 'base64') : content,
  contentTransferEncoding: 'base64',
  contentDisposition: cid ? 'inline' : 'attachment',
});

export function requireWithinSize(bytes: number): void {
  if (bytes <= MAX_MAIL_BYTES) return;
  throw new ApiError(413, 'request_too_large', {
    message: 'The mail is too large. Encoding makes attachments about a third bigger.',
    maxBytes: MAX_MAIL_BYTES,
  });
}

/** Writes the mail. It touches no table, so for a large mail call it before the transaction. */
export async function prepareMail(
  ctx: Context,
  from: Draft['from'],
  { continues, attachments = [], ...draft }: OutgoingMail,
): Promise<PreparedMail> {
  const parts = attachments.map(toPart);
  const bodyBytes = draft.text.length + (draft.html?.length ?? 0);
  requireWithinSize(parts.reduce((bytes, part) => bytes + (part.content.length * 4) / 3, bodyBytes));
  const addressed = { to: [...new Set(draft.to)], cc: [...new Set(draft.cc)], bcc: [...new Set(draft.bcc)] };
  const composed = await composeMail(ctx, { ...draft, ...addressed, from, attachments: parts });
  requireWithinSize(composed.raw.length);
  if (composed.parsed.fault)
    throw invalidRequest('', `makes a mail that cannot be read back: ${composed.parsed.fault}`);
  const recipients = [...new Set(Object.values(addressed).flat())];
  return { ...composed, from: from.address, addressed, recipients, continues, untrusted: draft.untrusted };
}
