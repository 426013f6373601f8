import { z } from 'zod';
import { openMailbox } from '../access/mailbox.ts';
import { envelope } from '../events/envelope.ts';
import type { StoredEvent } from '../events/tables.ts';
import { ALL_EVENTS_TOPIC, EVENT_TYPES, eventsTopic } from '../events/types.ts';
import { addressSchema } from '../identities/address.ts';
import type { Caller } from '../identities/caller.ts';
import { readSince, sinceSchema } from '../operations/since.ts';
import type { Context } from '../platform/context.ts';
import { encodeCursor } from '../platform/cursor.ts';
import type { Sql } from '../platform/database.ts';

export const feedSchema = z.strictObject({
  address: addressSchema.optional().describe("Whose events. Without it: an identity's own, or all for an admin."),
  types: z.array(z.enum(EVENT_TYPES)).min(1).max(20).optional().describe('Only these types.'),
  since: sinceSchema.optional(),
});

/** The part of the event log that one caller asked for and may see. */
export interface Feed {
  identityId: number | undefined;
  types: string[];
  /** The signal of new events, and the scope of the feed's cursors. */
  topic: string;
}

export async function openFeed(ctx: Context, caller: Caller, input: z.output<typeof feedSchema>): Promise<Feed> {
  const address = input.address ?? (caller.kind === 'identity' ? caller.identity.address : undefined);
  const owner = address === undefined ? undefined : await openMailbox(ctx, caller, address, 'read');
  // Scoped tokens, delegates and parents hold a right to the mail only.
  const seesAll = caller.kind === 'admin' || (caller.identity.id === owner?.id && !caller.identity.scopes);
  return {
    identityId: owner?.id,
    types: (input.types ?? EVENT_TYPES).filter((type) => seesAll || type === 'mail.received'),
    topic: owner ? eventsTopic(owner.id) : ALL_EVENTS_TOPIC,
  };
}

export const feedCursor = (feed: Feed, seq: number) => encodeCursor(feed.topic, seq);

/** The place just before the first event that `since` admits; without it, the end of the log. */
export async function feedPosition({ sql }: Context, feed: Feed, since: string | undefined): Promise<number> {
  const start = since === undefined ? null : readSince(feed.topic, since);
  if (typeof start === 'number') return start;
  const [{ seq }] = await sql<[{ seq: number }]>`
    select coalesce(
      (select min(seq) - 1 from (select seq from events where created_at >= ${start} order by created_at limit 1000) first),
      (select max(seq) from events),
      0) as seq`;
  return seq;
}

function selectEvents(sql: Sql, { identityId, types }: Feed, after: number, limit: number) {
  const own = identityId === undefined ? sql`true` : sql`identity_id = ${identityId}`;
  if (types.includes('mail.received')) {
    return sql<StoredEvent[]>`
      select seq, id, type, created_at, data from events
      where ${own} and seq > ${after} and type = any(${types}) order by seq limit ${limit}`;
  }
  // One index range for each type. Given `type = …`, the planner would walk the whole log, expecting to meet it soon.
  return sql<StoredEvent[]>`
    select found.* from unnest(${[...new Set(types)]}::text[]) wanted (name), lateral (
      select seq, id, type, created_at, data from events
      where ${own} and type <> 'mail.received' and type between wanted.name and wanted.name
        and (type, seq) > (wanted.name, ${after})
      order by type, seq limit ${limit}) found
    order by seq limit ${limit}`;
}

/** Up to `limit` events after a position, and the position to go on from, which passes over unwanted events too. */
export async function readFeed(ctx: Context, feed: Feed, after: number, limit: number) {
  const { sql } = ctx;
  const [[head], rows] = await sql.batch([
    sql<{ seq: number | null }[]>`select max(seq) as seq from events`,
    selectEvents(sql, feed, after, limit),
  ]);
  const caughtUp = rows.length < limit;
  return {
    entries: rows.map((row) => ({ seq: row.seq, event: envelope(ctx.settings.DOMAIN, row) })),
    position: Math.max(after, rows.at(-1)?.seq ?? 0, caughtUp ? (head?.seq ?? 0) : 0),
    caughtUp,
  };
}
