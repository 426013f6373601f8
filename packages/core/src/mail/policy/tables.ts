import { pgTable, text } from 'drizzle-orm/pg-core';
import { identities } from '../../identities/tables.ts';
import { int8 } from '../../platform/columns.ts';

/** List entries are addresses or `@domain`. A null list sets no rule; an empty allow list admits nobody. */
export const mailPolicies = pgTable('mail_policies', {
  identityId: int8()
    .primaryKey()
    .references(() => identities.id, { onDelete: 'cascade' }),
  allowFrom: text().array(),
  blockFrom: text().array(),
  allowTo: text().array(),
  approveSendsBy: text(),
  /** No foreign key: once the reviewer is gone, outside mail is refused rather than let through. */
  reviewerId: int8(),
});

export type Policy = typeof mailPolicies.$inferSelect;
