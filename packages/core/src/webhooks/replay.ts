import { z } from 'zod';
import { measureReplay, startReplay } from '../delivery/replay.ts';
import { idempotent } from '../operations/idempotency.ts';
import { operation } from '../operations/operation.ts';
import { timeInputSchema } from '../operations/schemas.ts';
import { invalidRequest } from '../platform/errors.ts';
import { openWebhook, precondition, requireNotDisabled } from './access.ts';
import { idInput, NOT_FOUND } from './schemas.ts';

export const replayWebhook = operation({
  id: 'replayWebhook',
  method: 'POST',
  path: '/v1/webhooks/:id/replay',
  summary: 'Replay events to a webhook',
  description:
    'Queues the stored events of a time range whose types it subscribes to. They take turns with new events.',
  access: 'admin',
  idempotent: true,
  precondition,
  input: idInput.extend({
    since: timeInputSchema.describe('The earliest event time, inclusive.'),
    until: timeInputSchema.optional().describe('The latest event time, inclusive. Now by default.'),
    only: z
      .enum(['failed', 'missing', 'all'])
      .describe('`failed`: its dead letters. `missing`: events that were never sent to it and are not queued.'),
    dryRun: z.boolean().optional().describe('Only count.'),
  }),
  output: z.object({ count: z.int() }),
  errors: { 404: NOT_FOUND, 409: ['webhook_disabled'] },
  async handler(ctx, input, call) {
    const { since, until, only: selection } = input;
    if (until && until < since) throw invalidRequest('until', 'must not be before since');
    // Not locked: counting a long range must not hold up the worker that commits this endpoint's attempts.
    const webhook = await openWebhook(ctx, call.caller, input.id);
    const range = { selection, since, until: until ?? ctx.clock.now() };
    if (input.dryRun) return { count: (await measureReplay(ctx.sql, webhook, range)).count };
    return idempotent(ctx, call, ['replayWebhook', input], async (tx) => {
      requireNotDisabled(webhook);
      return { count: await startReplay(tx, webhook, range) };
    });
  },
});
