import { ALL_EVENTS_TOPIC, type EventType, eventsTopic } from '../events/types.ts';
import { json, type Query } from '../platform/database.ts';
import { newId } from '../platform/ids.ts';
import { LOCKS } from '../platform/locks.ts';
import type { Transaction } from '../platform/transaction.ts';
import { newDeliveryId } from './delivery-id.ts';
import { stopped, subscribes } from './endpoint.ts';
import { wakeEndpoints } from './wake.ts';

export interface NewEvent {
  type: EventType;
  /** Whose log it goes into. */
  identity: { id: number } | null;
  /** The payload at `metadata` scope: nothing that a mail's reader alone should see. */
  data: Record<string, unknown>;
  /** Fields that `preview` scope lays over it. */
  preview?: Record<string, unknown>;
}

type EventRow = Omit<NewEvent, 'identity'> & { id: string; identity_id: number | null };

// The lock is the transaction's last and goes out together with COMMIT, so it is held for one flush and cannot deadlock.
function appendEvents(tx: Transaction, rows: EventRow[]): Query[] {
  const { sql, now, ctx } = tx;
  const append = sql`
    with appended as (
      insert into events (id, identity_id, type, created_at, data, preview)
      select id, identity_id, type, ${now}, data, preview
      from json_to_recordset(${json(rows)}) as event (id text, identity_id int8, type text, data json, preview json)
      returning seq, identity_id, type, data
    )
    insert into deliveries (id, endpoint_id, event_seq, due_at, started_at)
    select ${newDeliveryId(sql, sql`events.seq`)}, subscriber.id, events.seq, 'epoch', ${now}
    from appended events, lateral (
      select id from endpoints
      where identity_id in (events.identity_id, 0) and state <> 'deleted' and not ${stopped(sql)} and ${subscribes(sql)}
      offset 0
    ) subscriber
    where ${ctx.settings.WEBHOOKS_ENABLED}
    returning endpoint_id`;
  tx.afterCommit(async () => {
    const subscribers = (await append).map((row): number => row.endpointId);
    wakeEndpoints(ctx, subscribers);
  });
  return [sql`select pg_advisory_xact_lock(${LOCKS.eventLog})`, append];
}
appendEvents.last = true as const;

/** Records an event, and its deliveries, when the transaction commits. Returns the event's id. */
export function publish(tx: Transaction, { type, identity, data, preview }: NewEvent): string {
  const id = newId('evt');
  tx.collect(appendEvents, { id, identity_id: identity?.id ?? null, type, data, preview });
  tx.signal(ALL_EVENTS_TOPIC);
  if (identity) tx.signal(eventsTopic(identity.id));
  return id;
}

/** Tells an endpoint's identity, and its other subscriptions, that it no longer gets its events. */
export function publishDisabled(
  tx: Transaction,
  endpoint: { publicId: string; identityId: number; address: string; disabledReason: string | null },
): void {
  const { publicId: webhookId, identityId, address, disabledReason } = endpoint;
  publish(tx, {
    type: 'webhook.disabled',
    identity: identityId ? { id: identityId } : null,
    data: { object: 'webhook', address, webhookId, disabledReason },
  });
}
