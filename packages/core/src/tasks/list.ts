import { z } from 'zod';
import { openMailbox } from '../access/mailbox.ts';
import { addressSchema } from '../identities/address.ts';
import { operation } from '../operations/operation.ts';
import { cursorSchema, limitSchema } from '../operations/schemas.ts';
import type { Context } from '../platform/context.ts';
import { decodeCursor, encodeCursor, pageOf, positionBefore } from '../platform/cursor.ts';
import type { Fragment, Sql } from '../platform/database.ts';
import { notFound } from '../platform/errors.ts';
import { withHistory } from './find.ts';
import { mayRead, OTHER_ADDRESS, participantRequired } from './parties.ts';
import {
  stateSchema,
  TASK_KINDS,
  TASK_STATES,
  type TaskKind,
  type TaskState,
  taskIdSchema,
  taskSchema,
} from './schemas.ts';
import { expire, isOverdue } from './settle.ts';
import type { Task } from './tables.ts';
import { taskView } from './view.ts';

type Listed = Task & { seq: number };

interface ListQuery {
  partyId?: number;
  state?: TaskState;
  kind?: TaskKind;
  before?: [updatedAt: number, seq: number];
  /** Null is no limit. */
  limit: number | null;
}

const MAX_LIMIT = 200;
const DEFAULT_LIMIT = 50;
const END_OF_TIME = Date.UTC(9999, 0);

/** Reads the top of one index range for each side, state and kind, so the cost follows the page and not the table. */
function selectNewest(sql: Sql, { partyId, state, kind, before = [END_OF_TIME, 0], limit }: ListQuery) {
  const updatedBefore = new Date(Math.max(0, Math.min(before[0], END_OF_TIME)));
  const range = (side: Fragment) => sql`(
    select id, updated_at, seq from tasks
    where ${side} and state = states.state and kind = kinds.kind and (updated_at, seq) < (${updatedBefore}, ${before[1]})
    order by updated_at desc, seq desc limit ${limit})`;
  const ranges =
    partyId === undefined
      ? range(sql`true`)
      : sql`(${range(sql`from_id = ${partyId}`)} union all ${range(sql`to_id = ${partyId}`)})`;
  return sql<Listed[]>`
    select ${withHistory(sql)} from tasks where id = any(array(
      select id
      from unnest(${state ? [state] : [...TASK_STATES]}::text[]) as states (state),
        unnest(${kind ? [kind] : [...TASK_KINDS]}::text[]) as kinds (kind),
        lateral ${ranges} as newest
      order by updated_at desc, seq desc limit ${limit}))
    order by updated_at desc, seq desc`;
}

/** Lists again if it met approvals that no worker has expired yet. A long backlog is left to the worker. */
async function upToDate(ctx: Context, list: () => PromiseLike<Listed[]>): Promise<Listed[]> {
  const rows = await list();
  const overdue = rows.filter((task) => isOverdue(task, ctx.clock.now())).slice(0, MAX_LIMIT);
  for (const { id } of overdue) {
    await expire(ctx, id).catch((err) => ctx.log.warn({ err, taskId: id }, 'could not expire an approval'));
  }
  return overdue.length > 0 ? list() : rows;
}

export const listTasks = operation({
  id: 'listTasks',
  method: 'GET',
  path: '/v1/tasks',
  summary: 'List tasks',
  description: 'Newest update first. An identity sees those it takes part in. Without `limit` the list is whole.',
  access: 'identity',
  input: z.strictObject({
    state: stateSchema.optional(),
    kind: z.enum(TASK_KINDS).optional(),
    address: addressSchema.optional().describe('For an admin key: only the tasks that this identity takes part in.'),
    limit: z.int().min(1).max(MAX_LIMIT).optional().describe('Most tasks to return.'),
    cursor: cursorSchema.optional(),
  }),
  output: z.object({
    tasks: z.array(taskSchema),
    nextCursor: z.string().nullable().optional().describe('Present with `limit`; null on the last page.'),
  }),
  errors: { 400: ['invalid_cursor'], 403: [OTHER_ADDRESS], 404: ['not_found'] },
  async handler(ctx, { state, kind, address, cursor, limit = cursor ? DEFAULT_LIMIT : undefined }, { caller }) {
    const own = caller.kind === 'identity' ? caller.identity : undefined;
    const partyId = (address ? await openMailbox(ctx, caller, address, 'own') : own)?.id;
    const scope = `tasks ${partyId} ${state} ${kind}`;
    const before = cursor === undefined ? undefined : decodeCursor(scope, cursor);
    const rows = await upToDate(ctx, () =>
      selectNewest(ctx.sql, { partyId, state, kind, before, limit: limit ? limit + 1 : null }),
    );
    const now = ctx.clock.now();
    const page = pageOf(rows, limit ?? rows.length, (last) => encodeCursor(scope, last.updatedAt.getTime(), last.seq));
    return { tasks: page.items.map((task) => taskView(task, now)), ...(limit && { nextCursor: page.nextCursor }) };
  },
});

export const listTaskChildren = operation({
  id: 'listTaskChildren',
  method: 'GET',
  path: '/v1/tasks/:id/children',
  summary: 'List the children of a task',
  description: 'Newest first, and only those that the caller may read.',
  access: 'identity',
  input: z.strictObject({
    id: taskIdSchema,
    limit: limitSchema(DEFAULT_LIMIT, MAX_LIMIT),
    cursor: cursorSchema.optional(),
  }),
  output: z.object({ children: z.array(taskSchema), nextCursor: z.string().nullable() }),
  errors: { 400: ['invalid_cursor'], 403: ['forbidden: task participant required'], 404: ['not_found'] },
  async handler(ctx, { id, limit, cursor }, { caller }) {
    const { sql, clock } = ctx;
    const [parent] = await sql<Pick<Task, 'fromId' | 'toId'>[]>`select from_id, to_id from tasks where id = ${id}`;
    if (!parent) throw notFound();
    if (!mayRead(parent, caller)) throw participantRequired();

    const readerId = caller.kind === 'identity' ? caller.identity.id : undefined;
    const scope = `task children ${id} ${readerId}`;
    const before = positionBefore(scope, cursor);
    const rows = await upToDate(
      ctx,
      () => sql<Listed[]>`
      select ${withHistory(sql)} from tasks
      where parent_id = ${id} and seq < ${before} and ${readerId === undefined ? sql`true` : sql`${readerId} in (from_id, to_id)`}
      order by seq desc limit ${limit + 1}`,
    );
    const { items, nextCursor } = pageOf(rows, limit, (last) => encodeCursor(scope, last.seq));
    return { children: items.map((task) => taskView(task, clock.now())), nextCursor };
  },
});
