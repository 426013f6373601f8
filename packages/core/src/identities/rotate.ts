import { z } from 'zod';
import { revokeDelegations } from '../access/revoke.ts';
import { idempotent } from '../operations/idempotency.ts';
import { operation } from '../operations/operation.ts';
import { notFound } from '../platform/errors.ts';
import { newToken, sha256 } from '../platform/ids.ts';
import { addressSchema } from './address.ts';
import { accessChanged } from './caller.ts';
import { confineChildren, requireWithinParent } from './children.ts';
import { newIdentitySchema } from './create.ts';
import { findIdentity, requireIdentity } from './find.ts';
import { parseScopes, SCOPES } from './scopes.ts';
import type { Identity } from './tables.ts';

export const rotateToken = operation({
  id: 'rotateToken',
  method: 'POST',
  path: '/v1/identities/:address/token',
  summary: "Rotate an identity's token",
  description:
    'The old token stops working at once, and delegations to the identity end. Without `scopes`, it keeps those it has; a scope it loses, its children lose too.',
  access: 'admin',
  idempotent: true,
  input: z.strictObject({ address: addressSchema, scopes: newIdentitySchema.shape.scopes }),
  output: z.object({ address: z.string(), token: z.string(), scopes: z.array(z.enum(SCOPES)).optional() }),
  errors: { 400: ['unsupported_scope'], 403: ['forbidden: scope exceeds parent permissions'], 404: ['not_found'] },
  handler: (ctx, input, call) =>
    idempotent(ctx, call, ['rotateToken', input], async (tx) => {
      const identity = await requireIdentity(tx, input.address);
      const requested = input.scopes && parseScopes(input.scopes);
      const token = newToken('oa_');
      // Written before the parent is read: a parent that shrinks meanwhile waits for this row, then confines it.
      const [rotated] = await tx.sql<Identity[]>`
        update identities set token_hash = ${sha256(token)}, scopes = coalesce(${requested ?? null}::text[], scopes)
        where id = ${identity.id} returning *`;
      if (!rotated) throw notFound();
      const { scopes, parentId } = rotated;
      if (requested) {
        const parent = parentId !== null && (await findIdentity(tx, 'id', parentId));
        if (parent) requireWithinParent(requested, parent);
        await confineChildren(tx, identity.id, requested);
      }
      await revokeDelegations(tx, call.caller, tx.sql`grantee_id = ${identity.id}`);
      accessChanged(tx, identity.id);
      return { address: identity.address, token, scopes: scopes ?? undefined };
    }),
});
