import { sql } from 'drizzle-orm';
import { index, integer, pgTable, primaryKey, smallint, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { identities } from '../identities/tables.ts';
import { bytes, instant, int8 } from '../platform/columns.ts';

export const transfers = pgTable(
  'transfers',
  {
    id: text().primaryKey(),
    seq: int8().notNull().unique().generatedAlwaysAsIdentity(),
    senderId: int8()
      .notNull()
      .references(() => identities.id, { onDelete: 'cascade' }),
    title: text(),
    message: text(),
    createdAt: instant().notNull(),
    /** When its last upload began or ended. */
    touchedAt: instant().notNull(),
    expiresAt: instant().notNull(),
    finalizedAt: instant(),
    /** The recipients as they were given, by which a repeated call is recognised. */
    addressedTo: text().array(),
    revokedAt: instant(),
  },
  (table) => [
    index().on(table.senderId, table.seq),
    index().on(table.expiresAt),
    index().on(table.touchedAt).where(sql`finalized_at is null`),
  ],
);

/** A row is written before the file's first byte and outlives its last, so no stored byte is ever unaccounted for. */
export const transferFiles = pgTable(
  'transfer_files',
  {
    id: text().primaryKey(),
    /** Null once nothing refers to the file, which then only waits to be swept. */
    transferId: text().references(() => transfers.id, { onDelete: 'set null' }),
    senderId: int8().notNull(),
    name: text().notNull(),
    /** During the upload, the bytes reserved for it. */
    size: int8().notNull(),
    /** Null during the upload. */
    sha256: text(),
    store: text().$type<'postgres' | 's3'>().notNull(),
    chunkBytes: integer().notNull(),
    /** The end of the upload's lease, then of the transfer. Null once the bytes are gone. */
    removeAt: instant(),
  },
  (table) => [
    index().on(table.transferId, table.name),
    index().on(table.senderId).where(sql`remove_at is not null`),
    index().on(table.removeAt).where(sql`remove_at is not null`),
  ],
);

export const transferChunks = pgTable(
  'transfer_chunks',
  { fileId: text().notNull(), position: integer().notNull(), content: bytes().notNull() },
  (table) => [primaryKey({ columns: [table.fileId, table.position] })],
);

export const transferRecipients = pgTable(
  'transfer_recipients',
  {
    id: int8().primaryKey().generatedAlwaysAsIdentity(),
    transferId: text()
      .notNull()
      .references(() => transfers.id, { onDelete: 'cascade' }),
    transferSeq: int8().notNull(),
    /** A DID or an email address, normalized. */
    recipient: text().notNull(),
    /** A DID's owner, and the event that told it. */
    identityId: int8().references(() => identities.id, { onDelete: 'set null' }),
    eventId: text(),
    /** A person's link, and the mail that carries it. */
    linkHash: text(),
    sendId: text(),
    /** Noted before retention removes the delivery or mail that tells it. */
    lastState: text().$type<'pending' | 'delivered' | 'dead-lettered'>(),
    /** The one live code, signed. */
    codeSignature: text(),
    codeExpiresAt: instant(),
    codeTriesLeft: smallint().notNull().default(0),
    codesSent: smallint().notNull().default(0),
    downloadedFileIds: text().array().notNull().default(sql`'{}'`),
    downloadedAt: instant(),
  },
  (table) => [
    index().on(table.transferId),
    index().on(table.identityId, table.transferSeq).where(sql`identity_id is not null`),
    index().on(table.id).where(sql`last_state is null or last_state = 'pending'`),
    uniqueIndex().on(table.linkHash).where(sql`link_hash is not null`),
  ],
);

export type Transfer = typeof transfers.$inferSelect;
export type TransferFile = typeof transferFiles.$inferSelect;
export type StoredFile = TransferFile & { sha256: string };
export type Recipient = typeof transferRecipients.$inferSelect;
