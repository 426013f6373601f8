import { bigint, boolean, index, pgTable, text } from 'drizzle-orm/pg-core';
import { bytes, instant } from './columns.ts';

/** One row. The master key is sealed under the root secret, so a dump alone opens nothing. */
export const instance = pgTable('instance', {
  singleton: boolean().primaryKey().default(true),
  sealedMasterKey: bytes().notNull(),
});

export const rateWindows = pgTable('rate_windows', {
  key: text().primaryKey(),
  /** When each admitted request leaves the window, in Unix milliseconds, oldest first. */
  expiries: bigint({ mode: 'number' }).array().notNull(),
});

export const idempotencyKeys = pgTable(
  'idempotency_keys',
  {
    /** A hash of the caller and its key. */
    key: text().primaryKey(),
    requestHash: text().notNull(),
    sealedAnswer: bytes().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.expiresAt)],
);
