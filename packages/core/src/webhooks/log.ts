import { z } from 'zod';
import type { Attempt } from '../delivery/tables.ts';
import { operation } from '../operations/operation.ts';
import { cursorSchema, limitSchema } from '../operations/schemas.ts';
import { encodeCursor, pageOf, positionBefore } from '../platform/cursor.ts';
import { openWebhook, precondition, requireAdmin, spendFrom } from './access.ts';
import { attemptSchema, idInput, NOT_FOUND } from './schemas.ts';
import { attemptView } from './view.ts';

const pageShape = { limit: limitSchema(20, 100), cursor: cursorSchema.optional() };
const nextCursorSchema = z.string().optional().describe('Present only when more follow.');

export const listWebhookDeliveries = operation({
  id: 'listWebhookDeliveries',
  method: 'GET',
  path: '/v1/webhooks/:id/deliveries',
  summary: "Read a webhook's delivery log",
  description: 'Admin key only. One row for each attempt, newest first.',
  // The rate limit comes before the admin check.
  access: 'identity',
  precondition,
  input: idInput.extend(pageShape),
  output: z.object({ deliveries: z.array(attemptSchema), nextCursor: nextCursorSchema }),
  errors: { 400: ['invalid_cursor'], 403: ['forbidden: admin key required'], 404: NOT_FOUND, 429: ['rate_limited'] },
  async handler(ctx, { id, limit, cursor }, { caller, dashboard }) {
    if (!dashboard) await spendFrom(ctx, 'read', caller);
    requireAdmin(caller);
    const webhook = await openWebhook(ctx, caller, id);
    const scope = `deliveries ${id}`;
    const rows = await ctx.sql<Attempt[]>`
      select * from attempts where endpoint_id = ${webhook.id} and id < ${positionBefore(scope, cursor)}
      order by id desc limit ${limit + 1}`;
    const { items, nextCursor } = pageOf(rows, limit, (last) => encodeCursor(scope, last.id));
    return { deliveries: items.map((row) => attemptView(row, id)), nextCursor: nextCursor ?? undefined };
  },
});

export const listDeadLetters = operation({
  id: 'listDeadLetters',
  method: 'GET',
  path: '/v1/webhooks/dead-letters',
  summary: 'List dead letters',
  description:
    'The last attempt of each delivery that ended without success, newest first, agent inboxes included. A redelivery or replay takes it off the list.',
  access: 'admin',
  precondition,
  input: z.strictObject({ webhookId: idInput.shape.id.optional(), ...pageShape }),
  output: z.object({
    deadLetters: z.array(attemptSchema.extend({ address: z.string(), url: z.string() }).meta({ id: 'DeadLetter' })),
    nextCursor: nextCursorSchema,
  }),
  errors: { 400: ['invalid_cursor'], 404: NOT_FOUND },
  async handler(ctx, { webhookId, limit, cursor }, { caller }) {
    const { sql } = ctx;
    const webhook = webhookId === undefined ? undefined : await openWebhook(ctx, caller, webhookId);
    const scope = `dead letters ${webhookId ?? ''}`;
    const rows = await sql<(Attempt & { publicId: string; address: string; url: string })[]>`
      select attempts.*, public_id, address, url from attempts join endpoints on endpoints.id = endpoint_id
      where dead_letter and state <> 'deleted' and attempts.id < ${positionBefore(scope, cursor)}
        ${webhook ? sql`and endpoint_id = ${webhook.id}` : sql``}
      order by attempts.id desc limit ${limit + 1}`;
    const { items, nextCursor } = pageOf(rows, limit, (last) => encodeCursor(scope, last.id));
    return {
      deadLetters: items.map((row) => ({ ...attemptView(row, row.publicId), address: row.address, url: row.url })),
      nextCursor: nextCursor ?? undefined,
    };
  },
});
