import { inboxStates } from '../delivery/inbox.ts';
import type { Send } from '../mail/outbound/tables.ts';
import type { Context } from '../platform/context.ts';
import type { Recipient } from './tables.ts';

/** How far the news of a transfer has come on its way to one recipient. */
export interface Progress {
  state: NonNullable<Recipient['lastState']>;
  reason?: string;
}

export const AWAITING_APPROVAL = 'awaiting_approval';

function progressOfMail({ status, error }: Send['recipients'][number]): Progress {
  if (status === 'held') return { state: 'pending', reason: AWAITING_APPROVAL };
  if (status === 'queued') return { state: 'pending', reason: error };
  return status === 'failed' || status === 'bounced'
    ? { state: 'dead-lettered', reason: error }
    : { state: 'delivered' };
}

/** Asks the delivery engine and the send history, which alone know. Returns the answer for any of `recipients`. */
export async function loadProgress(ctx: Context, recipients: Recipient[]): Promise<(one: Recipient) => Progress> {
  const eventIds = recipients.flatMap((recipient) => recipient.eventId ?? []);
  const sendIds = recipients.flatMap((recipient) => recipient.sendId ?? []);
  const [inboxes, sends] = await Promise.all([
    eventIds.length > 0 ? inboxStates(ctx, eventIds) : undefined,
    sendIds.length > 0 ? ctx.sql<Send[]>`select id, recipients from sends where id = any(${sendIds})` : [],
  ]);
  const mails = new Map(sends.map((send) => [send.id, send.recipients[0]]));
  return ({ eventId, sendId, lastState }) => {
    const mail = mails.get(sendId ?? '');
    if (mail) return progressOfMail(mail);
    const state = inboxes?.get(eventId ?? '');
    // Retention removes a delivery's attempts before its event, which makes a success look like a dead letter.
    if (!state || state === 'dead_lettered') return { state: lastState === 'delivered' ? lastState : 'dead-lettered' };
    return { state };
  };
}
