import { isLive } from '../identities/find.ts';
import type { Identity } from '../identities/tables.ts';
import type { Fragment, Sql } from '../platform/database.ts';
import { notFound } from '../platform/errors.ts';
import type { Transaction } from '../platform/transaction.ts';
import type { Task } from './tables.ts';

export const taskTopic = (id: string) => `task:${id}`;

/** Signalled when one of this recipient's tasks may have become claimable. */
export const queueTopic = (identityId: number) => `tasks:${identityId}`;

/** The select list of a `Task`. */
export const withHistory = (sql: Sql): Fragment => sql`
  tasks.*, (select json_agg(message order by position) from task_steps where task_id = tasks.id) as messages`;

const selectTask = (sql: Sql, id: string) => sql<Task[]>`select ${withHistory(sql)} from tasks where id = ${id}`;

export async function requireTask(sql: Sql, id: string): Promise<Task> {
  const [task] = await selectTask(sql, id);
  if (!task) throw notFound();
  return task;
}

/** A task under its lock, with those of its parties that still exist. */
export interface LockedTask {
  task: Task;
  parties: Identity[];
}

/**
 * Every change starts here. The parties are held first, as deleting one does, so the two cannot deadlock. The task
 * is read by a statement of its own, whose snapshot holds the steps of whoever had the lock before.
 */
export async function lockTask({ sql, now }: Transaction, id: string): Promise<LockedTask> {
  const [parties, , [task]] = await sql.batch([
    sql<Identity[]>`
      select identities.* from tasks join identities on identities.id in (from_id, to_id)
      where tasks.id = ${id} and ${isLive(sql, now)} for key share of identities`,
    sql`select from tasks where id = ${id} for no key update`,
    selectTask(sql, id),
  ]);
  if (!task) throw notFound();
  return { task, parties };
}
