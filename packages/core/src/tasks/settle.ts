import type { Chore } from '../platform/chores.ts';
import { addMs, MINUTE, SECOND } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { type Transaction, transaction } from '../platform/transaction.ts';
import { APPROVAL_HANDLERS } from './approval-handlers.ts';
import { type LockedTask, lockTask } from './find.ts';
import { EXPIRY_CHORE } from './open.ts';
import type { Decision } from './outcome.ts';
import { advance, type Move } from './record-step.ts';
import { isTerminal } from './schemas.ts';
import type { Task } from './tables.ts';

const RETRY_MS = 5 * SECOND;

/** The one way an approval ends. `details` join the decision and the digest in its result. */
export async function settleApproval(
  tx: Transaction,
  locked: LockedTask,
  decision: Decision,
  { details, ...move }: Pick<Move, 'from' | 'body'> & { details: object },
): Promise<Task> {
  const state = decision === 'approved' || decision === 'rejected' ? 'completed' : 'failed';
  const result = { decision, digest: locked.task.digest, ...details };
  const task = await advance(tx, locked, { ...move, state, result });
  if (task.origin) await APPROVAL_HANDLERS[task.origin]?.(tx, task, decision);
  return task;
}

export const isOverdue = (task: Task, now: Date) =>
  task.expiresAt !== null && task.expiresAt <= now && !isTerminal(task.state);

export async function expireIfOverdue(tx: Transaction, locked: LockedTask): Promise<Task> {
  if (!isOverdue(locked.task, tx.now)) return locked.task;
  return settleApproval(tx, locked, 'expired', {
    from: locked.task.toAddress,
    body: 'The approval expired without a decision.',
    details: { expiredAt: tx.now.toISOString() },
  });
}

export const expire = (ctx: Context, id: string) =>
  transaction(ctx, async (tx) => expireIfOverdue(tx, await lockTask(tx, id)));

export const expireApprovals: Chore = {
  name: EXPIRY_CHORE,
  everyMs: () => MINUTE,
  async run(ctx, stopping) {
    // One that cannot be settled must not hold up the rest.
    const failed: string[] = [];
    while (!stopping.aborted) {
      const [next] = await ctx.sql<{ id: string; expiresAt: Date }[]>`
        select id, expires_at from tasks
        where kind = 'approval' and state = 'input-required' and id <> all(${failed}::uuid[])
        order by expires_at limit 1`;
      const now = ctx.clock.now();
      if (!next || next.expiresAt > now) {
        const retryAt = addMs(now, RETRY_MS);
        return failed.length > 0 && !(next && next.expiresAt < retryAt) ? retryAt : next?.expiresAt;
      }
      await expire(ctx, next.id).catch((err) => {
        ctx.log.warn({ err, taskId: next.id }, 'could not expire an approval');
        failed.push(next.id);
      });
    }
    return null;
  },
};
