import { sql } from 'drizzle-orm';
import { index, integer, json, pgTable, primaryKey, smallint, text, uuid } from 'drizzle-orm/pg-core';
import { instant, int8 } from '../platform/columns.ts';
import type { Action, TaskKind, TaskMessage, TaskState } from './schemas.ts';

/** The parties have no foreign keys: a task outlives them, and their ids are never reused. */
export const tasks = pgTable(
  'tasks',
  {
    id: uuid().primaryKey(),
    /** Creation order, which also breaks ties between equal times. */
    seq: int8().notNull().generatedAlwaysAsIdentity(),
    fromId: int8().notNull(),
    toId: int8().notNull(),
    fromAddress: text().notNull(),
    toAddress: text().notNull(),
    kind: text().$type<TaskKind>().notNull(),
    state: text().$type<TaskState>().notNull(),
    subject: text().notNull(),
    createdAt: instant().notNull(),
    updatedAt: instant().notNull(),
    parentId: uuid(),
    ancestors: smallint().notNull(),

    action: json().$type<Action>(),
    digest: text(),
    expiresAt: instant(),
    /** The feature that asked for this approval. No request can set it. */
    origin: text(),

    /** 0 until the first claim. */
    leaseGeneration: integer().notNull().default(0),
    /** Kept after a release, so that the release can be repeated. */
    leaseTokenHash: text(),
    firstClaimedAt: instant(),
    claimedAt: instant(),
    /** Null once the lease is released or voided. */
    claimedUntil: instant(),
  },
  (table) => [
    // A list merges one short range for each state and kind, so three indexes serve every filter.
    index('tasks_sent').on(table.fromId, table.state, table.kind, table.updatedAt, table.seq),
    index('tasks_received').on(table.toId, table.state, table.kind, table.updatedAt, table.seq),
    index('tasks_board').on(table.state, table.kind, table.updatedAt, table.seq),
    index('tasks_children').on(table.parentId, table.seq).where(sql`parent_id is not null`),
    index('tasks_expiring').on(table.expiresAt).where(sql`kind = 'approval' and state = 'input-required'`),
    index('tasks_queued')
      .on(table.toId, table.seq)
      .where(sql`state = 'submitted' or (state = 'working' and lease_generation > 0)`),
  ],
);

/** A task's history. Steps never change, so each is stored as it is shown. */
export const taskSteps = pgTable(
  'task_steps',
  {
    taskId: uuid().notNull(),
    position: integer().notNull(),
    message: json().$type<TaskMessage>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.taskId, table.position] })],
);

/** Deleted identities whose open tasks the worker has yet to fail. */
export const departedParties = pgTable('departed_parties', { id: int8().primaryKey(), address: text().notNull() });

export type Task = Omit<typeof tasks.$inferSelect, 'seq'> & { messages: TaskMessage[] };
