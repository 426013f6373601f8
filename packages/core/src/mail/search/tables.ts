import { pgTable, primaryKey, smallint } from 'drizzle-orm/pg-core';
import { bytes, int8 } from '../../platform/columns.ts';

/** The terms of a mailbox's newest mail, written on arrival. Search scans them until the worker merges them. */
export const searchPending = pgTable(
  'search_pending',
  { identityId: int8().notNull(), messageId: int8().notNull(), terms: bytes().notNull() },
  (table) => [primaryKey({ columns: [table.identityId, table.messageId] })],
);

/** An inverted index of one run of a mailbox's mail, cut by term into buckets so that a search reads little of it. */
export const searchPostings = pgTable(
  'search_postings',
  {
    identityId: int8().notNull(),
    bucket: smallint().notNull(),
    /** The run's last message, which names the run. */
    lastId: int8().notNull(),
    postings: bytes().notNull(),
  },
  (table) => [primaryKey({ columns: [table.identityId, table.bucket, table.lastId] })],
);
