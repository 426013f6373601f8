import { z } from 'zod';
import { changeEndpoint } from '../delivery/endpoint.ts';
import { isOverlapping, sealSecret, secretOf, secretPrefix, signsOnce } from '../delivery/secrets.ts';
import type { Endpoint } from '../delivery/tables.ts';
import { idempotent } from '../operations/idempotency.ts';
import { operation } from '../operations/operation.ts';
import { timeSchema } from '../operations/schemas.ts';
import { addMs } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { ApiError } from '../platform/errors.ts';
import type { Transaction } from '../platform/transaction.ts';
import { openWebhook, precondition, spendFrom } from './access.ts';
import {
  checkRelayOnly,
  chosenSecretSchema,
  idInput,
  KEYHOLDER_ERRORS,
  NOT_FOUND,
  shownOnceSchema,
} from './schemas.ts';

const secretSchema = z.object({
  id: z.string(),
  secret: z.string(),
  secretPrefix: z.string(),
  epoch: z.int(),
  overlapUntil: timeSchema.nullable().describe('Until when the previous secret signs too.'),
});

function secretView(ctx: Context, webhook: Endpoint) {
  const secret = secretOf(ctx, webhook);
  const overlapUntil = webhook.overlapUntil?.toISOString() ?? null;
  return { id: webhook.publicId, secret, secretPrefix: secretPrefix(secret), epoch: webhook.epoch, overlapUntil };
}

export const getWebhookSecret = operation({
  id: 'getWebhookSecret',
  method: 'GET',
  path: '/v1/webhooks/:id/secret',
  summary: "Reveal a webhook's signing secret",
  access: 'identity',
  oauth: false,
  precondition,
  input: idInput,
  output: secretSchema,
  errors: { 403: KEYHOLDER_ERRORS, 404: NOT_FOUND },
  async handler(ctx, { id }, call) {
    call.headers['Cache-Control'] = 'no-store';
    return secretView(ctx, await openWebhook(ctx, call.caller, id, 'keyholder'));
  },
});

export const rotateWebhookSecret = operation({
  id: 'rotateWebhookSecret',
  method: 'POST',
  path: '/v1/webhooks/:id/rotate',
  summary: "Rotate a webhook's signing secret",
  description: 'The old secret signs too until `overlapUntil`, except in the `relay` scheme, which has one signature.',
  access: 'identity',
  oauth: false,
  idempotent: true,
  precondition,
  input: idInput.extend({
    force: z.boolean().optional().describe('Rotate although the last overlap is still open, which ends it.'),
    secret: chosenSecretSchema,
  }),
  output: secretSchema.extend({ secret: shownOnceSchema }),
  errors: { 403: KEYHOLDER_ERRORS, 404: NOT_FOUND, 409: ['rotation_window_open'], 429: ['rate_limited'] },
  async handler(ctx, input, call) {
    // Spent outside the transaction so that a refusal is not refunded; a replay is answered whatever the limit says.
    const admitted = spendFrom(ctx, 'rotate', call.caller);
    await Promise.allSettled([admitted]);

    async function rotate(tx: Transaction) {
      await admitted;
      const webhook = await openWebhook(tx, call.caller, input.id, 'keyholder');
      checkRelayOnly(webhook.format, input);
      if (isOverlapping(webhook, tx.now.getTime()) && !input.force) {
        throw new ApiError(409, 'rotation_window_open', { overlapUntil: webhook.overlapUntil?.toISOString() });
      }
      const epoch = webhook.epoch + 1;
      const overlapMs = signsOnce(webhook) ? 0 : ctx.settings.WEBHOOK_ROTATION_OVERLAP_MS;
      const rotated = await changeEndpoint(tx, webhook.id, {
        epoch,
        sealedSecret: sealSecret(ctx, { ...webhook, epoch }, input.secret),
        rotatedAt: tx.now,
        overlapUntil: overlapMs > 0 ? addMs(tx.now, overlapMs) : null,
      });
      const view = secretView(ctx, rotated);
      return { ...view, secret: view.secret as string | null };
    }
    call.headers['Cache-Control'] = 'no-store';
    return idempotent(ctx, call, ['rotateWebhookSecret', input], rotate, {
      keep: (answer) => ({ ...answer, secret: null }),
    });
  },
});
