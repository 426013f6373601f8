import { ALL_EVENTS_TOPIC, type EventType, eventsTopic } from '../events/types.ts';
import { json, type Query } from '../platform/database.ts';
import { newId } from '../platform/ids.ts';
import { LOCKS } from '../platform/locks.ts';
import type { Transaction } from '../platform/transaction.ts';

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
const appendEvents = ({ sql, now }: Transaction, rows: EventRow[]): Query[] => [
  sql`select pg_advisory_xact_lock(${LOCKS.eventLog})`,
  sql`
    insert into events (id, identity_id, type, created_at, data, preview)
    select id, identity_id, type, ${now}, data, preview
    from json_to_recordset(${json(rows)}) as event (id text, identity_id int8, type text, data json, preview json)`,
];

/** Records an event, and its deliveries, when the transaction commits. Returns the event's id. */
export function publish(tx: Transaction, { type, identity, data, preview }: NewEvent): string {
  const id = newId('evt');
  tx.collect(appendEvents, { id, identity_id: identity?.id ?? null, type, data, preview });
  tx.signal(ALL_EVENTS_TOPIC);
  if (identity) tx.signal(eventsTopic(identity.id));
  return id;
}
