import { index, json, pgTable, text } from 'drizzle-orm/pg-core';
import { instant, int8 } from '../platform/columns.ts';
import type { EventType } from './types.ts';

/** Rows are numbered under one lock that is held until commit, so `seq` is commit order and no reader skips one. */
export const events = pgTable(
  'events',
  {
    seq: int8().primaryKey().generatedAlwaysAsIdentity(),
    id: text().notNull(),
    /** Null for an event of the whole server. */
    identityId: int8(),
    type: text().$type<EventType>().notNull(),
    createdAt: instant().notNull(),
    /** The payload at `metadata` scope. */
    data: json().$type<Record<string, unknown>>().notNull(),
    /** Fields that `preview` scope lays over it. */
    preview: json().$type<Record<string, unknown>>(),
  },
  (table) => [index().on(table.identityId, table.seq), index().on(table.id)],
);

export type StoredEvent = typeof events.$inferSelect;
