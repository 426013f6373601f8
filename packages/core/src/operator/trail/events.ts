import { eventSeqOf, parseDeliveryId } from '../../delivery/delivery-id.ts';
import { EVENT_SUBJECT, type StoredEvent, SUBJECT_FIELDS } from '../../events/tables.ts';
import type { Fragment, Sql } from '../../platform/database.ts';
import type { Thing, Viewer } from './things.ts';

export type TrailEvent = Pick<StoredEvent, 'seq' | 'id' | 'createdAt' | 'data'> & { type: string };

const MOST_EVENTS = 100;
const RECENT_EVENTS = 20;

const selectEvents = (sql: Sql, viewer: Viewer, where: Fragment, limit: number) => sql<TrailEvent[]>`
  select seq, id, type, created_at, data from events
  where ${where} ${viewer === undefined ? sql`` : sql`and identity_id = ${viewer}`} order by seq desc limit ${limit}`;

/** The event that an event's or a delivery's id names. */
export async function findEvent(sql: Sql, viewer: Viewer, text: string): Promise<TrailEvent | undefined> {
  const deliveryId = parseDeliveryId(text);
  const where = deliveryId
    ? sql`seq = ${eventSeqOf(deliveryId)} and (exists (select from deliveries where id = ${deliveryId})
        or exists (select from attempts where delivery_id = ${deliveryId}))`
    : sql`id = ${text.toLowerCase()}`;
  return (await selectEvents(sql, viewer, where, 1))[0];
}

/** The id of the thing that an event is about. */
export const subjectOf = ({ data }: TrailEvent) =>
  [...SUBJECT_FIELDS, 'messageId', 'webhookId'].map((field) => data[field]).find((id) => typeof id === 'string');

/** A mailbox's arrivals are logged in the order of their ids, so bisection spares ingest an index. */
async function findArrival(sql: Sql, { id, identityId }: Thing): Promise<TrailEvent[]> {
  let [low, high] = [0, Number.MAX_SAFE_INTEGER];
  for (let middle = high; low <= high; middle = Math.floor((low + high) / 2)) {
    const among = sql`identity_id = ${identityId} and seq between ${low} and ${middle} and type = 'mail.received'`;
    const [event] = await selectEvents(sql, undefined, among, 1);
    const found = Number(event?.data.messageId ?? 0);
    if (event && found === Number(id)) return [event];
    if (event && found > Number(id)) high = event.seq - 1;
    else low = middle + 1;
  }
  return [];
}

export async function findEventsOf(sql: Sql, viewer: Viewer, thing: Thing): Promise<TrailEvent[]> {
  if (thing.kind === 'mail') return thing.state === 'inbox' ? findArrival(sql, thing) : [];
  if (thing.kind === 'webhook') return [];
  if (thing.kind === 'identity')
    return selectEvents(sql, viewer, sql`identity_id = ${thing.identityId}`, RECENT_EVENTS);
  // The fence keeps the planner on the subject index, instead of walking the log backwards.
  const about = sql`seq = any(array(
    select seq from events where type <> 'mail.received' and ${sql.unsafe(EVENT_SUBJECT)} = ${thing.id}))`;
  return selectEvents(sql, viewer, about, MOST_EVENTS);
}
