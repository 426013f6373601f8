import { mailboxAddress } from '../identities/address.ts';
import { type Context, service } from '../platform/context.ts';
import { groupCommit } from '../platform/group-commit.ts';
import type { ParsedMail } from './parse/parsed-mail.ts';
import { parserOf } from './parser.ts';
import { hasValidStamp } from './stamp.ts';
import { type Arrival, type StoredMail, storeMail } from './store.ts';

const LARGE_MAIL_BYTES = 512 * 1024;

// Large mail commits on a lane of its own, so ordinary mail never waits for it.
const lanesOf = service((ctx) => ({ small: groupCommit(ctx, 128, storeMail), large: groupCommit(ctx, 1, storeMail) }));

/** Decides what a mail from either door may claim about itself. */
export function outsideArrival(ctx: Context, raw: Buffer, parsed: ParsedMail, recipients: string[]): Arrival {
  // A stamped mail that is sent on to someone it does not name proves nothing to them.
  const internal =
    hasValidStamp(ctx.keys, parsed) &&
    recipients.every((recipient) => [...parsed.to, ...parsed.cc].map(mailboxAddress).includes(recipient));
  return { raw, parsed, recipients, source: internal ? 'internal' : 'external', authenticated: internal };
}

export interface SmtpEnvelope {
  /** Identity addresses. */
  recipients: string[];
  /** Empty for a bounce. */
  mailFrom: string;
  clientIp: string;
  helo: string;
}

/** Resolves once the mail is committed. */
export async function ingestSmtpMail(ctx: Context, raw: Buffer, envelope: SmtpEnvelope): Promise<StoredMail> {
  const parsed = await parserOf(ctx).parse(raw);
  const arrival = outsideArrival(ctx, raw, parsed, [...new Set(envelope.recipients)]);
  return lanesOf(ctx)[raw.length > LARGE_MAIL_BYTES ? 'large' : 'small'](arrival);
}
