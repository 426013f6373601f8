import { z } from 'zod';
import { EVERY_IDENTITY } from '../delivery/endpoint.ts';
import type { Endpoint } from '../delivery/tables.ts';
import { findIdentity } from '../identities/find.ts';
import { operation } from '../operations/operation.ts';
import { forbidden } from '../platform/errors.ts';
import { openWebhook, precondition, spendFrom } from './access.ts';
import { subscribedAddressSchema } from './create.ts';
import { idInput, NOT_FOUND, OWNER_ERRORS, webhookSchema } from './schemas.ts';
import { describeWebhook, describeWebhooks } from './view.ts';

export const listWebhooks = operation({
  id: 'listWebhooks',
  method: 'GET',
  path: '/v1/webhooks',
  summary: 'List webhook subscriptions',
  description: 'An identity gets its own, and an admin key all of them, oldest first.',
  access: 'identity',
  precondition,
  input: z.strictObject({ address: subscribedAddressSchema.optional().describe("Only this address's subscriptions.") }),
  output: z.object({ webhooks: z.array(webhookSchema) }),
  errors: { 403: OWNER_ERRORS, 404: ['webhooks_disabled'], 429: ['rate_limited'] },
  async handler(ctx, { address }, { caller, dashboard }) {
    const { sql } = ctx;
    if (!dashboard) await spendFrom(ctx, 'read', caller);
    let identityId: number | undefined;
    if (caller.kind === 'identity') {
      if (address && address !== caller.identity.address) throw forbidden('token is scoped to another address');
      identityId = caller.identity.id;
    } else if (address) {
      identityId = address === '*' ? EVERY_IDENTITY : (await findIdentity(ctx, 'address', address))?.id;
      if (identityId === undefined) return { webhooks: [] };
    }
    const webhooks = await sql<Endpoint[]>`
      select * from endpoints where state <> 'deleted' and format <> 'inbox'
        ${identityId === undefined ? sql`` : sql`and identity_id = ${identityId}`}
      order by id`;
    return { webhooks: await describeWebhooks(ctx, webhooks) };
  },
});

export const getWebhook = operation({
  id: 'getWebhook',
  method: 'GET',
  path: '/v1/webhooks/:id',
  summary: 'Read a webhook subscription',
  access: 'identity',
  precondition,
  input: idInput,
  output: webhookSchema,
  errors: { 403: OWNER_ERRORS, 404: NOT_FOUND, 429: ['rate_limited'] },
  async handler(ctx, { id }, { caller, dashboard }) {
    if (!dashboard) await spendFrom(ctx, 'read', caller);
    return describeWebhook(ctx, await openWebhook(ctx, caller, id));
  },
});
