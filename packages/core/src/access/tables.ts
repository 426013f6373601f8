import { sql } from 'drizzle-orm';
import { index, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { identities } from '../identities/tables.ts';
import { instant, int8 } from '../platform/columns.ts';

const party = () =>
  int8()
    .notNull()
    .references(() => identities.id, { onDelete: 'cascade' });

export const delegations = pgTable(
  'delegations',
  {
    id: text().primaryKey(),
    mailboxId: party(),
    granteeId: party(),
    createdAt: instant().notNull(),
    createdBy: text().notNull(),
    revokedAt: instant(),
    revokedBy: text(),
  },
  (table) => [
    uniqueIndex().on(table.mailboxId, table.granteeId).where(sql`revoked_at is null`),
    index().on(table.mailboxId),
    index().on(table.granteeId),
    index().on(table.revokedAt).where(sql`revoked_at is not null`),
  ],
);

export type Delegation = typeof delegations.$inferSelect;
