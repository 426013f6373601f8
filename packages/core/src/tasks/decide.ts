import { z } from 'zod';
import { operation } from '../operations/operation.ts';
import { forbidden, notFound } from '../platform/errors.ts';
import { changeTask, conflict } from './change.ts';
import { decisionOf } from './outcome.ts';
import {
  actorAddress,
  FROM_REQUIRED,
  mayRead,
  OTHER_ADDRESS,
  POLICY_REFUSALS,
  partyAt,
  requireMaySpeak,
} from './parties.ts';
import { actorSchema, isTerminal, taskIdSchema, taskSchema } from './schemas.ts';
import { expireIfOverdue, settleApproval } from './settle.ts';
import { resultOf, taskView } from './view.ts';

export const decideTask = operation({
  id: 'decideTask',
  method: 'POST',
  path: '/v1/tasks/:id/decision',
  summary: 'Approve or reject an approval',
  description: 'Only the reviewer may. Either decision makes the task `completed`; `result.decision` tells which.',
  access: 'identity',
  input: z.strictObject({
    id: taskIdSchema,
    from: actorSchema,
    decision: z.enum(['approved', 'rejected']),
    digest: z
      .string()
      .regex(/^[0-9a-fA-F]{64}$/, 'must be 64 hex digits')
      .toLowerCase()
      .optional()
      .describe('The digest that the reviewer saw. The decision is refused if the approval has another.'),
    body: z.string().max(8000).optional().describe('The reason, for the requester.'),
  }),
  output: taskSchema,
  errors: {
    400: [FROM_REQUIRED],
    403: [OTHER_ADDRESS, 'forbidden: approval reviewer required', ...POLICY_REFUSALS],
    404: ['not_found'],
    409: ['not_approval_task', 'task_expired', 'task_already_decided', 'approval_digest_mismatch'],
    502: ['task_operation_failed'],
  },
  async handler(ctx, { id, decision, digest, body, ...given }, { caller }) {
    const from = actorAddress(caller, given.from);
    const task = await changeTask(ctx, id, async (tx, locked) => {
      if (!mayRead(locked.task, caller)) throw notFound();
      if (locked.task.kind !== 'approval') throw conflict('not_approval_task');
      if (partyAt(locked, from)?.id !== locked.task.toId) throw forbidden('approval reviewer required');
      const standing = await expireIfOverdue(tx, locked);
      // Refused below, once the expiry is committed.
      if (decisionOf(resultOf(standing)) === 'expired') return undefined;
      if (isTerminal(standing.state)) throw conflict('task_already_decided');
      if (digest !== undefined && digest !== standing.digest) throw conflict('approval_digest_mismatch');
      if (body) await requireMaySpeak(tx, locked, from);
      return settleApproval(tx, locked, decision, {
        from,
        body: body || `The request was ${decision}.`,
        details: { reviewer: from, decidedAt: tx.now.toISOString() },
      });
    });
    if (!task) throw conflict('task_expired');
    return taskView(task, ctx.clock.now());
  },
});
