import type { Context } from '../platform/context.ts';
import { isDatabaseDown } from '../platform/database.ts';
import { ApiError } from '../platform/errors.ts';
import { type Transaction, transaction } from '../platform/transaction.ts';
import { type LockedTask, lockTask } from './find.ts';
import { isTerminal } from './schemas.ts';
import type { Task } from './tables.ts';

export const conflict = (code: string) => new ApiError(409, code);

export function requireOpen(task: Task): void {
  if (isTerminal(task.state)) throw conflict('task_already_terminal');
}

/** Changes one task under its lock. An unforeseen failure is the API's 502 `task_operation_failed`. */
export async function changeTask<Result>(
  ctx: Context,
  id: string,
  change: (tx: Transaction, locked: LockedTask) => Promise<Result>,
): Promise<Result> {
  try {
    return await transaction(ctx, async (tx) => change(tx, await lockTask(tx, id)));
  } catch (err) {
    if (err instanceof ApiError || isDatabaseDown(err)) throw err;
    ctx.log.error({ err, taskId: id }, 'a task operation failed');
    throw new ApiError(502, 'task_operation_failed');
  }
}
