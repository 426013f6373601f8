import { z } from 'zod';
import { addMs, DAY, SECOND } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { newId } from '../platform/ids.ts';
import { OAUTH_SCOPE, oauthError } from './protocol.ts';
import { isSafeRedirectUri } from './redirect-uri.ts';

export interface Client {
  id: string;
  name: string;
  redirectUris: string[];
}

export const GRANT_TYPES = ['authorization_code', 'refresh_token'];
export const MAX_METADATA_BYTES = 16 * 1024;
const MAX_UNUSED_CLIENTS = 1000;
const UNUSED_CLIENT_LIFETIME_MS = DAY;
const FETCH_TIMEOUT_MS = 5 * SECOND;

const listing = (needed: string) =>
  z
    .array(z.string())
    .refine((values) => values.includes(needed), `must include ${needed}`)
    .nullish();

/** RFC 7591 §2, which also has unknown fields ignored. */
const metadataSchema = z.object({
  client_name: z.string().max(200).nullish(),
  redirect_uris: z.array(z.string().max(2048)).min(1).max(20),
  grant_types: listing('authorization_code'),
  response_types: listing('code'),
});

const documentSchema = metadataSchema.extend({
  client_id: z.string(),
  client_secret: z.never('must not be published').optional(),
  token_endpoint_auth_method: z.string().default('none'),
  token_endpoint_auth_methods_supported: z.array(z.string()).default([]),
});

/** Without control and direction marks, which could make a name read as something else. */
const displayName = (name: string | null | undefined) => name?.replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, '').trim();

const describeIssue = ({ issues: [issue] }: z.ZodError) =>
  `${issue?.path.join('.') || 'the metadata'}: ${issue?.message.replaceAll('"', "'")}`;

/** Dynamic registration (RFC 7591 §3). Every client is public, whatever it asked for, as §3.2.1 permits. */
export async function registerClient(ctx: Context, body: unknown) {
  const { data: metadata, error } = metadataSchema.safeParse(body);
  if (error) throw oauthError('invalid_client_metadata', describeIssue(error));
  if (!metadata.redirect_uris.every(isSafeRedirectUri)) {
    throw oauthError('invalid_redirect_uri', "use https, http on loopback or the app's own scheme, with no fragment");
  }
  const { sql } = ctx;
  const now = ctx.clock.now();
  const id = newId('client');
  const name = displayName(metadata.client_name) || 'Unnamed client';
  // Anyone may register, so the oldest unused clients make room: refusing would let a flood lock everyone out.
  await sql.batch([
    sql`
      delete from oauth_clients where not used and id in (
        select id from oauth_clients where not used order by expires_at desc offset ${MAX_UNUSED_CLIENTS - 1})`,
    sql`
      insert into oauth_clients (id, name, redirect_uris, expires_at)
      values (${id}, ${name}, ${metadata.redirect_uris}, ${addMs(now, UNUSED_CLIENT_LIFETIME_MS)})`,
  ]);
  return {
    client_id: id,
    client_id_issued_at: Math.floor(now.getTime() / SECOND),
    client_name: name,
    redirect_uris: metadata.redirect_uris,
    token_endpoint_auth_method: 'none',
    grant_types: GRANT_TYPES,
    response_types: ['code'],
    scope: OAUTH_SCOPE,
  };
}

const unusable = (why: string) => oauthError('invalid_client', `The client's metadata document ${why}.`);

async function fetchDocument({ egress, settings }: Context, id: string): Promise<unknown> {
  const allowPrivate = settings.ALLOW_PRIVATE_FETCH && !settings.OAE_PUBLIC_EDGE;
  const target = await egress.check(id, { allowPrivate, allowQuery: true });
  if (!target.ok) throw unusable(`is at a URL that this server does not fetch (${target.cause})`);
  // draft-ietf-oauth-client-id-metadata-document-02 §3: a path, and no dot segments, which the parser would have removed.
  if (target.url.href !== id || target.url.pathname === '/') throw unusable('needs a normalised URL with a path');
  const reply = await egress.get(target.url, {
    allowPrivate,
    timeoutMs: FETCH_TIMEOUT_MS,
    maxBytes: MAX_METADATA_BYTES,
  });
  if (!reply.ok) throw unusable(`could not be fetched (${reply.reason})`);
  if (reply.status !== 200) throw unusable(`answered with status ${reply.status}`);
  if (reply.truncated) throw unusable(`is larger than ${MAX_METADATA_BYTES} bytes`);
  try {
    return JSON.parse(new TextDecoder().decode(reply.body));
  } catch {
    throw unusable('is not JSON');
  }
}

/** draft-ietf-oauth-client-id-metadata-document-02 §4 and §5. It is read once for each consent, so nothing is cached. */
async function clientFromDocument(ctx: Context, id: string): Promise<Client> {
  const { data: document, error } = documentSchema.safeParse(await fetchDocument(ctx, id));
  if (error) throw unusable(`is invalid (${describeIssue(error)})`);
  if (document.client_id !== id) throw unusable('names another client_id');
  if (![document.token_endpoint_auth_method, ...document.token_endpoint_auth_methods_supported].includes('none')) {
    throw unusable('does not allow the token endpoint authentication method none');
  }
  return { id, name: displayName(document.client_name) || new URL(id).host, redirectUris: document.redirect_uris };
}

export const hasDocument = (clientId: string) => /^https?:/i.test(clientId);

export async function findClient(ctx: Context, id: string): Promise<Client> {
  if (hasDocument(id)) return clientFromDocument(ctx, id);
  const [client] = await ctx.sql<Client[]>`
    select id, name, redirect_uris from oauth_clients where id = ${id} and expires_at > ${ctx.clock.now()}`;
  if (client) return client;
  throw oauthError(
    'invalid_client',
    'The client is unknown, or its registration expired. Remove this server from the client and add it again.',
  );
}
