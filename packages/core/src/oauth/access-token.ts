import type { Caller } from '../identities/caller.ts';
import { isLive } from '../identities/find.ts';
import type { Identity } from '../identities/tables.ts';
import type { Context } from '../platform/context.ts';
import { isOwnAudience } from './resource.ts';

export const ACCESS_TOKEN_PREFIX = 'oat_';

/** MCP authorization, "Token Audience Binding and Validation": a token issued for another URL is no token here. */
export async function callerByAccessToken(ctx: Context, tokenHash: string): Promise<Caller | undefined> {
  const { sql } = ctx;
  const now = ctx.clock.now();
  const [row] = await sql<(Identity & { grantId: string; clientId: string; resource: string })[]>`
    select identities.*, t.grant_id, g.client_id, g.resource
    from oauth_tokens t join oauth_grants g on g.id = t.grant_id join identities on identities.id = g.identity_id
    where t.hash = ${tokenHash} and t.kind = 'access' and t.expires_at > ${now} and ${isLive(sql, now)}`;
  if (!row) return undefined;
  const { grantId, clientId, resource, ...identity } = row;
  return isOwnAudience(ctx.settings, resource)
    ? { kind: 'identity', identity, oauth: { grantId, clientId } }
    : undefined;
}
