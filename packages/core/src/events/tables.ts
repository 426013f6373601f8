import { sql } from 'drizzle-orm';
import { index, json, pgTable, text } from 'drizzle-orm/pg-core';
import { instant, int8 } from '../platform/columns.ts';
import type { EventType } from './types.ts';

/** The fields of `data` that name the task, send or transfer that an event is about. */
export const SUBJECT_FIELDS = ['taskId', 'task_id', 'sendId', 'transfer_id'];

export const EVENT_SUBJECT = `coalesce(${SUBJECT_FIELDS.map((field) => `data->>'${field}'`).join(', ')})`;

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
  (table) => [
    index().on(table.identityId, table.seq),
    index().on(table.id),
    index().on(table.createdAt),
    // Arriving mail is most of the log, so it is found without these and spared their upkeep.
    index('events_subject_index').on(sql.raw(EVENT_SUBJECT)).where(sql`type <> 'mail.received'`),
    index('events_of_type').on(table.type, table.seq).where(sql`type <> 'mail.received'`),
    index('events_of_identity_and_type')
      .on(table.identityId, table.type, table.seq)
      .where(sql`type <> 'mail.received'`),
  ],
);

export type StoredEvent = typeof events.$inferSelect;
