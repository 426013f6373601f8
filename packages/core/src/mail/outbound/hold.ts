import { findIdentity } from '../../identities/find.ts';
import type { Identity } from '../../identities/tables.ts';
import { addMs, DAY } from '../../platform/clock.ts';
import { ApiError } from '../../platform/errors.ts';
import { sha256 } from '../../platform/ids.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { requestApproval } from '../../tasks/open.ts';
import { MAX_SUBJECT } from '../parse/parsed-mail.ts';
import { clip } from '../parse/storable.ts';
import { type Dispatch, recordSend } from './hand-over.ts';
import { HELD_MAIL_ORIGIN } from './held.ts';
import type { PreparedMail } from './prepare.ts';

const HOLD_MS = 7 * DAY;

/** Nothing is cut short, or the sender could put what matters after the cut. */
function showToReviewer({ from, addressed, parsed }: PreparedMail): string {
  const headers = { From: [from], To: addressed.to, Cc: addressed.cc, Bcc: addressed.bcc, 'Reply-To': parsed.replyTo };
  return [
    'This mail is sent once you approve it.',
    '',
    ...Object.entries(headers).flatMap(([name, list]) => (list.length > 0 ? `${name}: ${list.join(', ')}` : [])),
    `Subject: ${parsed.subject}`,
    ...parsed.attachments.map(
      ({ filename, contentType, content }) =>
        `Attachment: ${filename ?? '(no name)'} (${contentType}, ${content.byteLength} bytes, SHA-256 ${sha256(content)})`,
    ),
    '',
    parsed.text,
    ...(parsed.html ? ['', 'HTML version:', parsed.html] : []),
  ].join('\n');
}

/** Keeps the finished bytes from every recipient, and asks the reviewer to approve their hash. Returns the task's id. */
export async function holdForApproval(
  tx: Transaction,
  dispatch: Dispatch & { sender: Identity },
  reviewerId: number,
): Promise<string> {
  const { id, sender, mail } = dispatch;
  const reviewer = await findIdentity(tx, 'id', reviewerId);
  if (!reviewer || reviewer.id === sender.id) {
    throw new ApiError(409, 'reviewer_unavailable', {
      message: 'Mail to the outside needs approval, and there is no other identity to give it. Ask an admin.',
    });
  }
  const { subject } = mail.parsed;
  const task = await requestApproval(tx, {
    from: sender.address,
    to: reviewer.address,
    // A task's subject reaches events and notifications as an agent's own words.
    subject: clip(mail.untrusted ? `Approve mail from ${sender.address}` : `Approve mail: ${subject}`, MAX_SUBJECT),
    body: showToReviewer(mail),
    action: {
      type: 'mail',
      name: 'send',
      arguments: { sendId: id, from: mail.from, ...mail.addressed, subject, sha256: sha256(mail.raw) },
    },
    expiresAt: addMs(tx.now, HOLD_MS),
    origin: HELD_MAIL_ORIGIN,
  });
  const recipients = mail.recipients.map((address) => ({ address, status: 'held' as const }));
  recordSend(tx, { ...dispatch, recipients }, { approvalTaskId: task.id });
  return task.id;
}
