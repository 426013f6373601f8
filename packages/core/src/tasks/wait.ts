import type { Call } from '../operations/operation.ts';
import { clampWait, waitFor } from '../operations/waiting.ts';
import type { Context } from '../platform/context.ts';
import { requireTask, taskTopic } from './find.ts';
import { isTerminal } from './schemas.ts';
import { expire, isOverdue } from './settle.ts';
import type { Task } from './tables.ts';

const LONGEST_WAIT_SEC = 600;

/** An overdue approval expires when it is read, even while no worker runs. */
export const current = async (ctx: Context, task: Task) =>
  isOverdue(task, ctx.clock.now()) ? expire(ctx, task.id) : task;

/** `waitFor`, whose `look` may also name a time to look again: no signal marks a deadline passing. */
export async function waitWithAlarm<Found>(
  ctx: Context,
  call: Call,
  topic: string,
  timeoutSec: number,
  look: (lookAgainAt: (time: Date) => void) => Promise<Found | undefined>,
): Promise<Found | undefined> {
  const alarm = `alarm:${crypto.randomUUID()}`;
  let cancel = () => {};
  function lookAgainAt(time: Date) {
    cancel();
    cancel = ctx.clock.after(time.getTime() - ctx.clock.now().getTime(), () => ctx.signals.raise([alarm]));
  }
  try {
    return await waitFor(ctx, call, { topics: [topic, alarm], timeoutSec }, () => look(lookAgainAt));
  } finally {
    cancel();
  }
}

/** The task once it ends, or as it stands when the time is up. */
export async function waitForEnd(ctx: Context, call: Call, id: string, requestedSec = LONGEST_WAIT_SEC): Promise<Task> {
  let latest: Task | undefined;
  await waitWithAlarm(ctx, call, taskTopic(id), clampWait(ctx, call, requestedSec), async (lookAgainAt) => {
    latest = await current(ctx, await requireTask(ctx.sql, id));
    if (latest.expiresAt) lookAgainAt(latest.expiresAt);
    return isTerminal(latest.state) || undefined;
  });
  return latest as Task;
}
