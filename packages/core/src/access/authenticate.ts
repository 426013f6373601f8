import type { Caller } from '../identities/caller.ts';
import { findIdentity } from '../identities/find.ts';
import { ACCESS_TOKEN_PREFIX, callerByAccessToken } from '../oauth/access-token.ts';
import { type Context, service } from '../platform/context.ts';
import { ApiError } from '../platform/errors.ts';
import { sha256 } from '../platform/ids.ts';

export const unauthorized = () => new ApiError(401, 'unauthorized');

// Looking up hashes tells a timing observer nothing about the keys.
const adminKeyHashes = service((ctx) => new Set(ctx.settings.API_KEYS.map(sha256)));

/** The holder of the admin key or identity token with this hash. */
export async function callerByTokenHash(ctx: Context, tokenHash: string): Promise<Caller | undefined> {
  if (adminKeyHashes(ctx).has(tokenHash)) return { kind: 'admin', keyHash: tokenHash };
  const identity = await findIdentity(ctx, 'tokenHash', tokenHash);
  return identity && { kind: 'identity', identity };
}

/** Throws 401 unless `authorization` holds a live bearer token (RFC 6750 §2.1; the scheme is case-insensitive). */
export async function authenticate(ctx: Context, authorization: string | undefined): Promise<Caller> {
  const token = authorization && /^bearer +(\S+) *$/i.exec(authorization)?.[1];
  if (!token) throw unauthorized();
  const tokenHash = sha256(token);
  // An admin key may begin with anything, so the prefix only decides where to look first.
  const caller =
    (token.startsWith(ACCESS_TOKEN_PREFIX) && (await callerByAccessToken(ctx, tokenHash))) ||
    (await callerByTokenHash(ctx, tokenHash));
  if (!caller) throw unauthorized();
  return caller;
}
