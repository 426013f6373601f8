import { z } from 'zod';
import { addressSchema } from '../identities/address.ts';
import { accessChanged } from '../identities/caller.ts';
import { isLive } from '../identities/find.ts';
import { operation } from '../operations/operation.ts';
import { cursorSchema, limitSchema, timeSchema } from '../operations/schemas.ts';
import type { Chore } from '../platform/chores.ts';
import { MINUTE } from '../platform/clock.ts';
import { encodeCursor, pageOf, positionBefore } from '../platform/cursor.ts';
import type { Fragment } from '../platform/database.ts';
import { notFound } from '../platform/errors.ts';
import { type Transaction, transaction } from '../platform/transaction.ts';
import type { Grant } from './tables.ts';

export type HeldGrant = Grant & { address: string };

export async function lockGrant({ sql, now }: Transaction, id: string | Fragment): Promise<HeldGrant | undefined> {
  const [grant] = await sql<HeldGrant[]>`
    select g.*, identities.address from oauth_grants g join identities on identities.id = g.identity_id
    where g.id = ${id} and ${isLive(sql, now)} for update of g`;
  return grant;
}

export function endGrant(tx: Transaction, grant: Grant): void {
  tx.defer(tx.sql`delete from oauth_grants where id = ${grant.id}`);
  accessChanged(tx, grant.identityId);
}

const grantSchema = z
  .object({
    id: z.string(),
    address: z.string().describe('The identity that the client acts as.'),
    clientId: z.string(),
    clientName: z.string().describe('What the client calls itself.'),
    redirectUri: z.string(),
    createdAt: timeSchema,
    lastUsedAt: timeSchema.nullable().describe('When the client last got tokens.'),
    expiresAt: timeSchema.describe('When the grant ends, unless the client refreshes before.'),
  })
  .meta({ id: 'Grant' });

const grantView = (grant: HeldGrant): z.input<typeof grantSchema> => ({
  id: grant.id,
  address: grant.address,
  clientId: grant.clientId,
  clientName: grant.clientName,
  redirectUri: grant.redirectUri,
  createdAt: grant.createdAt.toISOString(),
  lastUsedAt: grant.lastUsedAt?.toISOString() ?? null,
  expiresAt: grant.expiresAt.toISOString(),
});

export const listGrants = operation({
  id: 'listGrants',
  method: 'GET',
  path: '/v1/oauth/grants',
  summary: 'List OAuth grants',
  description: 'The clients that may act as an identity, newest first.',
  access: 'admin',
  input: z.strictObject({
    address: addressSchema.optional(),
    limit: limitSchema(100, 200),
    cursor: cursorSchema.optional(),
  }),
  output: z.object({ grants: z.array(grantSchema), nextCursor: z.string().nullable() }),
  errors: { 400: ['invalid_cursor'] },
  async handler({ sql, clock }, { address, limit, cursor }) {
    const now = clock.now();
    const scope = `grants ${address ?? ''}`;
    const before = positionBefore(scope, cursor);
    const rows = await sql<HeldGrant[]>`
      select g.*, identities.address from oauth_grants g join identities on identities.id = g.identity_id
      where g.position < ${before} and g.expires_at > ${now} and ${isLive(sql, now)}
        ${address ? sql`and identities.address = ${address}` : sql``}
      order by g.position desc limit ${limit + 1}`;
    const { items, nextCursor } = pageOf(rows, limit, (last) => encodeCursor(scope, last.position));
    return { grants: items.map(grantView), nextCursor };
  },
});

export const revokeGrant = operation({
  id: 'revokeGrant',
  method: 'DELETE',
  path: '/v1/oauth/grants/:id',
  summary: 'Revoke an OAuth grant',
  description: "Its access and refresh tokens stop working at once. The identity's own token is untouched.",
  access: 'admin',
  input: z.strictObject({ id: z.string().max(100) }),
  output: z.object({ revoked: z.literal(true) }),
  errors: { 404: ['not_found'] },
  handler: (ctx, { id }) =>
    transaction(ctx, async (tx) => {
      const grant = await lockGrant(tx, id);
      if (!grant) throw notFound();
      endGrant(tx, grant);
      return { revoked: true as const };
    }),
});

export const expireOAuth: Chore = {
  name: 'expire-oauth',
  everyMs: () => 10 * MINUTE,
  async run({ sql, clock }) {
    for (const table of ['oauth_grants', 'oauth_tokens', 'oauth_clients']) {
      await sql`delete from ${sql(table)} where expires_at <= ${clock.now()}`;
    }
    return null;
  },
};
