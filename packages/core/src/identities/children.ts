import { ApiError, forbidden } from '../platform/errors.ts';
import type { Transaction } from '../platform/transaction.ts';
import { accessChanged } from './caller.ts';
import { isLive } from './find.ts';
import { holdsScope, parseScopes, SCOPES, type Scope } from './scopes.ts';
import type { Identity } from './tables.ts';

const MAX_CHILDREN = 50;
// Whoever reads these can get a TLS certificate for the domain (CA/Browser Forum Baseline Requirements §3.2.2.4.4).
const DOMAIN_CONTACTS = ['admin', 'administrator', 'webmaster', 'hostmaster', 'postmaster'];

/** One level only: `identities:create` is never handed down. */
const inheritable = (parentScopes: Scope[] | null) =>
  SCOPES.filter((scope) => scope !== 'identities:create' && holdsScope(parentScopes, scope));

export function requireWithinParent(scopes: Scope[], parent: Identity): void {
  const allowed: Scope[] = inheritable(parent.scopes);
  if (!scopes.every((scope) => allowed.includes(scope))) throw forbidden('scope exceeds parent permissions');
}

/** Checks that `parent` may have this child, and returns the child's scopes. */
export async function admitChild(
  tx: Transaction,
  parent: Identity,
  child: { scopes?: string[]; localpart?: string; canNotifyUser?: boolean },
): Promise<Scope[]> {
  const { sql } = tx;
  const fallback: Scope[] = holdsScope(parent.scopes, 'read:messages') ? ['read:messages'] : [];
  const scopes = child.scopes ? parseScopes(child.scopes) : fallback;
  if (child.canNotifyUser || DOMAIN_CONTACTS.includes(child.localpart ?? '')) throw forbidden('admin key required');
  if (parent.parentId !== null) throw forbidden('scope exceeds parent permissions');
  requireWithinParent(scopes, parent);
  // Scopes change only with the token, so the same token under the lock means that the check above still holds.
  const [locked, [children]] = await sql.batch([
    sql`select from identities where id = ${parent.id} and token_hash = ${parent.tokenHash} for no key update`,
    sql<{ count: number }[]>`select count(*) from identities where parent_id = ${parent.id} and ${isLive(sql, tx.now)}`,
  ]);
  if (locked.count === 0) throw new ApiError(401, 'unauthorized');
  if ((children?.count ?? 0) >= MAX_CHILDREN) throw new ApiError(403, 'child_limit_reached', { limit: MAX_CHILDREN });
  return scopes;
}

/** A parent has seen its children's tokens, so a right that is taken from it must be taken from them too. */
export async function confineChildren(tx: Transaction, parentId: number, parentScopes: Scope[] | null): Promise<void> {
  const children = await tx.sql<{ id: number }[]>`
    update identities
    set scopes = array(select scope from unnest(scopes) scope where scope = any(${inheritable(parentScopes)}::text[]))
    where parent_id = ${parentId} returning id`;
  for (const { id } of children) accessChanged(tx, id);
}
