import type { Context } from '../platform/context.ts';
import { newId } from '../platform/ids.ts';
import type { Transaction } from '../platform/transaction.ts';
import { belongsToEvent } from './delivery-id.ts';
import { changeEndpoint, DELETED, FRESH_START } from './endpoint.ts';
import { sealSecret, secretOf } from './secrets.ts';
import { sendTo } from './send-to.ts';
import type { Endpoint } from './tables.ts';

// An agent's inbox is an endpoint that subscribes to nothing and is sent to directly. Check its URL first, with
// `ctx.egress.check(url, urlRules(ctx.settings, 'inbox'))`, whose answer is an `InboxTarget`.

export interface InboxTarget {
  url: URL;
  isPrivate: boolean;
}

/** The inbox goes when its identity does. */
export async function createInbox(
  tx: Transaction,
  identity: { id: number; address: string },
  { url, isPrivate }: InboxTarget,
): Promise<{ id: number; secret: string }> {
  const keyed = { publicId: newId('inb'), format: 'inbox', epoch: 0 } as const;
  const [inbox] = await tx.sql<[Endpoint]>`
    insert into endpoints (public_id, format, identity_id, address, url, private_target_granted, event_types,
      sealed_secret, created_by, created_at, updated_at)
    values (${keyed.publicId}, 'inbox', ${identity.id}, ${identity.address}, ${url.href}, ${isPrivate}, '{}',
      ${sealSecret(tx.ctx, keyed)}, ${identity.address}, ${tx.now}, ${tx.now})
    returning *`;
  return { id: inbox.id, secret: secretOf(tx.ctx, inbox) };
}

/** Keeps the secret and what is queued. An inbox that was disabled gets a clean start. */
export async function updateInbox(tx: Transaction, id: number, { url, isPrivate }: InboxTarget): Promise<void> {
  await changeEndpoint(tx, id, { ...FRESH_START, url: url.href, privateTargetGranted: isPrivate });
}

export async function rotateInboxSecret(tx: Transaction, id: number): Promise<string> {
  const [inbox] = await tx.sql<[Endpoint]>`select * from endpoints where id = ${id} for update`;
  const epoch = inbox.epoch + 1;
  const sealedSecret = sealSecret(tx.ctx, { ...inbox, epoch });
  return secretOf(tx.ctx, await changeEndpoint(tx, id, { epoch, sealedSecret, rotatedAt: tx.now }));
}

/** What it still has queued ends as `dead_lettered`. */
export async function removeInbox(tx: Transaction, id: number): Promise<void> {
  await changeEndpoint(tx, id, DELETED);
}

/** Queues `body` to be sent as it is. Returns the event id by which to ask for its state. */
export async function sendToInbox(tx: Transaction, id: number, body: Record<string, unknown>): Promise<string> {
  return (await sendTo(tx, id, { type: 'inbox.transfer', data: body })).eventId;
}

/** Drops those of these sends that are still queued. */
export const withdrawFromInboxes = ({ sql }: Transaction, eventIds: string[]) => sql`
  delete from deliveries using events
  where events.id = any(${eventIds}::text[]) and deliveries.id ${belongsToEvent(sql, sql`events.seq`)}`;

export type InboxState = 'pending' | 'delivered' | 'dead_lettered';

/** How each of these sends stands, counting redeliveries. One that retention has removed is left out. */
export async function inboxStates(
  { sql }: Context | Transaction,
  eventIds: string[],
): Promise<Map<string, InboxState>> {
  const ofEvent = () => belongsToEvent(sql, sql`events.seq`);
  const rows = await sql<{ id: string; state: InboxState }[]>`
    select id, case
      when exists (select from attempts where delivery_id ${ofEvent()} and outcome = 'success') then 'delivered'
      when exists (select from deliveries join endpoints on endpoints.id = endpoint_id
                   where deliveries.id ${ofEvent()} and state <> 'deleted') then 'pending'
      else 'dead_lettered' end as state
    from events where id = any(${eventIds}::text[])`;
  return new Map(rows.map(({ id, state }) => [id, state]));
}
