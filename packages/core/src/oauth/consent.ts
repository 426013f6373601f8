import { recordAudit } from '../audit/record.ts';
import { insertIdentity, newIdentitySchema } from '../identities/create.ts';
import { requireIdentity } from '../identities/find.ts';
import type { Call } from '../operations/operation.ts';
import { validate } from '../operations/validate.ts';
import { addMs, MINUTE } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { ApiError } from '../platform/errors.ts';
import { newId, newToken, sha256 } from '../platform/ids.ts';
import { transaction } from '../platform/transaction.ts';
import { findClient } from './clients.ts';
import { oauthError, optionalParameter, requiredParameter } from './protocol.ts';
import { isRegistered } from './redirect-uri.ts';
import { isLoopback, issuerOfResource, resourceOf } from './resource.ts';

// RFC 6749 §4.1.2 recommends ten minutes at most.
const CODE_LIFETIME_MS = 5 * MINUTE;

interface ReturnAddress {
  redirectUri: string;
  state: string | undefined;
  issuer: string;
}

/** A checked authorization request, which the owner has yet to answer. */
export interface ConsentRequest extends ReturnAddress {
  clientId: string;
  clientName: string;
  codeChallenge: string;
}

/** Success and failure alike name their issuer (RFC 9207 §2) and keep the URI's own query (RFC 6749 §3.1.2). */
function responseUrl({ redirectUri, state, issuer }: ReturnAddress, fields: Record<string, string>): string {
  const query = new URLSearchParams({ ...fields, ...(state && { state }), iss: issuer });
  return `${redirectUri}${redirectUri.includes('?') ? '&' : '?'}${query}`;
}

function readChallenge(query: URLSearchParams): string {
  const challenge = requiredParameter(query, 'code_challenge');
  // RFC 7636 §4.3: an absent method means `plain`.
  if (optionalParameter(query, 'code_challenge_method') !== 'S256' || !/^[\w-]{43}$/.test(challenge)) {
    throw oauthError('invalid_request', 'a PKCE code_challenge with the method S256 is required');
  }
  return challenge;
}

/** A faulty request, and the URL that tells its client so. */
export interface Refusal {
  errorUrl: string;
  problem: string;
  /** The browser may be sent there without asking. */
  trusted: boolean;
}

/** Anyone can register a site, and would then borrow our name for phishing with a faulty request (RFC 9700 §4.11.2). */
async function isTrusted({ sql }: Context, clientId: string, redirectUri: string): Promise<boolean> {
  const url = new URL(redirectUri);
  if (url.protocol === 'http:' && isLoopback(url)) return true;
  const approved = await sql`
    select from oauth_grants where client_id = ${clientId} and redirect_uri = ${redirectUri} limit 1`;
  return approved.count > 0;
}

/**
 * Checks an authorization request. A bad client or redirect URI throws, for the owner to read; any other fault may go
 * back to the client (RFC 6749 §4.1.2.1). `scope` is ignored, as §3.3 permits: there is only one.
 */
export async function readConsentRequest(
  ctx: Context,
  query: URLSearchParams,
  usualIssuer: string,
): Promise<ConsentRequest | Refusal> {
  const client = await findClient(ctx, requiredParameter(query, 'client_id'));
  const redirectUri = requiredParameter(query, 'redirect_uri');
  if (!isRegistered(client.redirectUris, redirectUri)) {
    throw oauthError('invalid_request', 'The redirect_uri is unsafe, or not one that the client registered.');
  }
  const issuer = issuerOfResource(ctx.settings, query.get('resource') ?? '');
  const back = { redirectUri, state: optionalParameter(query, 'state'), issuer: issuer ?? usualIssuer };
  try {
    if (requiredParameter(query, 'response_type') !== 'code') {
      throw oauthError('unsupported_response_type', 'response_type must be code');
    }
    const codeChallenge = readChallenge(query);
    // RFC 8707 §2: `invalid_target` covers a missing resource too.
    if (!optionalParameter(query, 'resource') || !issuer) {
      throw oauthError('invalid_target', `resource must be ${resourceOf(usualIssuer)}`);
    }
    return { ...back, clientId: client.id, clientName: client.name, codeChallenge };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return {
      errorUrl: responseUrl(back, error.body),
      problem: String(error.fields.error_description),
      trusted: await isTrusted(ctx, client.id, redirectUri),
    };
  }
}

/** An identity that exists, or one to create (with a random localpart when none is given). */
export type IdentityChoice = { address: string } | { localpart: string | undefined };

type Owner = Pick<Call, 'caller' | 'ip'>;

/** Records the grant and gives the URL that takes its code to the client. */
export async function approve(
  ctx: Context,
  request: ConsentRequest,
  choice: IdentityChoice,
  { caller, ip }: Owner,
): Promise<string> {
  const { clientId, clientName, redirectUri, codeChallenge } = request;
  const name = [...clientName].slice(0, 50).join('');
  const grantId = newId('grant');
  const code = newToken('oac_');
  const { address } = await transaction(ctx, async (tx) => {
    const identity =
      'address' in choice
        ? await requireIdentity(tx, choice.address)
        : (await insertIdentity(tx, validate(newIdentitySchema, { name, ...choice }))).identity;
    const expiresAt = addMs(tx.now, CODE_LIFETIME_MS);
    tx.defer(tx.sql`
      insert into oauth_grants
        (id, identity_id, client_id, client_name, redirect_uri, resource, code_challenge, created_at, expires_at)
      values (${grantId}, ${identity.id}, ${clientId}, ${clientName}, ${redirectUri}, ${resourceOf(request.issuer)},
        ${codeChallenge}, ${tx.now}, ${expiresAt})`);
    tx.defer(tx.sql`
      insert into oauth_tokens (hash, grant_id, kind, expires_at) values (${sha256(code)}, ${grantId}, 'code', ${expiresAt})`);
    return identity;
  });
  await recordAudit(ctx, { event: 'oauth.authorize', outcome: 'ok', caller, address, clientId, grantId, ip });
  return responseUrl(request, { code });
}

export async function deny(ctx: Context, request: ConsentRequest, { caller, ip }: Owner): Promise<string> {
  await recordAudit(ctx, { event: 'oauth.authorize', outcome: 'denied', caller, clientId: request.clientId, ip });
  return responseUrl(request, { error: 'access_denied' });
}
