import { type Bucket, webhookRate } from '../delivery/rates.ts';
import type { Endpoint } from '../delivery/tables.ts';
import { type Caller, callerKey } from '../identities/caller.ts';
import type { Context } from '../platform/context.ts';
import { ApiError, forbidden, notFound } from '../platform/errors.ts';
import { spend } from '../platform/rate-limit.ts';
import type { Transaction } from '../platform/transaction.ts';

export function precondition({ settings }: Context): void {
  if (!settings.WEBHOOKS_ENABLED) throw new ApiError(404, 'webhooks_disabled');
}

export const spendFrom = (ctx: Context, bucket: Bucket, caller: Caller) =>
  spend(ctx, webhookRate(ctx.settings, bucket, callerKey(caller)));

export function requireAdmin(caller: Caller): void {
  if (caller.kind !== 'admin') throw forbidden('admin key required');
}

export function requirePreviewRight(caller: Caller): void {
  if (caller.kind !== 'admin') throw new ApiError(403, 'content_scope_requires_admin');
}

/**
 * What an identity must be to a subscription; an admin key may do everything. `owner` is the identity it observes,
 * `creator` an owner who also made it, and `keyholder` a creator whose subscription is at `metadata` scope.
 */
type Relation = 'owner' | 'creator' | 'keyholder';

/** The subscription, if the caller may use it. Within a transaction it is locked. */
export async function openWebhook(
  within: Context | Transaction,
  caller: Caller,
  id: string,
  need: Relation = 'owner',
): Promise<Endpoint> {
  const { sql } = within;
  const [webhook] = await sql<Endpoint[]>`
    select * from endpoints where public_id = ${id} and state <> 'deleted' and format <> 'inbox'
    ${'now' in within ? sql`for update` : sql``}`;
  if (!webhook) throw notFound();
  if (caller.kind === 'admin') return webhook;
  if (webhook.identityId !== caller.identity.id) throw forbidden('token is scoped to another address');
  if (need === 'keyholder' && webhook.contentScope === 'preview') requirePreviewRight(caller);
  if (need !== 'owner' && webhook.createdBy !== caller.identity.address) requireAdmin(caller);
  return webhook;
}

export function requireNotDisabled(webhook: Endpoint): void {
  if (webhook.state === 'disabled') throw new ApiError(409, 'webhook_disabled');
}
