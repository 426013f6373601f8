import type { z } from 'zod';
import { publicDeliveryId } from '../delivery/delivery-id.ts';
import { secretOf, secretPrefix } from '../delivery/secrets.ts';
import type { Attempt, Endpoint } from '../delivery/tables.ts';
import type { Context } from '../platform/context.ts';
import type { attemptSchema, webhookSchema } from './schemas.ts';

type View = z.input<typeof webhookSchema>;

const attemptSummary = (row: Attempt) => ({
  deliveryId: publicDeliveryId(row.deliveryId),
  ts: row.at.toISOString(),
  attempt: row.attempt,
  outcome: row.outcome,
  status: row.status,
  durationMs: row.durationMs,
  reason: row.reason,
});

export const attemptView = (row: Attempt, webhookId: string): z.input<typeof attemptSchema> => ({
  ...attemptSummary(row),
  webhookId,
  eventId: row.eventId,
  type: row.type,
  nextAttemptAt: row.nextAttemptAt?.toISOString() ?? null,
  response: row.response,
});

export const webhookView = (ctx: Context, webhook: Endpoint, pendingCount = 0, last?: Attempt): View => ({
  id: webhook.publicId,
  url: webhook.url,
  address: webhook.address,
  events: webhook.eventTypes,
  contentScope: webhook.contentScope,
  description: webhook.description,
  // Deleted endpoints and agent inboxes never get here.
  state: webhook.state as View['state'],
  signatureScheme: webhook.format as View['signatureScheme'],
  disabledReason: webhook.disabledReason,
  probesStopped: webhook.probesStopped,
  secretPrefix: secretPrefix(secretOf(ctx, webhook)),
  timestampToleranceSec: ctx.settings.WEBHOOK_TIMESTAMP_TOLERANCE_SEC,
  maxInFlight: webhook.maxInFlight,
  createdAt: webhook.createdAt.toISOString(),
  updatedAt: webhook.updatedAt.toISOString(),
  rotatedAt: webhook.rotatedAt?.toISOString() ?? null,
  consecutiveFailures: webhook.consecutiveFailures,
  privateTargetGranted: webhook.privateTargetGranted,
  pendingCount,
  lastDelivery: last ? attemptSummary(last) : null,
});

/** Views with each subscription's pending count and latest attempt. */
export async function describeWebhooks(ctx: Context, webhooks: Endpoint[]): Promise<View[]> {
  const { sql } = ctx;
  const ids = webhooks.map(({ id }) => id);
  const [pending, latest] = await sql.batch([
    sql<{ id: number; count: number }[]>`
      select wanted as id, (select count(*) from deliveries where endpoint_id = wanted) from unnest(${ids}::int8[]) wanted`,
    sql<Attempt[]>`
      select latest.* from unnest(${ids}::int8[]) wanted,
        lateral (select * from attempts where endpoint_id = wanted order by id desc limit 1) latest`,
  ]);
  const counts = new Map(pending.map(({ id, count }) => [id, count]));
  const attempts = new Map(latest.map((attempt) => [attempt.endpointId, attempt]));
  return webhooks.map((webhook) => webhookView(ctx, webhook, counts.get(webhook.id), attempts.get(webhook.id)));
}

export const describeWebhook = async (ctx: Context, webhook: Endpoint) =>
  (await describeWebhooks(ctx, [webhook]))[0] as View;
