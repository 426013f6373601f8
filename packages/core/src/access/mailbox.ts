import type { Caller } from '../identities/caller.ts';
import { findIdentity, requireIdentity } from '../identities/find.ts';
import type { Identity } from '../identities/tables.ts';
import type { Context } from '../platform/context.ts';
import { forbidden } from '../platform/errors.ts';

async function isDelegate({ sql }: Context, grantee: Identity, owner: Identity): Promise<boolean> {
  const grants = await sql`
    select from delegations where mailbox_id = ${owner.id} and grantee_id = ${grantee.id} and revoked_at is null`;
  return grants.count > 0;
}

/**
 * The identity at `address`, if the caller may use it. `own` is for the identity itself and admins; `send` adds its
 * parent; `read` adds its delegates too. A stranger gets the same 403 whether or not the address exists.
 */
export async function openMailbox(
  ctx: Context,
  caller: Caller,
  address: string,
  need: 'own' | 'send' | 'read',
): Promise<Identity> {
  if (caller.kind === 'admin') return requireIdentity(ctx, address);
  if (caller.identity.address === address) return caller.identity;
  const owner = need === 'own' ? undefined : await findIdentity(ctx, 'address', address);
  if (owner?.parentId === caller.identity.id) return owner;
  if (owner && need === 'read' && (await isDelegate(ctx, caller.identity, owner))) return owner;
  throw forbidden('token is scoped to another address');
}
