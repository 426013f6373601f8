import type { Fragment, Sql } from '../platform/database.ts';

// A delivery's id is a version 4 UUID whose first 48 bits are its event's `seq`. One index thus finds
// a delivery and all the deliveries of an event, and grows at its right edge.

const prefix = (sql: Sql, seq: Fragment) => sql`lpad(to_hex(${seq}), 12, '0')`;

export const newDeliveryId = (sql: Sql, seq: Fragment): Fragment =>
  sql`(${prefix(sql, seq)} || substr(gen_random_uuid()::text, 14))::uuid`;

/** Follows a column of delivery ids, and holds for the deliveries of one event. */
export const belongsToEvent = (sql: Sql, seq: Fragment): Fragment =>
  sql`between (${prefix(sql, seq)} || '00000000000000000000')::uuid
          and (${prefix(sql, seq)} || 'ffffffffffffffffffff')::uuid`;

export const eventSeqOf = (id: string): number => Number.parseInt(id.slice(0, 8) + id.slice(9, 13), 16);

/** As `eventSeqOf`, for a column. */
export const eventSeqIn = (sql: Sql, id: Fragment): Fragment =>
  sql`('x' || left(replace(${id}::text, '-', ''), 12))::bit(48)::int8`;

export const publicDeliveryId = (id: string) => `dlv_${id}`;

/** Takes a public id, or the bare UUID that the relay format shows. */
export const parseDeliveryId = (text: string): string | undefined =>
  /^(?:dlv_)?([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/.exec(text.toLowerCase())?.[1];
