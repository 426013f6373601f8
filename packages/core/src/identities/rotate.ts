import { z } from 'zod';
import { revokeDelegations } from '../access/revoke.ts';
import { idempotent } from '../operations/idempotency.ts';
import { operation } from '../operations/operation.ts';
import { forbidden } from '../platform/errors.ts';
import { newToken, sha256 } from '../platform/ids.ts';
import { addressSchema } from './address.ts';
import { accessChanged } from './caller.ts';
import { newIdentitySchema } from './create.ts';
import { findIdentity, requireIdentity } from './find.ts';
import { holdsScope, parseScopes, SCOPES } from './scopes.ts';

export const rotateToken = operation({
  id: 'rotateToken',
  method: 'POST',
  path: '/v1/identities/:address/token',
  summary: "Rotate an identity's token",
  description: 'The old token stops working at once. Without `scopes`, the identity keeps those it has.',
  access: 'admin',
  idempotent: true,
  input: z.strictObject({ address: addressSchema, scopes: newIdentitySchema.shape.scopes }),
  output: z.object({ address: z.string(), token: z.string(), scopes: z.array(z.enum(SCOPES)).optional() }),
  errors: { 400: ['unsupported_scope'], 403: ['forbidden: scope exceeds parent permissions'], 404: ['not_found'] },
  handler: (ctx, input, call) =>
    idempotent(ctx, call, ['rotateToken', input], async (tx) => {
      const identity = await requireIdentity(tx, input.address);
      const scopes = input.scopes ? parseScopes(input.scopes) : identity.scopes;
      const parent = input.scopes && identity.parentId !== null && (await findIdentity(tx, 'id', identity.parentId));
      if (parent && scopes?.some((scope) => scope === 'identities:create' || !holdsScope(parent.scopes, scope))) {
        throw forbidden('scope exceeds parent permissions');
      }
      const token = newToken('oa_');
      await tx.sql`update identities set token_hash = ${sha256(token)}, scopes = ${scopes} where id = ${identity.id}`;
      await revokeDelegations(tx, call.caller, tx.sql`grantee_id = ${identity.id}`);
      accessChanged(tx, identity.id);
      return { address: identity.address, token, scopes: scopes ?? undefined };
    }),
});
