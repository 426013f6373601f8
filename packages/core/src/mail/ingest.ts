import { mailboxAddress } from '../identities/address.ts';
import { type Context, service } from '../platform/context.ts';
import { groupCommit } from '../platform/group-commit.ts';
import type { Transaction } from '../platform/transaction.ts';
import { checkSmtpSender } from './auth/smtp-sender.ts';
import { parserOf } from './parser.ts';
import { hasValidStamp } from './stamp.ts';
import { type Arrival, type StoredMail, storeMail } from './store.ts';

const LARGE_MAIL_BYTES = 512 * 1024;

/** Group commit for mail. Large mail has a lane of its own, so ordinary mail never waits for its bytes. */
export function commitLanes<Item, Result>(ctx: Context, write: (tx: Transaction, items: Item[]) => Promise<Result[]>) {
  const small = groupCommit(ctx, 128, write);
  const large = groupCommit(ctx, 1, write);
  return (item: Item, bytes: number) => (bytes > LARGE_MAIL_BYTES ? large : small)(item);
}

/** Decides whether a mail from either door is one of our own. */
export function outsideArrival(ctx: Context, mail: Omit<Arrival, 'source'>): Arrival {
  const { parsed, recipients } = mail;
  // A stamped mail that is sent on to someone it does not name proves nothing to them.
  const internal =
    hasValidStamp(ctx.keys, parsed) &&
    recipients.every((recipient) => [...parsed.to, ...parsed.cc].map(mailboxAddress).includes(recipient));
  return internal ? { ...mail, source: 'internal', authenticated: true } : { source: 'external', ...mail };
}

export interface SmtpEnvelope {
  /** Identity addresses. */
  recipients: string[];
  /** Empty for a bounce. */
  mailFrom: string;
  clientIp: string;
  helo: string;
}

const lanesOf = service((ctx) => commitLanes(ctx, storeMail));

/** Resolves once the mail is committed. */
export async function ingestSmtpMail(ctx: Context, raw: Buffer, envelope: SmtpEnvelope): Promise<StoredMail> {
  const parsed = await parserOf(ctx).parse(raw);
  const verdicts = await checkSmtpSender(ctx, raw, parsed, envelope);
  const recipients = [...new Set(envelope.recipients)];
  return lanesOf(ctx)(outsideArrival(ctx, { raw, parsed, recipients, ...verdicts }), raw.length);
}
