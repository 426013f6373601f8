import { json } from '../platform/database.ts';
import { newId } from '../platform/ids.ts';
import type { Transaction } from '../platform/transaction.ts';
import { newDeliveryId } from './delivery-id.ts';
import { wakeEndpoints } from './wake.ts';

export const PING = 'webhook.ping';

/** Raised when an attempt of this ping is in the log. */
export const pingTopic = (eventId: string) => `ping:${eventId}`;

/** Due before every retry and replay, and sent ahead of any backlog of new events. */
const AT_ONCE = new Date(1);

export interface DirectEvent {
  /** Never one of the log's types, which keeps it out of the log. */
  type: typeof PING | 'inbox.transfer';
  data: Record<string, unknown>;
  dueAt?: Date;
  pingBucket?: string;
}

/** Queues a payload for one endpoint, whatever that endpoint subscribes to. */
export async function sendTo(
  tx: Transaction,
  endpointId: number,
  { type, data, dueAt = AT_ONCE, pingBucket }: DirectEvent,
): Promise<{ eventId: string; deliveryId: string }> {
  const { sql, now } = tx;
  const eventId = newId('evt');
  // No reader of the log sees this row, so it needs no place in commit order and takes no lock.
  const [{ id }] = await sql<[{ id: string }]>`
    with event as (
      insert into events (id, type, created_at, data) values (${eventId}, ${type}, ${now}, ${json(data)}) returning seq
    )
    insert into deliveries (id, endpoint_id, event_seq, due_at, started_at, ping_bucket)
    select ${newDeliveryId(sql, sql`seq`)}, ${endpointId}, seq, ${dueAt}, ${now}, ${pingBucket ?? null} from event
    returning id`;
  tx.afterCommit(() => wakeEndpoints(tx.ctx, [endpointId]));
  return { eventId, deliveryId: id };
}
