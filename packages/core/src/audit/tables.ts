import { sql } from 'drizzle-orm';
import { index, integer, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { instant, int8 } from '../platform/columns.ts';

export const OUTCOMES = ['ok', 'denied', 'rate_limited', 'error'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Names identities by address, with no foreign key: the record of an identity must outlive it. */
export const auditEvents = pgTable(
  'audit_events',
  {
    id: int8().primaryKey().generatedAlwaysAsIdentity(),
    ts: instant().notNull(),
    event: text().notNull(),
    outcome: text().$type<Outcome>().notNull(),
    actor: text(),
    address: text(),
    target: text(),
    error: text(),
    tool: text(),
    clientId: text(),
    grantId: text(),
    ip: text(),
    /** Set on a row that stands for the rest of a flood, with the number of calls it stands for. */
    floodKey: text(),
    count: integer(),
  },
  (table) => [
    // One for each set of filters. A list of every outcome merges the four ranges.
    index().on(table.event, table.outcome, table.id),
    index().on(table.address, table.outcome, table.id),
    index().on(table.address, table.event, table.outcome, table.id),
    index().on(table.outcome, table.id),
    uniqueIndex().on(table.floodKey).where(sql`flood_key is not null`),
  ],
);

export type AuditRow = typeof auditEvents.$inferSelect;
