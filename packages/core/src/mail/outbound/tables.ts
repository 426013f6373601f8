import { sql } from 'drizzle-orm';
import { index, integer, json, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { bytes, instant, int8 } from '../../platform/columns.ts';

export const RECIPIENT_STATUSES = ['held', 'queued', 'delivered', 'relayed', 'failed', 'bounced'] as const;

export interface Recipient {
  address: string;
  status: (typeof RECIPIENT_STATUSES)[number];
  /** The last refusal, in the words of whoever refused. */
  error?: string;
}

/** Send history. It outlives its identity, so that mail which was accepted still goes out. */
export const sends = pgTable(
  'sends',
  {
    seq: int8().primaryKey().generatedAlwaysAsIdentity(),
    id: text().notNull().unique(),
    /** `NOBODY` for the server's own mail. */
    identityId: int8().notNull(),
    sentAt: instant().notNull(),
    fromAddress: text().notNull(),
    addressed: json().$type<Record<'to' | 'cc' | 'bcc', string[]>>().notNull(),
    subject: text().notNull(),
    messageId: text().notNull(),
    /** The Message-ID that a relay put in place of ours. */
    relayMessageId: text(),
    recipients: json().$type<Recipient[]>().notNull(),
    /** The sender's own copy in `messages`. */
    copyId: int8(),
    approvalTaskId: uuid(),
  },
  (table) => [
    index().on(table.identityId, table.seq),
    index().on(table.sentAt),
    index().on(table.messageId),
    index().on(table.relayMessageId).where(sql`relay_message_id is not null`),
    index().on(table.approvalTaskId).where(sql`approval_task_id is not null`),
  ],
);

/** Mail that waits for the relay or for a reviewer. */
export const outbox = pgTable(
  'outbox',
  {
    sendSeq: int8()
      .primaryKey()
      .references(() => sends.seq, { onDelete: 'cascade' }),
    raw: bytes().notNull(),
    /** The next attempt, or the end of a running attempt's lease. Null while it is held. */
    dueAt: instant(),
    /** Counted when an attempt starts, so it also tells a worker that its lease went to another. */
    attempts: integer().notNull().default(0),
  },
  (table) => [index().on(table.dueAt)],
);

export const suppressions = pgTable('suppressions', {
  seq: int8().notNull().unique().generatedAlwaysAsIdentity(),
  address: text().primaryKey(),
  reason: text().notNull(),
  sendId: text().notNull(),
  createdAt: instant().notNull(),
});

export type Send = typeof sends.$inferSelect;
export type Suppression = typeof suppressions.$inferSelect;
