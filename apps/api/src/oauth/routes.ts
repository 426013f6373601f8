import { GRANT_TYPES, MAX_METADATA_BYTES, registerClient } from '@postern/core/oauth/clients';
import { OAUTH_SCOPE } from '@postern/core/oauth/protocol';
import { issuerFor, resourceOf } from '@postern/core/oauth/resource';
import { exchangeToken, revokeToken } from '@postern/core/oauth/tokens';
import { MINUTE } from '@postern/core/platform/clock';
import type { Context } from '@postern/core/platform/context';
import { spend } from '@postern/core/platform/rate-limit';
import { cors } from 'hono/cors';
import { type App, clientIp, type Request, readBody, readJson } from '../request.ts';
import { jsonResponse } from '../respond.ts';
import { errorPage } from './pages.ts';

export const CONSENT_PATH = '/ui/oauth/authorize';
export const RESOURCE_METADATA_PATH = '/.well-known/oauth-protected-resource';
const MAX_FORM_BYTES = 64 * 1024;

export const issuerOf = (ctx: Context, c: Request) => issuerFor(ctx.settings, c.req.header('host'));

/** RFC 6749 Appendix B asks for a form; some clients send the same fields as JSON. */
export async function readForm(ctx: Context, c: Request): Promise<URLSearchParams> {
  if (!c.req.header('content-type')?.toLowerCase().startsWith('application/json')) {
    return new URLSearchParams((await readBody(ctx, c, MAX_FORM_BYTES)).toString());
  }
  const fields = Object.entries((await readJson(ctx, c, MAX_FORM_BYTES)) ?? {});
  return new URLSearchParams(fields.filter((field): field is [string, string] => typeof field[1] === 'string'));
}

/** RFC 9728 §2 */
const resourceMetadata = (issuer: string) => ({
  resource: resourceOf(issuer),
  authorization_servers: [issuer],
  scopes_supported: [OAUTH_SCOPE],
  bearer_methods_supported: ['header'],
  // The name that clients of openagent.email see.
  resource_name: 'openagentemail',
  resource_documentation: `${issuer}/docs`,
});

/** RFC 8414 §2 */
const serverMetadata = (issuer: string) => ({
  issuer,
  authorization_endpoint: `${issuer}/authorize`,
  token_endpoint: `${issuer}/oauth/token`,
  revocation_endpoint: `${issuer}/oauth/revoke`,
  registration_endpoint: `${issuer}/oauth/register`,
  scopes_supported: [OAUTH_SCOPE],
  response_types_supported: ['code'],
  response_modes_supported: ['query'],
  grant_types_supported: GRANT_TYPES,
  token_endpoint_auth_methods_supported: ['none'],
  revocation_endpoint_auth_methods_supported: ['none'],
  code_challenge_methods_supported: ['S256'],
  authorization_response_iss_parameter_supported: true,
  client_id_metadata_document_supported: true,
});

export function mountOAuth(app: App, ctx: Context): void {
  const { settings } = ctx;
  /** Spends the client address's budget, and gives the address. */
  async function admit(c: Request): Promise<string> {
    const ip = clientIp(ctx, c);
    await spend(ctx, { key: `oauth:${ip}`, limit: settings.OAUTH_RATE_PER_MIN, windowMs: MINUTE });
    return ip;
  }

  // Clients that run in a browser call these, and none of them reads a cookie (RFC 9700 §2.6).
  app.use('/.well-known/*', cors());
  app.use('/oauth/*', cors());

  // RFC 9728 §3.1 puts the resource's path after the well-known name.
  app.on('GET', [RESOURCE_METADATA_PATH, `${RESOURCE_METADATA_PATH}/mcp`], (c) =>
    jsonResponse(resourceMetadata(issuerOf(ctx, c))),
  );
  app.get('/.well-known/oauth-authorization-server', (c) => jsonResponse(serverMetadata(issuerOf(ctx, c))));

  app.get('/authorize', async (c) => {
    if (!settings.UI_ENABLED) return errorPage('Consent needs the dashboard, and UI_ENABLED is false.', 404);
    await admit(c);
    const dashboard = URL.parse(settings.DASHBOARD_PUBLIC_URL ?? '')?.origin ?? '';
    return c.redirect(dashboard + CONSENT_PATH + new URL(c.req.url).search);
  });
  app.post('/oauth/register', async (c) => {
    await admit(c);
    return jsonResponse(await registerClient(ctx, await readJson(ctx, c, MAX_METADATA_BYTES)), 201);
  });
  app.post('/oauth/token', async (c) => {
    const ip = await admit(c);
    return jsonResponse(await exchangeToken(ctx, await readForm(ctx, c), ip), 200, { Pragma: 'no-cache' });
  });
  app.post('/oauth/revoke', async (c) => {
    const ip = await admit(c);
    await revokeToken(ctx, await readForm(ctx, c), ip);
    return jsonResponse({});
  });
}
