import { publish } from '../../delivery/publish.ts';
import { json } from '../../platform/database.ts';
import type { Transaction } from '../../platform/transaction.ts';
import type { ParsedMail } from '../parse/parsed-mail.ts';
import { NOBODY } from '../tables.ts';
import type { Recipient, Send } from './tables.ts';

export interface Outcome extends Recipient {
  /** The RFC 3463 status, when one was given. */
  code?: string;
  /** The address itself is dead, so more mail to it would only harm the domain's standing. */
  hard?: boolean;
}

/** RFC 3463 3.2, 3.3 and 3.5, and RFC 7505 4.1: no such mailbox or domain, moved, disabled, or no route. */
const DEAD_ADDRESS = /^5\.(?:1\.(?:[0-36]|10)|2\.1|4\.4)$/;
const OTHER_CAUSE =
  /relay|auth|spam|block|polic|denied|quota|full|limit|sender|verif|reputation|too (?:large|big|many)/i;

/** Without a telling status, a permanent refusal counts unless its words blame something other than the address. */
export function isDeadAddress(code: string | undefined, words: string): boolean {
  const prose = words.replace(/\S*[@.]\w\S*/g, '');
  if (code && code !== '5.0.0') return DEAD_ADDRESS.test(code) && !(code === '5.1.0' && OTHER_CAUSE.test(prose));
  return !OTHER_CAUSE.test(prose);
}

/** Writes outcomes into a locked history entry. A failure raises `mail.bounced`; a hard one suppresses the address. */
export async function recordOutcomes(tx: Transaction, send: Send, outcomes: Outcome[]): Promise<Recipient[]> {
  const { sql } = tx;
  const byAddress = new Map(outcomes.map((outcome) => [outcome.address, outcome]));
  const recipients = send.recipients.map((recipient) => {
    const { address, status, error } = byAddress.get(recipient.address) ?? recipient;
    return { address, status, error };
  });
  await sql`update sends set recipients = ${json(recipients)} where seq = ${send.seq}`;

  for (const { address, status, error = '', code, hard = false } of byAddress.values()) {
    if (status !== 'failed' && status !== 'bounced') continue;
    if (hard) {
      tx.defer(sql`
        insert into suppressions (address, reason, send_id, created_at) values (${address}, ${error}, ${send.id}, ${tx.now})
        on conflict (address) do nothing`);
    }
    if (send.identityId === NOBODY) continue;
    publish(tx, {
      type: 'mail.bounced',
      identity: { id: send.identityId },
      data: {
        object: 'mail',
        address: send.fromAddress,
        sendId: send.id,
        messageId: String(send.copyId),
        rfcMessageId: send.messageId,
        recipient: address,
        reportedBy: status === 'bounced' ? 'bounce' : 'relay',
        status: code ?? null,
        suppressed: hard,
      },
      preview: { diagnostic: error },
    });
  }
  return recipients;
}

/**
 * Anyone can write a bounce, so one counts only if it came back to the sender (`identityIds`), names the Message-ID
 * of its mail, and names a recipient whom that mail was relayed to.
 */
export async function recordBounce(tx: Transaction, mail: ParsedMail, identityIds: number[]): Promise<void> {
  const messageId = mail.bounce?.originalMessageId ?? mail.inReplyTo ?? mail.references.at(-1);
  if (!mail.bounce || !messageId) return;
  const [send] = await tx.sql<Send[]>`
    select * from sends
    where (message_id = ${messageId} or relay_message_id = ${messageId}) and identity_id = any(${identityIds})
    limit 1 for update`;
  if (!send) return;
  // A bounce can overtake the worker's note that the relay took the mail.
  const underWay = send.recipients.filter(({ status }) => status === 'relayed' || status === 'queued');
  const outcomes = mail.bounce.recipients
    .filter(({ address, action }) => action === 'failed' && underWay.some((sent) => sent.address === address))
    .map(({ address, status, diagnostic }): Outcome => {
      const error = diagnostic ?? `Bounced ${status}`.trim();
      return {
        address,
        status: 'bounced',
        error,
        code: status || undefined,
        hard: status !== '' && isDeadAddress(status, error),
      };
    });
  if (outcomes.length > 0) await recordOutcomes(tx, send, outcomes);
}
