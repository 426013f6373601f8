import { OPERATIONS } from '@postern/core/operations';
import type { Context } from '@postern/core/platform/context';
import { notFound } from '@postern/core/platform/errors';
import { readinessAnswer } from '@postern/core/platform/readiness';
import { Hono } from 'hono';
import { auditRefusal } from './audit.ts';
import { mountDashboardPages } from './dashboard/pages.ts';
import { mountDashboardSession } from './dashboard/session.ts';
import { mountDiscovery } from './discovery.ts';
import { mountMcp } from './mcp/route.ts';
import { mountMetrics } from './metrics.ts';
import { mountConsent } from './oauth/consent.ts';
import { mountOAuth } from './oauth/routes.ts';
import { describeApi } from './openapi.ts';
import { mountRawRoutes } from './raw-route.ts';
import { RAW_ROUTES } from './raw-routes.ts';
import { type App, callerOf, routedPath } from './request.ts';
import { errorResponse, jsonResponse } from './respond.ts';
import { mountOperations } from './rest.ts';
import { mountTransferFiles } from './transfers/files.ts';
import { mountTransferPage } from './transfers/page.ts';

export function createApp(ctx: Context): App {
  const app: App = new Hono({ getPath: routedPath });
  let document: object | undefined;

  app.get('/healthz', () => jsonResponse({ ok: true }));
  app.get('/readyz', async () => {
    const [status, body] = await readinessAnswer(ctx);
    return jsonResponse(body, status);
  });
  app.get('/openapi.json', () => {
    document ??= describeApi();
    return jsonResponse(document);
  });

  app.get('/docs', async () => (await import('./docs/reference.ts')).referencePage(ctx));

  mountMetrics(app, ctx);
  mountMcp(app, ctx);
  mountOAuth(app, ctx);
  mountDiscovery(app, ctx);

  if (ctx.settings.UI_ENABLED) {
    mountDashboardSession(app, ctx);
    mountConsent(app, ctx);
    mountDashboardPages(app, ctx);
  }

  // Streams and downloads go here, before the operations whose `:id` would swallow their paths.
  mountTransferFiles(app, ctx);
  mountTransferPage(app, ctx);

  mountRawRoutes(app, ctx, RAW_ROUTES);
  mountOperations(app, ctx, OPERATIONS);

  app.notFound(async (c) => {
    if (c.req.path.startsWith('/v1/')) await callerOf(ctx, c);
    return errorResponse(ctx, notFound());
  });
  app.onError(async (error, c) => {
    await auditRefusal(ctx, c, error);
    return errorResponse(ctx, error);
  });
  return app;
}
