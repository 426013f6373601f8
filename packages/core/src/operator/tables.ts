import { boolean, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { instant, int8 } from '../platform/columns.ts';

/** Counts of events and attempts, rolled up by the worker, so that charts and metrics never read the logs. */
export const tallies = pgTable(
  'tallies',
  {
    /** The length of the period. 0 is all time, and starts at the Unix epoch. */
    spanSec: integer().notNull(),
    startsAt: instant().notNull(),
    /** `event`: by type. `attempt`: by outcome. `duration`: by latency bucket. `duration_ms`: their sum. */
    kind: text().$type<'event' | 'attempt' | 'duration' | 'duration_ms'>().notNull(),
    name: text().notNull(),
    count: int8().notNull(),
  },
  (table) => [primaryKey({ columns: [table.spanSec, table.startsAt, table.kind, table.name] })],
);

/** How far each log has been counted. */
export const tallyMarks = pgTable('tally_marks', {
  /** An endpoint's id for its attempts, or 0 for the event log. */
  source: int8().primaryKey(),
  position: int8().notNull(),
});

export const workerHeartbeat = pgTable('worker_heartbeat', {
  singleton: boolean().primaryKey().default(true),
  at: instant().notNull(),
});

export type Tally = typeof tallies.$inferSelect;
