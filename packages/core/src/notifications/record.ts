import { wakeChore } from '../platform/chores.ts';
import { json, type Query } from '../platform/database.ts';
import type { Purge } from '../platform/retention.ts';
import type { Transaction } from '../platform/transaction.ts';
import type { HumanTopic } from './tables.ts';

export const PUSH_CHORE = 'push-notifications';

/** ntfy's priorities. */
export const PRIORITIES = { urgent: 5, normal: 3, low: 1 } as const;
export type Level = keyof typeof PRIORITIES;

export interface NewNotification {
  /** The human, or an identity's route. */
  to: 'user' | { id: number };
  title: string;
  message: string;
  level: Level;
  tags: string[];
  aboutMail?: boolean;
  /** ntfy has it already. */
  pushed?: boolean;
}

const topicFor = (level: Level): HumanTopic => (level === 'low' ? 'user-low' : 'user-alerts');

const insertNotifications = ({ sql, now }: Transaction, rows: object[]): Query[] => [
  sql`
    insert into notifications (topic, identity_id, created_at, title, message, priority, tags, about_mail, push_due_at)
    select topic, identity_id, ${now}, title, message, priority, tags, about_mail, case when push then ${now}::timestamptz end
    from json_to_recordset(${json(rows)}) as notification (topic text, identity_id int8, title text, message text,
      priority int2, tags text[], about_mail bool, push bool)`,
];

/** Adds to a route's history when the transaction commits, and owes ntfy a push when the route is the human's. */
export function recordNotification(tx: Transaction, notification: NewNotification): void {
  const { to, title, message, level, tags, aboutMail = false, pushed = false } = notification;
  const push = to === 'user' && !pushed && tx.ctx.settings.NTFY_ENABLED;
  const route = to === 'user' ? { topic: topicFor(level) } : { identity_id: to.id };
  const priority = PRIORITIES[level];
  tx.collect(insertNotifications, { title, message, priority, tags, about_mail: aboutMail, push, ...route });
  if (push) wakeChore(tx, PUSH_CHORE);
}

export const purgeNotifications: Purge = async ({ sql }, cutoff, limit) => {
  const deleted = await sql`
    delete from notifications
    where id = any(array(select id from notifications order by id limit ${limit})) and created_at < ${cutoff}`;
  return deleted.count;
};
