import { z } from 'zod';
import { publicDeliveryId } from '../delivery/delivery-id.ts';
import { operation } from '../operations/operation.ts';
import { timeSchema } from '../operations/schemas.ts';
import { readHealth, trippedEndpoints } from './health.ts';

const COUNT_CAP = 10_000;

export const getOverview = operation({
  id: 'getOverview',
  method: 'GET',
  path: '/v1/operator/overview',
  summary: 'See what needs attention',
  description: `Counts stop at ${COUNT_CAP}; \`/metrics\` has them in full.`,
  access: 'admin',
  input: z.strictObject({}),
  output: z
    .object({
      deadLetters: z.int(),
      pendingDeliveries: z.int(),
      trippedEndpoints: z.int().describe('Webhooks and agent inboxes that failures or a refused address switched off.'),
      latestTripped: z
        .array(z.object({ kind: z.enum(['webhook', 'agent']), address: z.string(), url: z.string() }))
        .describe('Up to three of them.'),
      openApprovals: z.int(),
      expiringApprovals: z.int().describe('Open approvals that expire within an hour.'),
      quarantined: z.int(),
      outbox: z.int().describe('Mails that wait for the relay.'),
      overdue: z
        .object({ deliveryId: z.string(), dueAt: timeSchema, lateSec: z.int() })
        .nullable()
        .describe('The delivery that has been due the longest, on an endpoint that works.'),
      worker: z.object({ seenAt: timeSchema.nullable(), missing: z.boolean() }),
      imap: z
        .object({ checkedAt: timeSchema.nullable(), error: z.string().nullable(), stale: z.boolean() })
        .nullable()
        .describe('Null without `IMAP_HOST`.'),
    })
    .meta({ id: 'Overview' }),
  async handler(ctx) {
    const [{ now, counts, overdue, worker, imap }, latestTripped] = await Promise.all([
      readHealth(ctx, COUNT_CAP),
      ctx.sql<{ kind: 'webhook' | 'agent'; address: string; url: string }[]>`
        select case format when 'inbox' then 'agent' else 'webhook' end as kind, address, url
        from ${trippedEndpoints(ctx.sql)} order by updated_at desc limit 3`,
    ]);
    return {
      ...counts,
      latestTripped,
      overdue: overdue
        ? {
            deliveryId: publicDeliveryId(overdue.id),
            dueAt: overdue.dueAt.toISOString(),
            lateSec: Math.floor((now.getTime() - overdue.dueAt.getTime()) / 1000),
          }
        : null,
      worker: { ...worker, seenAt: worker.seenAt?.toISOString() ?? null },
      imap: imap && { ...imap, checkedAt: imap.checkedAt?.toISOString() ?? null },
    };
  },
});
