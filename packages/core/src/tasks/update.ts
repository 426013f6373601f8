import { z } from 'zod';
import { operation } from '../operations/operation.ts';
import { ApiError, invalidRequest } from '../platform/errors.ts';
import { spend } from '../platform/rate-limit.ts';
import { changeTask, conflict, requireOpen } from './change.ts';
import { jsonBytes, nestsDeeperThan } from './json-value.ts';
import { requireLeaseForUpdate } from './lease.ts';
import { HISTORY_LIMITS, hasRoom, updateRate } from './limits.ts';
import {
  actorAddress,
  FROM_REQUIRED,
  OTHER_ADDRESS,
  POLICY_REFUSALS,
  participantRequired,
  partyAt,
  requireMaySpeak,
} from './parties.ts';
import { advance } from './record-step.ts';
import {
  actorSchema,
  bodySchema,
  isTerminal,
  leaseTokenSchema,
  MAX_REQUEST_BYTES,
  stateSchema,
  taskIdSchema,
  taskSchema,
} from './schemas.ts';
import { taskView } from './view.ts';

const MAX_RESULT_BYTES = 1024 * 1024;
const MAX_RESULT_DEPTH = 32;

function checkResult(result: unknown): void {
  if (nestsDeeperThan(result, MAX_RESULT_DEPTH)) {
    throw invalidRequest('result', `must not nest deeper than ${MAX_RESULT_DEPTH} levels`);
  }
  if (jsonBytes(result) > MAX_RESULT_BYTES) {
    throw invalidRequest(
      'result',
      `must not exceed ${MAX_RESULT_BYTES} bytes of JSON; send large output as a transfer`,
    );
  }
}

export const updateTask = operation({
  id: 'updateTask',
  method: 'POST',
  path: '/v1/tasks/:id/state',
  summary: 'Advance a task',
  description: 'Either party may. `completed` and `failed` are final. An approval takes a decision instead.',
  access: 'identity',
  maxBodyBytes: MAX_REQUEST_BYTES,
  input: z.strictObject({
    id: taskIdSchema,
    from: actorSchema,
    state: stateSchema,
    body: bodySchema.optional().describe('A plain-text update.'),
    result: z.unknown().optional().describe('Any JSON, up to 1 MiB and 32 levels deep.'),
    leaseToken: leaseTokenSchema.optional().describe('The recipient needs it while a lease is live.'),
  }),
  output: taskSchema,
  errors: {
    400: [FROM_REQUIRED],
    403: [OTHER_ADDRESS, 'forbidden: task participant required', ...POLICY_REFUSALS],
    404: ['not_found'],
    409: ['approval_decision_required', 'task_already_terminal', 'task_lease_required', 'task_history_full'],
    429: ['rate_limited'],
    502: ['task_operation_failed'],
  },
  handler(ctx, { id, state, body = '', result, leaseToken, ...given }, { caller }) {
    const from = actorAddress(caller, given.from);
    checkResult(result);
    return changeTask(ctx, id, async (tx, locked) => {
      const { task } = locked;
      const actor = partyAt(locked, from);
      if (!actor) throw participantRequired();
      if (task.kind === 'approval') throw conflict('approval_decision_required');
      requireOpen(task);
      if (actor.id === task.toId) requireLeaseForUpdate(tx, task, leaseToken);
      if (body || result !== undefined) await requireMaySpeak(tx, locked, from);
      // Ending a task is always possible: it happens once, so it cannot loop.
      if (!isTerminal(state)) {
        if (!hasRoom(task)) throw new ApiError(409, 'task_history_full', HISTORY_LIMITS);
        const rate = updateRate(ctx, actor.id);
        await spend(tx, rate, { limit: rate.limit });
      }
      return taskView(await advance(tx, locked, { from, state, body, result }), tx.now);
    });
  },
});
