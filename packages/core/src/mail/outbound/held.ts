import { findIdentity } from '../../identities/find.ts';
import { wakeChore } from '../../platform/chores.ts';
import { json } from '../../platform/database.ts';
import { ApiError } from '../../platform/errors.ts';
import type { Transaction } from '../../platform/transaction.ts';
import type { ApprovalHandler } from '../../tasks/outcome.ts';
import { parserOf } from '../parser.ts';
import { requireAllowedRecipients, selectPolicies } from '../policy/rules.ts';
import { deliverLocally, OUTBOX_CHORE } from './hand-over.ts';
import { routeRecipients } from './route.ts';
import type { Send } from './tables.ts';

export const HELD_MAIL_ORIGIN = 'held-mail';

function abandon(tx: Transaction, send: Send, error: string): void {
  const recipients = send.recipients.map(({ address }) => ({ address, status: 'failed', error }));
  tx.defer(tx.sql`update sends set recipients = ${json(recipients)} where seq = ${send.seq}`);
  tx.defer(tx.sql`delete from outbox where send_seq = ${send.seq}`);
}

/** The policy and the suppressions may have changed while the mail waited, so they are checked again. */
async function release(tx: Transaction, send: Send & { raw: Buffer }): Promise<void> {
  const { sql } = tx;
  const { id, raw, addressed, messageId, fromAddress: from } = send;
  const sender = await findIdentity(tx, 'id', send.identityId);
  if (!sender) return abandon(tx, send, 'approval_cancelled');
  const addresses = send.recipients.map(({ address }) => address);
  requireAllowedRecipients(await selectPolicies(sql, [from]), addresses);
  const recipients = await routeRecipients(tx, addresses);

  const parsed = await parserOf(tx.ctx).parse(raw);
  const mail = { raw, parsed, messageId, from, addressed, recipients: addresses, stamped: parsed.stamp !== null };
  const copy = await deliverLocally(tx, { id, sender, mail, recipients });
  tx.defer(
    sql`update sends set recipients = ${json(recipients)}, copy_id = ${copy?.id ?? null} where seq = ${send.seq}`,
  );
  tx.defer(sql`update outbox set due_at = ${tx.now} where send_seq = ${send.seq}`);
  wakeChore(tx, OUTBOX_CHORE);
}

/** Sends or drops the mail that an approval was about, in the transaction that ends it. */
export const settleHeldMail: ApprovalHandler = async (tx, approval, decision) => {
  const [send] = await tx.sql<(Send & { raw: Buffer })[]>`
    select s.*, o.raw from sends s join outbox o on o.send_seq = s.seq
    where s.approval_task_id = ${approval.id} and o.due_at is null for update`;
  if (!send) return;
  if (decision !== 'approved') return abandon(tx, send, `approval_${decision}`);
  try {
    await release(tx, send);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    abandon(tx, send, error.message);
  }
};
