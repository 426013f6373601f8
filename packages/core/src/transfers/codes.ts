import { randomInt } from 'node:crypto';
import { requireIdentity } from '../identities/find.ts';
import { sendServerMail } from '../mail/outbound/dispatch.ts';
import { addMs, HOUR, MINUTE } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { ApiError, notFound } from '../platform/errors.ts';
import { spend } from '../platform/rate-limit.ts';
import { transaction } from '../platform/transaction.ts';
import type { Link } from './link.ts';
import { codeMail } from './mails.ts';
import { AWAITING_APPROVAL, loadProgress } from './progress.ts';

const CODE_MINUTES = 10;
const TRIES_PER_CODE = 5;
// Together with the tries, this holds the chance of ever guessing a link's code to 1 in 10,000.
const CODES_PER_LINK = 20;
// From one sender, so that no sender can flood a mailbox, or use up the codes for another's transfers.
const CODES_PER_ADDRESS_PER_HOUR = 5;

const signatureOf = ({ keys }: Context, { recipient }: Link, code: string) =>
  keys.sign('transfer code', `${recipient.linkHash} ${code}`);

/** Mails a new code, which ends the one before. It is the server's mail: the sender has no copy and gets no bounce. */
export async function sendCode(ctx: Context, link: Link): Promise<void> {
  const { transfer, recipient } = link;
  // The sender knows the link too. Unless the first mail was let go, the link must not cause a second.
  const { state, reason } = (await loadProgress(ctx, [recipient]))(recipient);
  if (state === 'dead-lettered' || reason === AWAITING_APPROVAL) throw notFound();
  const code = String(randomInt(1_000_000)).padStart(6, '0');
  return transaction(ctx, async (tx) => {
    const { sql, now } = tx;
    const { count } = await sql`
      update transfer_recipients
      set code_signature = ${signatureOf(ctx, link, code)}, code_expires_at = ${addMs(now, CODE_MINUTES * MINUTE)},
        code_tries_left = ${TRIES_PER_CODE}, codes_sent = codes_sent + 1
      where id = ${recipient.id} and codes_sent < ${CODES_PER_LINK}`;
    if (count === 0) throw new ApiError(429, 'codes_exhausted');
    const key = `transfer-code:${transfer.senderId}:${recipient.recipient}`;
    await spend(tx, { key, limit: CODES_PER_ADDRESS_PER_HOUR, windowMs: HOUR }, { error: 'codes_limited' });
    const sender = await requireIdentity(tx, transfer.senderAddress);
    await sendServerMail(tx, sender, { to: [recipient.recipient], ...codeMail(transfer, code, CODE_MINUTES) });
  });
}

/** Throws unless `typed` is the live code, which it uses up. One statement counts and compares, so tries cannot race. */
export async function redeemCode(ctx: Context, link: Link, typed: string): Promise<void> {
  const code = typed.normalize('NFKC').replace(/[\s\p{Pd}\p{Cf}.]/gu, '');
  if (!/^\d{6}$/.test(code)) throw new ApiError(400, 'code_malformed');
  const signature = signatureOf(ctx, link, code);
  const [tried] = await ctx.sql<{ matches: boolean; triesLeft: number }[]>`
    update transfer_recipients
    set code_tries_left = case when code_signature = ${signature} then 0 else code_tries_left - 1 end
    where id = ${link.recipient.id} and code_tries_left > 0 and code_expires_at > ${ctx.clock.now()}
    returning code_signature = ${signature} as matches, code_tries_left as tries_left`;
  if (tried?.matches) return;
  throw tried?.triesLeft ? new ApiError(403, 'code_wrong', tried) : new ApiError(403, 'code_spent');
}
