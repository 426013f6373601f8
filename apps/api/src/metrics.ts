import { authorize } from '@postern/core/operations/authorize';
import type { Context } from '@postern/core/platform/context';
import { type App, callerOf } from './request.ts';

export function mountMetrics(app: App, ctx: Context): void {
  app.get('/metrics', async (c) => {
    authorize({ access: 'admin' }, await callerOf(ctx, c));
    const { text, contentType } = await (await import('@postern/core/operator/metrics')).renderMetrics(ctx);
    return new Response(text, { headers: { 'Content-Type': contentType, 'Cache-Control': 'no-store' } });
  });
}
