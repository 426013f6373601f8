import { hash } from 'node:crypto';
import { recordAudit } from '../audit/record.ts';
import { accessChanged } from '../identities/caller.ts';
import { addMs, DAY, HOUR, MINUTE, SECOND } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { ApiError } from '../platform/errors.ts';
import { sha256 } from '../platform/ids.ts';
import { type Transaction, transaction } from '../platform/transaction.ts';
import { ACCESS_TOKEN_PREFIX } from './access-token.ts';
import { endGrant, type HeldGrant, lockGrant } from './grants.ts';
import { OAUTH_SCOPE, oauthError, optionalParameter, requiredParameter } from './protocol.ts';
import { canonicalResource, isOwnAudience } from './resource.ts';
import type { OAuthToken } from './tables.ts';

const ACCESS_LIFETIME_MS = HOUR;
const REFRESH_LIFETIME_MS = 30 * DAY;
const REFRESH_RACE_MS = MINUTE;
const USED_CLIENT_LIFETIME_MS = 90 * DAY;

interface Presented {
  secret: string;
  token: OAuthToken;
  grant: HeldGrant;
}

/** Finds a live token of this client. The grant's lock comes first and orders all that happens to its tokens. */
async function present(tx: Transaction, secret: string, clientId: string): Promise<Presented | undefined> {
  const { sql } = tx;
  const tokenHash = sha256(secret);
  const grant = await lockGrant(tx, sql`(select grant_id from oauth_tokens where hash = ${tokenHash})`);
  if (grant?.clientId !== clientId) return undefined;
  const [token] = await sql<OAuthToken[]>`
    select * from oauth_tokens where hash = ${tokenHash} and expires_at > ${tx.now}`;
  return token && { secret, token, grant };
}

/** The tokens that `secret` is exchanged for. Deriving them lets a repeat get the same pair though only hashes are kept. */
function successorsOf({ ctx, now }: Transaction, secret: string, issuedAt: Date) {
  const derive = (prefix: string) => prefix + ctx.keys.sign(`oauth ${prefix}`, secret);
  return {
    access_token: derive(ACCESS_TOKEN_PREFIX),
    token_type: 'Bearer',
    expires_in: Math.ceil((ACCESS_LIFETIME_MS - Math.max(0, now.getTime() - issuedAt.getTime())) / SECOND),
    refresh_token: derive('oar_'),
    scope: OAUTH_SCOPE,
  };
}

function issue(tx: Transaction, { secret, token, grant }: Presented) {
  const { sql, now } = tx;
  const issued = successorsOf(tx, secret, now);
  const expiresAt = addMs(now, REFRESH_LIFETIME_MS);
  tx.defer(sql`update oauth_tokens set spent_at = ${now} where hash = ${token.hash}`);
  tx.defer(sql`
    insert into oauth_tokens (hash, grant_id, kind, expires_at) values
      (${sha256(issued.access_token)}, ${grant.id}, 'access', ${addMs(now, ACCESS_LIFETIME_MS)}),
      (${sha256(issued.refresh_token)}, ${grant.id}, 'refresh', ${expiresAt})`);
  tx.defer(sql`update oauth_grants set last_used_at = ${now}, expires_at = ${expiresAt} where id = ${grant.id}`);
  tx.defer(sql`
    update oauth_clients set used = true, expires_at = ${addMs(now, USED_CLIENT_LIFETIME_MS)} where id = ${grant.clientId}`);
  return issued;
}

interface TokenRequest {
  kind: 'code' | 'refresh';
  secret: string;
  resource: string | undefined;
  /** What a code must be redeemed with. */
  proof?: { redirectUri: string; verifier: string };
}

function readTokenRequest(form: URLSearchParams): TokenRequest {
  const required = (name: string) => requiredParameter(form, name);
  switch (required('grant_type')) {
    case 'authorization_code': {
      const proof = { redirectUri: required('redirect_uri'), verifier: required('code_verifier') };
      return { kind: 'code', secret: required('code'), resource: required('resource'), proof };
    }
    case 'refresh_token':
      return { kind: 'refresh', secret: required('refresh_token'), resource: optionalParameter(form, 'resource') };
    default:
      throw oauthError('unsupported_grant_type', 'grant_type must be authorization_code or refresh_token');
  }
}

const invalidGrant = (why: string) => oauthError('invalid_grant', why);

function mismatch({ settings }: Context, { proof, resource }: TokenRequest, grant: HeldGrant): ApiError | undefined {
  // RFC 6749 §4.1.3
  if (proof && proof.redirectUri !== grant.redirectUri) return invalidGrant('redirect_uri is not the one authorized');
  // RFC 7636 §4.1 and §4.6
  const challenge = proof && /^[\w.~-]{43,128}$/.test(proof.verifier) && hash('sha256', proof.verifier, 'base64url');
  if (proof && challenge !== grant.codeChallenge) return invalidGrant('code_verifier does not match the challenge');
  if (!isOwnAudience(settings, grant.resource)) return invalidGrant('the grant is for another server');
  // RFC 8707 §2.2
  if (resource && canonicalResource(resource) !== canonicalResource(grant.resource)) {
    return oauthError('invalid_target', 'resource is not the one authorized');
  }
  return undefined;
}

/** Gives the tokens or a refusal. Throwing the refusal would roll back what it revokes. */
function redeem(tx: Transaction, request: TokenRequest, presented: Presented | undefined) {
  if (presented?.token.kind !== request.kind) return invalidGrant('unknown, expired or revoked for this client');
  const { grant, token } = presented;
  const refusal = mismatch(tx.ctx, request, grant);
  if (refusal) return refusal;
  if (!token.spentAt) return issue(tx, presented);
  const raced = token.kind === 'refresh' && tx.now <= addMs(token.spentAt, REFRESH_RACE_MS);
  if (raced) return successorsOf(tx, request.secret, token.spentAt);
  // Two parties hold this secret, and we cannot tell which is the thief (RFC 6749 §4.1.2, RFC 9700 §4.14.2).
  endGrant(tx, grant);
  return invalidGrant('already used, so the grant is now revoked');
}

const auditFields = (grant: HeldGrant | undefined) =>
  grant && { address: grant.address, clientId: grant.clientId, grantId: grant.id };

/** The token endpoint (RFC 6749 §3.2). */
export async function exchangeToken(ctx: Context, form: URLSearchParams, ip: string) {
  const request = readTokenRequest(form);
  const clientId = requiredParameter(form, 'client_id');
  const { grant, answer } = await transaction(ctx, async (tx) => {
    const presented = await present(tx, request.secret, clientId);
    return { grant: presented?.grant, answer: redeem(tx, request, presented) };
  });
  const entry = { event: `oauth.token.${request.kind}`, ip, ...auditFields(grant) };
  if (answer instanceof ApiError) {
    await recordAudit(ctx, { ...entry, outcome: 'denied', error: Object.values(answer.body).join(': ') });
    throw answer;
  }
  await recordAudit(ctx, { ...entry, outcome: 'ok' });
  return answer;
}

/**
 * RFC 7009 §2.1: a refresh token takes its whole grant along. §2.2: an unknown token is no error. Another client's token
 * is treated as unknown, as the wire contract requires, where §2.1 would refuse it.
 */
export async function revokeToken(ctx: Context, form: URLSearchParams, ip: string): Promise<void> {
  const secret = requiredParameter(form, 'token');
  const clientId = optionalParameter(form, 'client_id');
  if (!clientId) return;
  const grant = await transaction(ctx, async (tx) => {
    const presented = await present(tx, secret, clientId);
    if (presented?.token.kind === 'access') {
      tx.defer(tx.sql`delete from oauth_tokens where hash = ${presented.token.hash}`);
      accessChanged(tx, presented.grant.identityId);
    } else if (presented) endGrant(tx, presented.grant);
    return presented?.grant;
  });
  if (grant) await recordAudit(ctx, { event: 'oauth.revoke', outcome: 'ok', ip, ...auditFields(grant) });
}
