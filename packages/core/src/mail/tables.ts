import { sql } from 'drizzle-orm';
import {
  boolean,
  index,
  integer,
  json,
  pgSequence,
  pgTable,
  primaryKey,
  smallint,
  text,
  uuid,
} from 'drizzle-orm/pg-core';
import { bytes, instant, int8 } from '../platform/columns.ts';
import type { ParsedMail } from './parse/parsed-mail.ts';

export interface MailAuth {
  spf: string;
  dkim: string;
  dmarc: string;
}

export type MailDetails = Pick<
  ParsedMail,
  'from' | 'to' | 'cc' | 'replyTo' | 'inReplyTo' | 'references' | 'replyText' | 'otp' | 'links' | 'hiddenText' | 'fault'
> & {
  attachments: { filename: string | null; contentType: string; contentId: string | null; size: number }[];
  auth: MailAuth;
  sizeBytes: number;
  autoSubmitted: ParsedMail['autoSubmitted'];
};

/** What all recipients of one mail share. It never changes. */
export const mailContents = pgTable('mail_contents', {
  id: int8().primaryKey().generatedAlwaysAsIdentity(),
  details: json().$type<MailDetails>().notNull(),
  /** Null when `raw` holds it as it is, from byte `textAt` to its end. Read it with `storedText`. */
  text: text(),
  textAt: integer(),
  html: text(),
  /** Null for a large mail, which is in `mail_attachments` at position `RAW`. */
  raw: bytes(),
});

export const RAW = -1;

/** A large file is in several pieces, because PostgreSQL holds a row four times over while it writes it. */
export const mailAttachments = pgTable(
  'mail_attachments',
  {
    contentId: int8()
      .notNull()
      .references(() => mailContents.id, { onDelete: 'cascade' }),
    /** Its place in `details.attachments`. */
    position: smallint().notNull(),
    /** Where in the file this piece begins. */
    start: integer().notNull().default(0),
    content: bytes().notNull(),
  },
  (table) => [primaryKey({ columns: [table.contentId, table.position, table.start] })],
);

/** Drawn under the mailbox's lock, so within a mailbox id order is commit order. */
export const messageIds = pgSequence('message_ids');

/** One mail in one mailbox, with all that lists and waits read. It has no foreign keys: they would slow every arrival. */
export const messages = pgTable(
  'messages',
  {
    id: int8().primaryKey(),
    /** `NOBODY` for mail that reached no identity. */
    identityId: int8().notNull(),
    contentId: int8().notNull(),
    /** The id of the conversation's first message in this mailbox. */
    threadId: int8().notNull(),
    receivedAt: instant().notNull(),
    date: instant().notNull(),
    folder: text().$type<'inbox' | 'sent' | 'quarantine'>().notNull(),
    source: text().$type<'internal' | 'external'>().notNull(),
    seen: boolean().notNull(),
    hasOtp: boolean().notNull(),
    automated: boolean().notNull(),
    /** The From address is proven: by our own stamp or by DMARC alignment. */
    authenticated: boolean().notNull(),
    attachmentCount: integer().notNull(),
    messageId: text(),
    fromAddress: text(),
    fromText: text().notNull(),
    toText: text().notNull(),
    subject: text().notNull(),
    snippet: text().notNull(),
    /** Case-folded here, so that matching does not depend on the database's locale. */
    fromFolded: text().notNull(),
    subjectFolded: text().notNull(),
    /** Equal for mails whose code or link replaces an earlier one's. */
    otpSeries: text(),
    taskId: uuid(),
    taskState: text(),
    /** The callers that a wait without `since` has given it to. */
    waitedBy: text().array().notNull().default(sql`'{}'`),
  },
  (table) => [
    // Here and in the replies index, the columns after `id` let a long conversation be passed and counted without its rows.
    index().on(table.identityId, table.folder, table.id, table.threadId),
    index().on(table.identityId, table.receivedAt, table.id),
    index().on(table.contentId),
    // `+ 0` keeps the planner from answering such a look-up with a scan of the mailbox.
    index('messages_message_id_index').on(sql`hashtextextended(message_id, 0)`, sql`(identity_id + 0)`),
    index('messages_replies_index')
      .on(table.identityId, table.threadId, table.id, table.seen, table.attachmentCount)
      .where(sql`thread_id <> id`),
    index('messages_unseen_index').on(table.identityId, table.id).where(sql`folder = 'inbox' and not seen`),
    index('messages_otp_index').on(table.identityId, table.id).where(sql`folder = 'inbox' and has_otp`),
    index('messages_quarantine_index').on(table.id).where(sql`folder = 'quarantine'`),
  ],
);

export const NOBODY = 0;

export type Message = typeof messages.$inferSelect;
export type MailContent = typeof mailContents.$inferSelect;
