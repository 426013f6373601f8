import type { Postern } from './client.ts';
import type { Input, Schemas } from './operations.gen.ts';
import { LONGEST_REQUEST_SEC, type RequestOptions } from './transport.ts';

type Task = Schemas['Task'];

/** Only `approved` means yes. `cancelled` means that a party was deleted. */
export type Decision = 'approved' | 'rejected' | 'expired' | 'cancelled' | 'pending';

export type ApprovalRequest = Pick<Input<'createTask'>, 'from' | 'to' | 'subject' | 'body' | 'parentTaskId'> & {
  action: Schemas['Approval']['action'];
  /** One hour by default. */
  expiresInSec?: number;
};

export interface TaskWait extends RequestOptions {
  /** No limit by default. */
  timeoutSec?: number;
}

export const hasEnded = ({ state }: Task) => state === 'completed' || state === 'failed';

/** What became of an approval. Its `state` cannot say: a rejected approval is `completed` too. */
export function decisionOf(task: Task): Decision {
  // Either party can write any result into a plain task.
  if (task.kind !== 'approval') throw new TypeError(`Task ${task.id} is not an approval`);
  return (task.result as { decision: Decision } | undefined)?.decision ?? 'pending';
}

/** An approval was rejected, expired, was cancelled, or is still pending after the time you gave it. */
export class NotApprovedError extends Error {
  override readonly name = 'NotApprovedError';
  readonly decision: Decision;
  readonly task: Task;

  constructor(task: Task) {
    super(`Not approved (${decisionOf(task)}): approval ${task.id}`);
    this.decision = decisionOf(task);
    this.task = task;
  }
}

export const approvalTask = ({ action, expiresInSec = 3600, ...task }: ApprovalRequest): Input<'createTask'> => ({
  ...task,
  kind: 'approval',
  approval: { action, expiresAt: new Date(Date.now() + expiresInSec * 1000).toISOString() },
});

export async function waitForTask(client: Postern, id: string, { timeoutSec = Infinity, ...options }: TaskWait) {
  const deadline = performance.now() + timeoutSec * 1000;
  const remainingSec = () => Math.round((deadline - performance.now()) / 1000);
  for (;;) {
    const wait = remainingSec() > 0 && { wait: true, timeoutSec: Math.min(remainingSec(), LONGEST_REQUEST_SEC) };
    const task = await client.getTask({ id, ...wait }, options);
    if (hasEnded(task) || remainingSec() <= 0) return task;
  }
}
