import { z } from 'zod';
import { addressSchema } from '../identities/address.ts';
import { requireMayContact, requireMayHear } from '../mail/policy/rules.ts';
import { idempotent } from '../operations/idempotency.ts';
import { operation } from '../operations/operation.ts';
import { lineSchema, timeInputSchema } from '../operations/schemas.ts';
import type { Context } from '../platform/context.ts';
import { ApiError, invalidRequest } from '../platform/errors.ts';
import { spend } from '../platform/rate-limit.ts';
import { creationRate } from './limits.ts';
import { checkActionDepth, holdParties, openTask } from './open.ts';
import { actorAddress, FROM_REQUIRED, OTHER_ADDRESS, POLICY_REFUSALS } from './parties.ts';
import {
  actionSchema,
  actorSchema,
  bodySchema,
  MAX_REQUEST_BYTES,
  TASK_KINDS,
  taskIdSchema,
  taskSchema,
  waitFields,
} from './schemas.ts';
import { taskView } from './view.ts';
import { waitForEnd } from './wait.ts';

const input = z.strictObject({
  from: actorSchema,
  to: addressSchema.describe('Another identity on this server. It is the reviewer of an approval.'),
  subject: lineSchema.min(1).max(998),
  body: bodySchema.optional().describe('Plain-text instructions. Required unless `kind` is `approval`.'),
  kind: z.enum(TASK_KINDS).optional(),
  approval: z
    .strictObject({
      action: actionSchema.describe('At most 65,536 bytes of JSON, 10 levels deep.'),
      expiresAt: timeInputSchema.describe('With Z or an offset, at most 30 days ahead.'),
    })
    .optional()
    .describe('Required when `kind` is `approval`.'),
  parentTaskId: taskIdSchema.optional().describe('A task that the creator takes part in.'),
  ...waitFields,
});

function checkKind({ kind, approval, body }: z.output<typeof input>): void {
  if (kind === 'approval') {
    if (!approval) throw invalidRequest('approval', 'is required when kind is "approval"');
  } else if (approval) throw invalidRequest('kind', 'must be "approval" when approval is given');
  else if (body === undefined) throw invalidRequest('body', 'is required unless kind is "approval"');
}

/** The task exists by now, and the caller must learn that, or it would create a second one. */
function waitFailure(ctx: Context, err: unknown, taskId: string): ApiError {
  const created = { taskId, created: true };
  if (err instanceof ApiError && err.status < 500) {
    return new ApiError(err.status, err.message, { ...err.fields, ...created });
  }
  ctx.log.warn({ err, taskId }, 'the wait for a new task failed');
  return new ApiError(502, 'wait_failed', created);
}

export const createTask = operation({
  id: 'createTask',
  method: 'POST',
  path: '/v1/tasks',
  summary: 'Create a task or ask for an approval',
  description:
    'A rejected approval is `completed` too: act only when `result.decision` is `approved`. ' +
    'An error that carries `taskId` means that the task exists and only the wait failed.',
  access: 'identity',
  idempotent: true,
  maxBodyBytes: MAX_REQUEST_BYTES,
  input,
  output: taskSchema,
  statuses: [201],
  errors: {
    400: [
      FROM_REQUIRED,
      'invalid_request: task participants must differ',
      'approval_expiry_too_far',
      'approval_action_too_large',
      'approval_action_too_deep',
    ],
    403: [
      OTHER_ADDRESS,
      'forbidden: task participants must be known identities',
      'forbidden: task participant required',
      ...POLICY_REFUSALS,
      "forbidden: your policy does not admit the recipient's answer",
    ],
    404: ['not_found'],
    409: ['task_parent_invalid'],
    429: ['rate_limited', 'too_many_waits'],
    502: ['wait_failed'],
  },
  screen: (given) => checkActionDepth((given as { approval?: { action?: unknown } } | null)?.approval?.action),
  async handler(ctx, { wait, timeoutSec, ...given }, call) {
    checkKind(given);
    const draft = { ...given, from: actorAddress(call.caller, given.from) };
    const created = await idempotent(ctx, call, ['createTask', draft], async (tx) => {
      const parties = await holdParties(tx, draft);
      await Promise.all([
        requireMayContact(tx.sql, ...parties),
        // An approval needs no words back: a bare decision always passes.
        draft.approval ? undefined : requireMayHear(tx.sql, ...parties),
      ]);
      const rate = creationRate(ctx, parties[0].id);
      await spend(tx, rate, { limit: rate.limit });
      return taskView(await openTask(tx, parties, draft), tx.now);
    });
    if (!wait) return created;
    try {
      return taskView(await waitForEnd(ctx, call, created.id, timeoutSec), ctx.clock.now());
    } catch (error) {
      throw waitFailure(ctx, error, created.id);
    }
  },
});
