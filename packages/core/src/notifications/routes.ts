import { localpartOf } from '../identities/address.ts';
import type { Caller } from '../identities/caller.ts';
import { isLive } from '../identities/find.ts';
import type { Context } from '../platform/context.ts';
import { ApiError, forbidden } from '../platform/errors.ts';
import { ownDomains } from '../platform/settings.ts';

export const unknownAgent = () => new ApiError(404, 'unknown_agent');

/** The identity behind `agent:<localpart or address>`. A stranger gets the same 403 whether or not it exists. */
export async function openAgentRoute(ctx: Context, caller: Caller, route: string): Promise<{ id: number }> {
  const { sql, settings, clock } = ctx;
  const name = route.slice('agent:'.length);
  const own = caller.kind === 'identity' ? caller.identity.address : undefined;
  if (own && name !== own && name !== localpartOf(own)) throw forbidden('token is scoped to another agent');

  const addresses = name.includes('@') ? [name] : ownDomains(settings).map((domain) => `${name}@${domain}`);
  const [identity, namesake] = await sql<{ id: number; address: string }[]>`
    select id, address from identities where address = any(${addresses}) and ${isLive(sql, clock.now())}`;
  if (!identity || namesake || (own && identity.address !== own)) throw unknownAgent();
  return identity;
}
