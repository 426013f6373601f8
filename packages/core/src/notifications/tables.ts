import { sql } from 'drizzle-orm';
import { boolean, index, pgTable, smallint, text } from 'drizzle-orm/pg-core';
import { identities } from '../identities/tables.ts';
import { instant, int8 } from '../platform/columns.ts';

export const HUMAN_TOPICS = ['user-alerts', 'user-low'] as const;
export type HumanTopic = (typeof HUMAN_TOPICS)[number];

/** The history of every route, and the outbox of pushes. A row has either a `topic` or an `identityId`. */
export const notifications = pgTable(
  'notifications',
  {
    id: int8().primaryKey().generatedAlwaysAsIdentity(),
    topic: text().$type<HumanTopic>(),
    identityId: int8().references(() => identities.id, { onDelete: 'cascade' }),
    createdAt: instant().notNull(),
    title: text().notNull(),
    message: text().notNull(),
    priority: smallint().notNull(),
    tags: text().array().notNull(),
    /** Anyone can send mail, so its alerts queue behind those that agents and admins ask for. */
    aboutMail: boolean().notNull(),
    /** When a worker may next take the push. Null once ntfy has it, or when none is owed. */
    pushDueAt: instant(),
    pushedParts: smallint().notNull().default(0),
  },
  (table) => [
    index().on(table.topic, table.createdAt, table.id).where(sql`topic is not null`),
    index().on(table.identityId, table.createdAt, table.id).where(sql`identity_id is not null`),
    index().on(table.aboutMail, table.priority.desc().nullsFirst(), table.id).where(sql`push_due_at is not null`),
  ],
);

export type Notification = typeof notifications.$inferSelect;

/** A phone's ntfy account. Its password is never stored. */
export const notifyDevices = pgTable('notify_devices', {
  id: text().primaryKey(),
  username: text().notNull(),
  displayName: text(),
  createdAt: instant().notNull(),
});

export type Device = typeof notifyDevices.$inferSelect;
