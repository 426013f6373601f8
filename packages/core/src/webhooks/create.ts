import { z } from 'zod';
import { openMailbox } from '../access/mailbox.ts';
import { EVERY_IDENTITY } from '../delivery/endpoint.ts';
import { sealSecret, secretOf } from '../delivery/secrets.ts';
import type { Endpoint } from '../delivery/tables.ts';
import { addressSchema } from '../identities/address.ts';
import { callerName } from '../identities/caller.ts';
import { idempotent } from '../operations/idempotency.ts';
import { operation } from '../operations/operation.ts';
import { ApiError, notFound } from '../platform/errors.ts';
import { newId } from '../platform/ids.ts';
import { LOCKS } from '../platform/locks.ts';
import type { Transaction } from '../platform/transaction.ts';
import { precondition, requireAdmin, requirePreviewRight, spendFrom } from './access.ts';
import { queueVerification } from './ping.ts';
import {
  checkRelayOnly,
  chosenSecretSchema,
  KEYHOLDER_ERRORS,
  NOT_FOUND,
  schemeSchema,
  settingsShape,
  shownOnceSchema,
  URL_ERRORS,
  webhookSchema,
} from './schemas.ts';
import { checkTarget } from './target.ts';
import { webhookView } from './view.ts';

export const subscribedAddressSchema = z.union([addressSchema, z.literal('*')], 'must be an email address or "*"');

/** Keeps the identity from being deleted, and other creations from taking the room, until the transaction ends. */
async function reserveRoom({ sql, ctx }: Transaction, identityId: number): Promise<void> {
  const { WEBHOOK_MAX_SUBSCRIPTIONS: most, WEBHOOK_MAX_PER_ADDRESS: mostOwn } = ctx.settings;
  const live = () => sql`select from endpoints where state <> 'deleted' and format <> 'inbox'`;
  const [identity, , [taken]] = await sql.batch([
    sql`select from identities where id = ${identityId} for key share`,
    sql`select pg_advisory_xact_lock(${LOCKS.webhookCapacity})`,
    sql<[{ total: number; own: number }]>`
      select (select count(*) from (${live()} limit ${most}) counted) as total,
             (select count(*) from (${live()} and identity_id = ${identityId}) counted) as own`,
  ]);
  if (identityId !== EVERY_IDENTITY && identity.count === 0) throw notFound();
  if ((most > 0 && taken.total >= most) || (mostOwn > 0 && taken.own >= mostOwn)) {
    throw new ApiError(409, 'webhook_limit_reached');
  }
}

export const createWebhook = operation({
  id: 'createWebhook',
  method: 'POST',
  path: '/v1/webhooks',
  summary: 'Subscribe a URL to events',
  description: 'Returns the signing secret, and sends a `webhook.ping` whose success enables the subscription.',
  access: 'identity',
  oauth: false,
  idempotent: true,
  precondition,
  input: z.strictObject({
    ...settingsShape,
    address: subscribedAddressSchema.describe('The identity to observe, or `*` for all of them (admin key).'),
    signatureScheme: schemeSchema.optional().describe('The format of requests. `v1` by default; it cannot be changed.'),
    secret: chosenSecretSchema,
  }),
  output: webhookSchema.extend({ secret: shownOnceSchema }).meta({ id: 'NewWebhook' }),
  statuses: [201],
  errors: {
    400: URL_ERRORS,
    403: KEYHOLDER_ERRORS,
    404: NOT_FOUND,
    409: ['webhook_limit_reached'],
    429: ['rate_limited'],
  },
  async handler(ctx, input, call) {
    const { caller } = call;
    const { address, events, signatureScheme: format = 'v1', contentScope = 'metadata', maxInFlight = 1 } = input;
    checkRelayOnly(format, input);
    if (address === '*' || maxInFlight > 1) requireAdmin(caller);
    const identityId = address === '*' ? EVERY_IDENTITY : (await openMailbox(ctx, caller, address, 'own')).id;
    if (contentScope === 'preview') requirePreviewRight(caller);

    // The lookup must end before the transaction begins, but its refusal counts only for a request that is no replay.
    const target = spendFrom(ctx, 'write', caller).then(() => checkTarget(ctx, caller, input.url));
    await Promise.allSettled([target]);

    async function create(tx: Transaction) {
      const { url, privateTargetGranted } = await target;
      await reserveRoom(tx, identityId);
      const keyed = { publicId: newId('whk'), format, epoch: 0 };
      const [webhook] = await tx.sql<[Endpoint]>`
        insert into endpoints (public_id, identity_id, address, format, url, event_types, content_scope, description,
          private_target_granted, max_in_flight, sealed_secret, created_by, created_at, updated_at)
        values (${keyed.publicId}, ${identityId}, ${address}, ${format}, ${url}, ${events}, ${contentScope},
          ${input.description ?? ''}, ${privateTargetGranted}, ${maxInFlight}, ${sealSecret(ctx, keyed, input.secret)},
          ${callerName(caller)}, ${tx.now}, ${tx.now})
        returning *`;
      await queueVerification(tx, webhook, caller);
      return { ...webhookView(ctx, webhook, 1), secret: secretOf(ctx, webhook) as string | null };
    }
    call.headers['Cache-Control'] = 'no-store';
    return idempotent(ctx, call, ['createWebhook', input], create, { keep: (answer) => ({ ...answer, secret: null }) });
  },
});
