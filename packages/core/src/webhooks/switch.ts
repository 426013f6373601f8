import { z } from 'zod';
import { cancelQueued } from '../delivery/cancel.ts';
import { changeEndpoint, DELETED, FRESH_START, isHeld } from '../delivery/endpoint.ts';
import { publishDisabled } from '../delivery/publish.ts';
import { operation } from '../operations/operation.ts';
import { ApiError } from '../platform/errors.ts';
import { transaction } from '../platform/transaction.ts';
import { openWebhook, precondition } from './access.ts';
import { queueVerification } from './ping.ts';
import { idInput, KEYHOLDER_ERRORS, NOT_FOUND, webhookSchema } from './schemas.ts';

const ok = z.literal(true);

export const deleteWebhook = operation({
  id: 'deleteWebhook',
  method: 'DELETE',
  path: '/v1/webhooks/:id',
  summary: 'Delete a webhook subscription',
  description: 'Cancels what is queued for it. A request that is already under way may still arrive.',
  access: 'identity',
  oauth: false,
  precondition,
  input: idInput,
  output: z.object({ ok }),
  errors: { 403: KEYHOLDER_ERRORS, 404: NOT_FOUND },
  async handler(ctx, { id }, { caller }) {
    await transaction(ctx, async (tx) =>
      changeEndpoint(tx, (await openWebhook(tx, caller, id, 'keyholder')).id, DELETED),
    );
    return { ok: true as const };
  },
});

export const disableWebhook = operation({
  id: 'disableWebhook',
  method: 'POST',
  path: '/v1/webhooks/:id/disable',
  summary: 'Pause a webhook subscription',
  description:
    'What is queued becomes dead letters, and later events are not queued. Both can be replayed. If its breaker has tripped, it only stops the probes.',
  access: 'identity',
  oauth: false,
  precondition,
  input: idInput,
  output: z.object({ ok, state: z.literal('disabled'), disabledReason: webhookSchema.shape.disabledReason }),
  errors: { 403: KEYHOLDER_ERRORS, 404: NOT_FOUND },
  async handler(ctx, { id }, { caller }) {
    const paused = await transaction(ctx, async (tx) => {
      const webhook = await openWebhook(tx, caller, id, 'creator');
      // The wire contract keeps a disabled subscription's state and reason, but a probe must not undo the caller's wish.
      if (isHeld(webhook)) return changeEndpoint(tx, webhook.id, { probesStopped: true, updatedAt: webhook.updatedAt });
      if (webhook.state === 'disabled') return webhook;
      const changed = await changeEndpoint(tx, webhook.id, {
        state: 'disabled',
        disabledReason: 'manual',
        resumeAt: null,
      });
      publishDisabled(tx, changed);
      return changed;
    });
    await cancelQueued(ctx, paused.id);
    return { ok: true as const, state: 'disabled' as const, disabledReason: paused.disabledReason };
  },
});

export const enableWebhook = operation({
  id: 'enableWebhook',
  method: 'POST',
  path: '/v1/webhooks/:id/enable',
  summary: 'Resume a disabled webhook subscription',
  description: 'Clears its failures and sends a ping. Deliveries that a tripped breaker held start to flow.',
  access: 'admin',
  precondition,
  input: idInput,
  output: z.object({ ok, state: z.literal('unverified') }),
  errors: { 404: NOT_FOUND, 409: ['webhook_not_disabled'] },
  handler: (ctx, { id }, { caller }) =>
    transaction(ctx, async (tx) => {
      const webhook = await openWebhook(tx, caller, id);
      if (webhook.state !== 'disabled') throw new ApiError(409, 'webhook_not_disabled');
      await queueVerification(tx, await changeEndpoint(tx, webhook.id, FRESH_START), caller);
      return { ok: true as const, state: 'unverified' as const };
    }),
});
