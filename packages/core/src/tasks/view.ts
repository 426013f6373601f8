import type { TaskView } from './schemas.ts';
import type { Task } from './tables.ts';

export const hasLiveLease = (task: Task, now: Date) => task.claimedUntil !== null && task.claimedUntil > now;

export const resultOf = (task: Task) => task.messages.findLast((message) => message.result !== undefined)?.result;

export function approvalOf({ action, digest, expiresAt, origin, toAddress }: Task): TaskView['approval'] {
  if (!action || !digest || !expiresAt) return undefined;
  return { action, reviewer: toAddress, expiresAt: expiresAt.toISOString(), digest, ...(origin && { origin }) };
}

export function taskView(task: Task, now: Date): TaskView {
  const result = resultOf(task);
  const approval = approvalOf(task);
  return {
    id: task.id,
    from: task.fromAddress,
    to: task.toAddress,
    subject: task.subject,
    state: task.state,
    ...(result !== undefined && { result }),
    createdAt: task.createdAt.toISOString(),
    updatedAt: task.updatedAt.toISOString(),
    ...(approval && { kind: 'approval', approval }),
    ...(task.parentId && { parentTaskId: task.parentId }),
    ...(hasLiveLease(task, now) && {
      claimedUntil: task.claimedUntil?.toISOString(),
      leaseGeneration: task.leaseGeneration,
    }),
    messages: task.messages,
  };
}
