import { z } from 'zod';
import { changeEndpoint, FRESH_START } from '../delivery/endpoint.ts';
import type { Endpoint } from '../delivery/tables.ts';
import type { Caller } from '../identities/caller.ts';
import { operation } from '../operations/operation.ts';
import { transaction } from '../platform/transaction.ts';
import { openWebhook, precondition, requireAdmin, requirePreviewRight, spendFrom } from './access.ts';
import { queueVerification } from './ping.ts';
import {
  checkRelayOnly,
  idInput,
  KEYHOLDER_ERRORS,
  NOT_FOUND,
  settingsShape,
  URL_ERRORS,
  webhookSchema,
} from './schemas.ts';
import { checkTarget } from './target.ts';
import { describeWebhook } from './view.ts';

const input = idInput.extend(z.object(settingsShape).partial().shape);
type Input = z.output<typeof input>;

const isNewUrl = (webhook: Endpoint, url: string | undefined): url is string =>
  url !== undefined && URL.parse(url)?.href !== new URL(webhook.url).href;

function checkAllowed(caller: Caller, webhook: Endpoint, change: Input): void {
  checkRelayOnly(webhook.format, change);
  if ((change.maxInFlight ?? 1) > webhook.maxInFlight) requireAdmin(caller);
  const sendsPreviewsElsewhere =
    webhook.contentScope === 'preview' ? isNewUrl(webhook, change.url) : change.contentScope === 'preview';
  if (sendsPreviewsElsewhere) requirePreviewRight(caller);
}

export const updateWebhook = operation({
  id: 'updateWebhook',
  method: 'POST',
  path: '/v1/webhooks/:id',
  summary: 'Update a webhook subscription',
  description: 'A new `url` clears failures and is verified by a ping, unless the subscription was paused by hand.',
  access: 'identity',
  oauth: false,
  precondition,
  input,
  output: webhookSchema,
  errors: { 400: URL_ERRORS, 403: KEYHOLDER_ERRORS, 404: NOT_FOUND, 429: ['rate_limited'] },
  async handler(ctx, change, { caller }) {
    await spendFrom(ctx, 'write', caller);
    const seen = await openWebhook(ctx, caller, change.id);
    checkAllowed(caller, seen, change);
    const target = isNewUrl(seen, change.url) ? await checkTarget(ctx, caller, change.url) : undefined;

    const updated = await transaction(ctx, async (tx) => {
      // It may have changed during the lookup.
      const webhook = await openWebhook(tx, caller, change.id);
      checkAllowed(caller, webhook, change);
      const restarts = target && webhook.disabledReason !== 'manual';
      const changed = await changeEndpoint(tx, webhook.id, {
        eventTypes: change.events ?? webhook.eventTypes,
        contentScope: change.contentScope ?? webhook.contentScope,
        description: change.description ?? webhook.description,
        maxInFlight: change.maxInFlight ?? webhook.maxInFlight,
        ...(target && { ...target, consecutiveFailures: 0 }),
        ...(restarts && FRESH_START),
      });
      if (restarts) await queueVerification(tx, changed, caller);
      return changed;
    });
    return describeWebhook(ctx, updated);
  },
});
