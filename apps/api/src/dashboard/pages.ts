import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import type { Context } from '@postern/core/platform/context';
import { notFound } from '@postern/core/platform/errors';
import { callerBySession } from '@postern/core/sessions/session';
import type { MiddlewareHandler } from 'hono';
import type { App, Env } from '../request.ts';
import { sessionSecret } from './cookie.ts';
import { requireAdminSession } from './guards.ts';
import { whoIs } from './session.ts';

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; frame-src 'self'; " +
  "form-action 'none'; base-uri 'none'; frame-ancestors 'none'";

/** The app and its files. Mount it last under `/ui`: it answers every path that is left. */
export function mountDashboardPages(app: App, ctx: Context): void {
  const root = join(ctx.assetsDir, 'web');
  const { DOMAIN, WEBHOOKS_ENABLED, SMTP_LISTEN_PORT } = ctx.settings;

  app.all('/ui/queues/*', requireAdminSession(ctx), async (c) => {
    const { queueBoardOf } = await import('./queues.ts');
    return queueBoardOf(ctx).fetch(c.req.raw, c.env);
  });

  let serveAsset: MiddlewareHandler<Env> | undefined;
  app.get('/ui/assets/:name', async (c) => {
    serveAsset ??= serveStatic({ root, precompressed: true, rewriteRequestPath: (path) => path.slice('/ui'.length) });
    const response = await serveAsset(c, () => Promise.reject(notFound()));
    // A file's name holds the hash of its content.
    response?.headers.set('Cache-Control', 'public, max-age=31536000, immutable');
    response?.headers.set('X-Content-Type-Options', 'nosniff');
    return response;
  });

  app.get('/ui/*', async (c) => {
    if (/^\/ui\/(api|assets)\//.test(c.req.path)) throw notFound();
    const [page, caller] = await Promise.all([
      readFile(join(root, 'index.html'), 'utf8'),
      callerBySession(ctx, sessionSecret(c)),
    ]);
    // The session rides in the page, which saves the app a round trip before it can draw.
    const session = caller && {
      ...whoIs(caller),
      domain: DOMAIN,
      webhooks: WEBHOOKS_ENABLED,
      smtpPort: SMTP_LISTEN_PORT,
    };
    const embedded = JSON.stringify(session ?? null).replaceAll('<', '\\u003c');
    return c.html(
      page.replace('</head>', () => `<script type="application/json" id="session">${embedded}</script></head>`),
      200,
      { 'Content-Security-Policy': POLICY, 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' },
    );
  });
}
