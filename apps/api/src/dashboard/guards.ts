import { unauthorized } from '@postern/core/access/authenticate';
import { authorize } from '@postern/core/operations/authorize';
import type { Context } from '@postern/core/platform/context';
import { forbidden } from '@postern/core/platform/errors';
import { publicUrl } from '@postern/core/platform/settings';
import { callerBySession } from '@postern/core/sessions/session';
import type { MiddlewareHandler } from 'hono';
import type { Env, Request } from '../request.ts';
import { sessionSecret } from './cookie.ts';

export const dashboardUrl = ({ settings }: Context) => settings.DASHBOARD_PUBLIC_URL ?? publicUrl(settings);

/** Browsers send `Sec-Fetch-Site` to HTTPS and loopback, and `Origin` with every write. Other clients have no ambient cookie. */
function isFromOwnPage(ctx: Context, c: Request): boolean {
  const site = c.req.header('sec-fetch-site');
  if (site) return site === 'same-origin' || site === 'none';
  const origin = c.req.header('origin');
  return !origin || URL.parse(origin)?.host === c.req.header('host') || origin === new URL(dashboardUrl(ctx)).origin;
}

/** Goes before all of `/ui`. Other origins may link to its pages, but not frame them, write, or call its API. */
export const protectDashboard =
  (ctx: Context): MiddlewareHandler<Env> =>
  (c, next) => {
    // Set on the socket's response, so that streams get them too and a route's own header wins.
    c.env.outgoing
      .setHeader('X-Frame-Options', 'DENY')
      .setHeader('Content-Security-Policy', "frame-ancestors 'none'")
      // Under `no-referrer`, a form posts with `Origin: null` (Fetch, "`Origin` header").
      .setHeader('Referrer-Policy', 'same-origin');
    const isPage = (c.req.method === 'GET' || c.req.method === 'HEAD') && !c.req.path.startsWith('/ui/api/');
    if (!isPage && !isFromOwnPage(ctx, c)) throw forbidden('cross-origin request');
    return next();
  };

/** For pages under `/ui` that only the owner may see: 401 without a session, 403 for an identity's. */
export const requireAdminSession =
  (ctx: Context): MiddlewareHandler<Env> =>
  async (c, next) => {
    const caller = await callerBySession(ctx, sessionSecret(c));
    if (!caller) throw unauthorized();
    authorize({ access: 'admin' }, caller);
    await next();
  };
