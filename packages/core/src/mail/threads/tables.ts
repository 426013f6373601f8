import { index, integer, json, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { identities } from '../../identities/tables.ts';
import { instant, int8 } from '../../platform/columns.ts';
import { messages } from '../tables.ts';

/** Message-IDs that belong to a conversation, though the mail that bears them may come later, or never. */
export const mailReferences = pgTable(
  'mail_references',
  {
    /** `hashtextextended` of the Message-ID, seeded with the mailbox's id. */
    key: int8().primaryKey(),
    /** The newest message that named it. */
    referrer: int8()
      .notNull()
      .references(() => messages.id, { onDelete: 'cascade' }),
  },
  (table) => [index().on(table.referrer)],
);

/** How many times in a row an identity has promptly answered one correspondent. */
export const quickTurns = pgTable(
  'quick_turns',
  {
    identityId: int8()
      .notNull()
      .references(() => identities.id, { onDelete: 'cascade' }),
    correspondent: text().notNull(),
    /** The message that the last turn answered. */
    answeredId: int8().notNull(),
    turns: integer().notNull(),
    lastTurnAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.identityId, table.correspondent] }), index().on(table.lastTurnAt)],
);

/** A mail that an identity sent, by the id of its recipient's copy. It holds no address, which would outlive its owner. */
export interface Hop {
  senderId: number;
  id: number;
}

/** The mails between identities that led up to an identity's latest send, nearest first. */
export const sendChains = pgTable('send_chains', {
  identityId: int8()
    .primaryKey()
    .references(() => identities.id, { onDelete: 'cascade' }),
  hops: json().$type<Hop[]>().notNull(),
});
