import { publish } from '../../delivery/publish.ts';
import { mailboxAddress } from '../../identities/address.ts';
import type { Identity } from '../../identities/tables.ts';
import { wakeChore } from '../../platform/chores.ts';
import { json } from '../../platform/database.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { maskSecrets } from '../extract/mask.ts';
import { PREVIEW_CHARACTERS } from '../parse/parsed-mail.ts';
import { clip } from '../parse/storable.ts';
import { type NewMessage, type StoredMail, storeMail } from '../store.ts';
import { NOBODY } from '../tables.ts';
import type { PreparedMail } from './prepare.ts';
import type { Recipient } from './tables.ts';

export const OUTBOX_CHORE = 'outbox';

export interface Dispatch {
  id: string;
  /** Null for the server's own mail, which leaves no copy, event or subject behind. */
  sender: Identity | null;
  mail: PreparedMail;
  recipients: Recipient[];
}

function announceSend(tx: Transaction, sender: Identity, { id, mail }: Dispatch, copies: StoredMail['copies']): void {
  const { parsed } = mail;
  const copy = copies.find(({ message }) => message.folder === 'sent')?.message;
  const textPreview = clip(parsed.text, PREVIEW_CHARACTERS).trim();
  publish(tx, {
    type: 'mail.sent',
    identity: sender,
    data: {
      object: 'mail',
      address: sender.address,
      sendId: id,
      messageId: String(copy?.id),
      rfcMessageId: mail.messageId,
      threadId: String(copy?.threadId),
      ...mail.addressed,
      subject: maskSecrets(parsed.subject, parsed.otp),
      sizeBytes: mail.raw.length,
      hasAttachments: parsed.attachments.length > 0,
    },
    preview: { subject: parsed.subject, textPreview },
  });
  const content = clip(parsed.text.trim(), tx.ctx.settings.WEBHOOK_PAYLOAD_MAX_BYTES);
  for (const { identity: recipient, message } of copies) {
    if (!recipient || message.folder !== 'inbox') continue;
    const data = { from_agent: sender.address, to_agent: recipient.address, message_id: String(message.id) };
    for (const party of recipient.id === sender.id ? [sender] : [sender, recipient]) {
      publish(tx, {
        type: 'message.sent',
        identity: party,
        data: { object: 'message', address: party.address, ...data },
        preview: { content },
      });
    }
  }
}

/** Puts the mail into local inboxes and the sender's own folder. Returns the sender's copy. */
export async function deliverLocally(tx: Transaction, dispatch: Dispatch): Promise<NewMessage | undefined> {
  const { sender, mail, recipients } = dispatch;
  const local = recipients.filter(({ status }) => status === 'delivered').map(({ address }) => mailboxAddress(address));
  if (!sender && local.length === 0) return undefined;
  const [stored] = await storeMail(tx, [
    {
      raw: mail.raw,
      parsed: mail.parsed,
      recipients: [...new Set(local)],
      source: mail.stamped ? 'internal' : 'external',
      authenticated: true,
      local: sender !== null,
      sentBy: sender ? { address: sender.address, threadId: mail.continues?.threadId } : undefined,
    },
  ]);
  const copies = stored?.copies ?? [];
  if (sender) announceSend(tx, sender, dispatch, copies);
  return copies.find(({ message }) => message.folder === 'sent')?.message;
}

/** Writes the history entry and, when the relay or a reviewer is still to come, the outbox row. */
export function recordSend(
  tx: Transaction,
  { id, sender, mail, recipients }: Dispatch,
  { copyId, approvalTaskId }: { copyId?: number; approvalTaskId?: string },
): void {
  const { sql, now } = tx;
  tx.defer(sql`
    insert into sends (id, identity_id, sent_at, from_address, addressed, subject, message_id, recipients, copy_id,
      approval_task_id)
    values (${id}, ${sender?.id ?? NOBODY}, ${now}, ${mail.from}, ${json(mail.addressed)},
      ${sender ? mail.parsed.subject : ''}, ${mail.messageId}, ${json(recipients)}, ${copyId ?? null},
      ${approvalTaskId ?? null})`);
  if (recipients.every(({ status }) => status === 'delivered')) return;
  tx.defer(sql`
    insert into outbox (send_seq, raw, due_at)
    values (currval('sends_seq_seq'), ${mail.raw}, ${approvalTaskId ? null : now})`);
  if (!approvalTaskId) wakeChore(tx, OUTBOX_CHORE);
}
