import { domainOf } from '../../identities/address.ts';
import type { Identity } from '../../identities/tables.ts';
import { HOUR } from '../../platform/clock.ts';
import { ApiError } from '../../platform/errors.ts';
import { newId } from '../../platform/ids.ts';
import { spend } from '../../platform/rate-limit.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { requireAllowedRecipients, selectPolicies } from '../policy/rules.ts';
import { guardAgainstLoops } from '../threads/loop-guard.ts';
import { deliverLocally, recordSend } from './hand-over.ts';
import { holdForApproval } from './hold.ts';
import { type OutgoingMail, type PreparedMail, prepareMail } from './prepare.ts';
import { routeRecipients } from './route.ts';
import type { Receipt } from './schemas.ts';

/** No identity's localpart can start with an underscore, so no identity gets a bounce or reply that quotes such mail. */
const SERVER_LOCALPART = '_no-reply';

async function spendLimits(tx: Transaction, sender: Identity, recipientCount: number): Promise<void> {
  const { SEND_RATE_LIMIT: mails, SEND_RECIPIENT_LIMIT: recipients } = tx.ctx.settings;
  if (mails === 0) return;
  await spend(tx, { key: `send:i${sender.id}`, limit: mails, windowMs: HOUR }, { limit: mails });
  await spend(
    tx,
    { key: `recipients:i${sender.id}`, limit: recipients, windowMs: HOUR, cost: recipientCount },
    { limit: recipients, message: `An identity may write to ${recipients} recipients an hour.` },
  );
}

/** The one way out for an identity's mail: its policy, its limits, then local inboxes and the outbox. */
export async function dispatchMail(tx: Transaction, sender: Identity, mail: PreparedMail): Promise<Receipt> {
  const policies = await selectPolicies(tx.sql, [sender.address]);
  requireAllowedRecipients(policies, mail.recipients);
  const recipients = await routeRecipients(tx, mail.recipients);
  await guardAgainstLoops(tx, sender, mail.recipients.concat(mail.continues?.correspondent ?? []));
  await spendLimits(tx, sender, recipients.length);

  const dispatch = { id: newId('snd'), sender, mail, recipients };
  const receipt = { id: dispatch.id, messageId: mail.messageId };
  const reviewerId = policies.find((policy) => policy.reviewerId !== null)?.reviewerId;
  if (reviewerId && recipients.some(({ status }) => status === 'queued')) {
    return { queued: false, ...receipt, approvalTaskId: await holdForApproval(tx, dispatch, reviewerId) };
  }
  const copy = await deliverLocally(tx, dispatch);
  // The identity was deleted after its token was checked.
  if (!copy) throw new ApiError(403, 'from is not a known identity');
  recordSend(tx, dispatch, { copyId: copy.id });
  return { queued: true, ...receipt, threadId: String(copy.threadId) };
}

/**
 * Sends the server's own mail, such as a one-time code, from the domain of the identity it concerns. That identity
 * spends no limit and can read nothing of it. Its `allowTo` still holds; the caller must bound how often this runs.
 */
export async function sendServerMail(
  tx: Transaction,
  concerning: Identity,
  draft: Pick<OutgoingMail, 'to' | 'subject' | 'text' | 'html'>,
): Promise<void> {
  requireAllowedRecipients(await selectPolicies(tx.sql, [concerning.address]), draft.to);
  const from = { address: `${SERVER_LOCALPART}@${domainOf(concerning.address)}`, name: 'Postern' };
  const mail = await prepareMail(tx.ctx, from, { ...draft, headers: { 'Auto-Submitted': 'auto-generated' } });
  const dispatch = { id: newId('snd'), sender: null, mail, recipients: await routeRecipients(tx, mail.recipients) };
  await deliverLocally(tx, dispatch);
  recordSend(tx, dispatch, {});
}
