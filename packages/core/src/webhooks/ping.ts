import { z } from 'zod';
import { publicDeliveryId } from '../delivery/delivery-id.ts';
import { OUTCOMES } from '../delivery/outcome.ts';
import { webhookRate } from '../delivery/rates.ts';
import { PING, pingTopic, sendTo } from '../delivery/send-to.ts';
import type { Attempt, Endpoint } from '../delivery/tables.ts';
import { type Caller, callerKey } from '../identities/caller.ts';
import { operation } from '../operations/operation.ts';
import { waitFor } from '../operations/waiting.ts';
import { addMs } from '../platform/clock.ts';
import { trySpend } from '../platform/rate-limit.ts';
import { type Transaction, transaction } from '../platform/transaction.ts';
import { openWebhook, precondition, requireNotDisabled, spendFrom } from './access.ts';
import { idInput, NOT_FOUND, OWNER_ERRORS } from './schemas.ts';

const ping = (webhook: Endpoint, trigger: 'creation' | 'test') =>
  ({ type: PING, data: { object: 'webhook', webhookId: webhook.publicId, trigger } }) as const;

/** Queues the ping that verifies a new, moved or resumed subscription. A full bucket gets one more look, later. */
export async function queueVerification(tx: Transaction, webhook: Endpoint, caller: Caller): Promise<void> {
  const { settings } = tx.ctx;
  const pingBucket = callerKey(caller);
  const isFull = (await trySpend(tx, webhookRate(settings, 'ping', pingBucket))) > 0;
  const later = isFull && { pingBucket, dueAt: addMs(tx.now, settings.WEBHOOK_POOL_RETRY_MS) };
  await sendTo(tx, webhook.id, { ...ping(webhook, 'creation'), ...later });
}

export const testWebhook = operation({
  id: 'testWebhook',
  method: 'POST',
  path: '/v1/webhooks/:id/test',
  summary: 'Send a test ping',
  description: 'Sends `webhook.ping` ahead of any backlog and answers with the result of its first attempt.',
  access: 'identity',
  oauth: false,
  precondition,
  input: idInput,
  output: z.object({
    deliveryId: z.string(),
    outcome: z.enum([...OUTCOMES, 'pending']).describe('`pending` when no worker got to it in time; it is still sent.'),
    status: z.int().nullable(),
    reason: z.string().nullable(),
  }),
  errors: { 403: OWNER_ERRORS, 404: NOT_FOUND, 409: ['webhook_disabled'], 429: ['rate_limited'] },
  async handler(ctx, { id }, call) {
    const webhook = await openWebhook(ctx, call.caller, id);
    requireNotDisabled(webhook);
    await spendFrom(ctx, 'ping', call.caller);
    const { eventId, deliveryId } = await transaction(ctx, (tx) => sendTo(tx, webhook.id, ping(webhook, 'test')));
    // The ping may have to wait for one request that is already in flight.
    const timeoutSec = (2 * ctx.settings.WEBHOOK_DELIVERY_TIMEOUT_MS) / 1000 + 5;
    const topics = [pingTopic(eventId)];
    const attempt = await waitFor(
      ctx,
      call,
      { topics, timeoutSec: Math.min(timeoutSec, call.maxWaitSec ?? timeoutSec) },
      async () => {
        const logged = await ctx.sql<Attempt[]>`select * from attempts where delivery_id = ${deliveryId} order by id`;
        // Pausing the subscription meanwhile logs a cancellation too; the request's own result says more.
        return logged.find(({ durationMs }) => durationMs !== null) ?? logged[0];
      },
    );
    return {
      deliveryId: publicDeliveryId(deliveryId),
      outcome: attempt?.outcome ?? ('pending' as const),
      status: attempt?.status ?? null,
      reason: attempt?.reason ?? null,
    };
  },
});
