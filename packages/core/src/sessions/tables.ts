import { index, pgTable, text } from 'drizzle-orm/pg-core';
import { bytes, instant } from '../platform/columns.ts';

/** A dashboard sign-in. It holds no rights: each request looks up the credential that opened it. */
export const sessions = pgTable(
  'sessions',
  {
    /** SHA-256 of the cookie's value. */
    hash: text().primaryKey(),
    /** The credential's hash, sealed because an operator may have chosen an admin key that can be guessed from it. */
    sealedCredential: bytes().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.expiresAt)],
);
