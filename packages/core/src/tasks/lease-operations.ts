import { z } from 'zod';
import type { Caller } from '../identities/caller.ts';
import { operation } from '../operations/operation.ts';
import { timeSchema } from '../operations/schemas.ts';
import type { Context } from '../platform/context.ts';
import { forbidden } from '../platform/errors.ts';
import type { Transaction } from '../platform/transaction.ts';
import { changeTask, conflict } from './change.ts';
import type { LockedTask } from './find.ts';
import { claim, release, renew, voidLease } from './lease.ts';
import { actorAddress, FROM_REQUIRED, OTHER_ADDRESS, POLICY_REFUSALS, partyAt } from './parties.ts';
import { actorSchema, leaseTokenSchema, taskIdSchema, taskSchema } from './schemas.ts';
import { taskView } from './view.ts';

export const leaseSecSchema = z.int().min(30).max(3600).default(300).describe('How long the lease lasts from now.');

export const claimSchema = z
  .object({
    task: taskSchema,
    leaseToken: z.string().describe('Shown once. Updates, renewals and the release need it.'),
    claimedUntil: timeSchema,
    leaseGeneration: z.int(),
  })
  .meta({ id: 'TaskClaim' });

export function requireLeases(ctx: Context): void {
  if (!ctx.settings.TASK_LEASES_ENABLED) throw conflict('task_leases_disabled');
}

const leaseErrors = (...conflicts: string[]) => ({
  400: [FROM_REQUIRED],
  403: [OTHER_ADDRESS, 'forbidden: task recipient required', ...POLICY_REFUSALS],
  404: ['not_found'],
  409: ['task_leases_disabled', ...conflicts],
  502: ['task_operation_failed'],
});

function asRecipient<Result>(
  ctx: Context,
  caller: Caller,
  { id, from }: { id: string; from?: string },
  change: (tx: Transaction, locked: LockedTask) => Result | Promise<Result>,
): Promise<Result> {
  const address = actorAddress(caller, from);
  return changeTask(ctx, id, async (tx, locked) => {
    if (partyAt(locked, address)?.id !== locked.task.toId) throw forbidden('task recipient required');
    return change(tx, locked);
  });
}

export const claimTask = operation({
  id: 'claimTask',
  method: 'POST',
  path: '/v1/tasks/:id/claim',
  summary: 'Claim a task',
  description: 'Takes a lease on a `submitted` task, or on a `working` one whose lease expired or was released.',
  access: 'identity',
  precondition: requireLeases,
  input: z.strictObject({ id: taskIdSchema, from: actorSchema, leaseSec: leaseSecSchema }),
  output: claimSchema,
  errors: leaseErrors('lease_already_claimed', 'task_not_claimable', 'lease_task_cap_exhausted'),
  handler: (ctx, input, { caller }) =>
    asRecipient(ctx, caller, input, (tx, locked) => claim(tx, locked, input.leaseSec)),
});

const heldLeaseInput = z.strictObject({ id: taskIdSchema, from: actorSchema, leaseToken: leaseTokenSchema });

export const renewTaskLease = operation({
  id: 'renewTaskLease',
  method: 'POST',
  path: '/v1/tasks/:id/lease',
  summary: 'Renew a lease',
  description: 'Never shortens it. One lease lasts at most 24 hours, and all of a task’s end 7 days after the first.',
  access: 'identity',
  precondition: requireLeases,
  input: heldLeaseInput.extend({ leaseSec: leaseSecSchema }),
  output: taskSchema,
  errors: leaseErrors('stale_lease', 'task_already_terminal', 'lease_tenure_exhausted', 'lease_task_cap_exhausted'),
  handler: (ctx, input, { caller }) =>
    asRecipient(ctx, caller, input, (tx, { task }) =>
      taskView(renew(tx, task, input.leaseToken, input.leaseSec), tx.now),
    ),
});

export const releaseTask = operation({
  id: 'releaseTask',
  method: 'POST',
  path: '/v1/tasks/:id/release',
  summary: 'Release a lease',
  description: 'Another worker can claim the task at once. Repeating a release changes nothing.',
  access: 'identity',
  precondition: requireLeases,
  input: heldLeaseInput.extend({
    reason: z.string().max(8000).optional().describe('Why; it is added to the history and mailed to the requester.'),
  }),
  output: taskSchema,
  errors: leaseErrors('stale_lease', 'task_already_terminal'),
  handler: (ctx, input, { caller }) =>
    asRecipient(ctx, caller, input, async (tx, locked) =>
      taskView(await release(tx, locked, input.leaseToken, input.reason), tx.now),
    ),
});

export const claimLostTask = operation({
  id: 'claimLostTask',
  method: 'POST',
  path: '/v1/tasks/:id/claim-lost',
  summary: 'Void the lease of a stuck worker',
  description: 'The claim must be at least two hours old.',
  access: 'admin',
  precondition: requireLeases,
  input: z.strictObject({ id: taskIdSchema }),
  output: taskSchema,
  errors: {
    404: ['not_found'],
    409: ['task_leases_disabled', 'task_not_claimable', 'lease_claim_lost_too_early'],
    502: ['task_operation_failed'],
  },
  handler: (ctx, { id }) => changeTask(ctx, id, async (tx, { task }) => taskView(voidLease(tx, task), tx.now)),
});
