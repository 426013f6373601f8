import type { Caller } from '@postern/core/identities/caller';
import { OAUTH_SCOPE } from '@postern/core/oauth/protocol';
import { isLoopback, ownIssuers } from '@postern/core/oauth/resource';
import { MINUTE } from '@postern/core/platform/clock';
import type { Context } from '@postern/core/platform/context';
import { ApiError, forbidden } from '@postern/core/platform/errors';
import { spend } from '@postern/core/platform/rate-limit';
import { issuerOf, RESOURCE_METADATA_PATH } from '../oauth/routes.ts';
import { type App, callerOf, callFor, clientIp, type Request } from '../request.ts';
import { errorResponse, jsonResponse } from '../respond.ts';

/** MCP Streamable HTTP, "Security & Endpoint": a foreign `Origin` gets 403. Pages on our own may read the answers. */
function admitOrigin({ settings }: Context, c: Request, origin: string): void {
  const url = URL.parse(origin);
  const allowed = [...ownIssuers(settings), ...settings.MCP_ALLOWED_ORIGINS].map((each) => new URL(each).origin);
  if (!url || !(isLoopback(url) || allowed.includes(url.origin))) throw forbidden('origin not allowed');
  c.env.outgoing
    .setHeader('Access-Control-Allow-Origin', url.origin)
    .setHeader('Access-Control-Allow-Headers', 'Authorization, *')
    .setHeader('Access-Control-Expose-Headers', 'WWW-Authenticate, Retry-After');
}

/** RFC 9728 §5.1. RFC 6750 §3.1 gives an error code only to a request that had a token. */
async function challenge(ctx: Context, c: Request, refusal: ApiError): Promise<Response> {
  const limit = ctx.settings.MCP_PREAUTH_RATE_PER_MIN;
  await spend(ctx, { key: `mcp-preauth:${clientIp(ctx, c)}`, limit, windowMs: MINUTE });
  const error = c.req.header('authorization') ? 'error="invalid_token", ' : '';
  const metadata = `${issuerOf(ctx, c)}${RESOURCE_METADATA_PATH}/mcp`;
  return errorResponse(ctx, refusal, {
    'WWW-Authenticate': `Bearer ${error}resource_metadata="${metadata}", scope="${OAUTH_SCOPE}"`,
  });
}

export function mountMcp(app: App, ctx: Context): void {
  // The SDK is loaded by the first caller who has a token, so a server without MCP clients never pays for it.
  let server: Promise<typeof import('./server.ts')> | undefined;

  app.all('/mcp', async (c) => {
    const origin = c.req.header('origin');
    if (origin) admitOrigin(ctx, c, origin);
    if (origin && c.req.method === 'OPTIONS') return c.body(null, 204);
    if (c.req.method !== 'POST') return jsonResponse({ error: 'method_not_allowed' }, 405, { Allow: 'POST' });

    let caller: Caller;
    try {
      caller = await callerOf(ctx, c);
    } catch (error) {
      if (error instanceof ApiError && error.status === 401) return challenge(ctx, c, error);
      throw error;
    }
    c.env.outgoing.setHeader('Cache-Control', 'no-store');
    const call = callFor(ctx, c, caller);
    server ??= import('./server.ts');
    return (await server).serveMcp(ctx, c, call);
  });
}
