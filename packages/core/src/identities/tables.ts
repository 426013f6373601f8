import { sql } from 'drizzle-orm';
import { type AnyPgColumn, boolean, index, pgTable, smallint, text, uuid } from 'drizzle-orm/pg-core';
import { instant, int8 } from '../platform/columns.ts';
import type { Scope } from './scopes.ts';

/** Everything else refers to `id`, which is never reused, so a re-created address inherits nothing. */
export const identities = pgTable(
  'identities',
  {
    id: int8().primaryKey().generatedAlwaysAsIdentity(),
    uuid: uuid().notNull().unique().defaultRandom(),
    address: text().notNull().unique(),
    name: text(),
    tokenHash: text().unique(),
    /** Null is an ordinary identity; a list allows only what it names. */
    scopes: text().array().$type<Scope[]>(),
    parentId: int8().references((): AnyPgColumn => identities.id, { onDelete: 'set null' }),
    canNotifyUser: boolean().notNull().default(false),
    pushContentTier: smallint().$type<1 | 2 | 3>().notNull().default(1),
    createdAt: instant().notNull(),
    expiresAt: instant(),
  },
  (table) => [
    index().on(table.parentId).where(sql`parent_id is not null`),
    index().on(table.expiresAt).where(sql`expires_at is not null`),
  ],
);

export type Identity = typeof identities.$inferSelect;
