import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { instant, int8 } from '../../platform/columns.ts';

/** One row: how far the watcher has read, and which replica may read on. */
export const imapState = pgTable('imap_state', {
  singleton: boolean().primaryKey().default(true),
  owner: text(),
  leaseUntil: instant(),
  account: text(),
  uidValidity: int8(),
  /** Counts the numberings of the mailbox: a new UIDVALIDITY or account starts the next. */
  generation: integer().notNull().default(0),
  /** Mail above this UID is newly arriving. */
  liveUid: int8().notNull().default(0),
  /** A scan of older mail has passed `scanUid` on its way to `scanUntil`. */
  scanUid: int8().notNull().default(0),
  scanUntil: int8().notNull().default(0),
  /** The account's first scan is still going. */
  importing: boolean().notNull().default(true),
  rescanRequested: boolean().notNull().default(false),
  firstSyncAt: instant(),
  /** When the watcher last found that it had read all new mail. */
  checkedAt: instant(),
  lastError: text(),
});

export type ImapState = typeof imapState.$inferSelect;

/** Each mail of the mailbox that has been read. It outlives Postern's copy, so that no rescan brings that back. */
export const imapMessages = pgTable(
  'imap_messages',
  {
    generation: integer().notNull(),
    uid: int8().notNull(),
    /** A hash of its bytes, by which it is known again under a new UID. */
    fingerprint: text().notNull(),
    firstReadAt: instant().notNull(),
    deliveredTo: text().array().notNull(),
    /** It came after the first sync and reached an identity, so retention deletes it from the mailbox. */
    expungeable: boolean().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.generation, table.uid] }),
    index().on(table.fingerprint),
    index().on(table.generation, table.firstReadAt).where(sql`expungeable`),
  ],
);

export type ImapMessage = typeof imapMessages.$inferSelect;

/** Addresses whose identity was deleted, so that a first sync does not hand its mail to a successor. */
export const retiredAddresses = pgTable('retired_addresses', {
  address: text().primaryKey(),
  retiredAt: instant().notNull(),
});
