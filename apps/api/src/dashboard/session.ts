import { unauthorized } from '@postern/core/access/authenticate';
import type { Caller } from '@postern/core/identities/caller';
import { validate } from '@postern/core/operations/validate';
import type { Context } from '@postern/core/platform/context';
import { callerBySession, closeSession, openSession } from '@postern/core/sessions/session';
import { z } from 'zod';
import { type App, clientIp, type Request, readJson } from '../request.ts';
import { jsonResponse } from '../respond.ts';
import { sessionCookie, sessionSecret } from './cookie.ts';
import { dashboardUrl, protectDashboard } from './guards.ts';

const signInSchema = z.strictObject({ token: z.string().min(1).max(1024) });

export const whoIs = (caller: Caller) =>
  caller.kind === 'admin'
    ? { kind: caller.kind }
    : { kind: caller.kind, address: caller.identity.address, scopes: caller.identity.scopes ?? undefined };

/** The browser's `Origin` tells whether it reached us over TLS, whatever proxy stands between. */
const setCookie = (ctx: Context, c: Request, secret: string) => ({
  'Set-Cookie': sessionCookie(secret, (c.req.header('origin') ?? dashboardUrl(ctx)).startsWith('https:')),
});

/** Replaces the browser's session, and gives the headers that hand it the new one. */
export async function signIn(ctx: Context, c: Request, token: string) {
  const { secret, caller } = await openSession(ctx, token, clientIp(ctx, c));
  await closeSession(ctx, sessionSecret(c));
  return { caller, headers: setCookie(ctx, c, secret) };
}

/** Mount this before anything else under `/ui`. */
export function mountDashboardSession(app: App, ctx: Context): void {
  app.use('/ui/*', protectDashboard(ctx));

  app.post('/ui/api/session', async (c) => {
    const { caller, headers } = await signIn(ctx, c, validate(signInSchema, await readJson(ctx, c)).token);
    return jsonResponse(whoIs(caller), 200, headers);
  });
  app.get('/ui/api/session', async (c) => {
    const caller = await callerBySession(ctx, sessionSecret(c));
    if (!caller) throw unauthorized();
    return jsonResponse(whoIs(caller));
  });
  app.delete('/ui/api/session', async (c) => {
    await closeSession(ctx, sessionSecret(c));
    return jsonResponse({ ok: true }, 200, setCookie(ctx, c, ''));
  });

  // The same request again: `routedPath` now drops the prefix, and `callerOf` reads the cookie.
  app.all('/ui/api/v1/*', (c) => app.fetch(c.req.raw, { ...c.env, dashboard: true }));
}
