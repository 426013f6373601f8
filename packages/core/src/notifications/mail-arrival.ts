import type { Identity } from '../identities/tables.ts';
import type { ParsedMail } from '../mail/parse/parsed-mail.ts';
import type { Message } from '../mail/tables.ts';
import type { Transaction } from '../platform/transaction.ts';
import { alertText, maskForPush, oneLine } from './mail-text.ts';
import { recordNotification } from './record.ts';

/** Alerts the human as `PUSH_POLICY` says, and wakes the agent's route when the mail was written on this server. */
export function notifyOfMail(
  tx: Transaction,
  identity: Identity,
  { id, folder, hasOtp, taskId, taskState }: Omit<Message, 'waitedBy'>,
  { parsed, local }: { parsed: ParsedMail; local?: boolean },
): void {
  if (folder !== 'inbox') return;
  const { PUSH_POLICY } = tx.ctx.settings;
  if (PUSH_POLICY === 'all' || (PUSH_POLICY === 'otp' && hasOtp)) {
    recordNotification(tx, {
      to: 'user',
      title: 'New mail',
      message: alertText(identity, parsed),
      level: hasOtp ? 'urgent' : 'normal',
      tags: ['email'],
      aboutMail: true,
    });
  }
  // Not `source`: anyone who holds a copy of a stamped mail can send it in again from outside.
  if (local || taskId) {
    const subject = oneLine(hasOtp ? maskForPush(parsed.subject, parsed.otp) : parsed.subject);
    const about = taskId ? `Task ${taskId}` : `Message ${id}`;
    recordNotification(tx, {
      to: identity,
      title: taskId ? `Task ${taskState}` : 'New mail',
      message: `${about} for ${identity.address} from ${parsed.from?.address}: ${subject}`,
      level: 'normal',
      tags: [taskId ? 'task' : 'email'],
      aboutMail: true,
    });
  }
}
