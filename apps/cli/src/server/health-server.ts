import { createServer } from 'node:http';
import type { Context, Role } from '@postern/core/platform/context';
import { listen } from '@postern/core/platform/listen';
import { readinessAnswer } from '@postern/core/platform/readiness';

/** `/healthz` and `/readyz` for the roles that serve no API. */
export async function startHealthServer(ctx: Context): Promise<Role> {
  async function answer(path: string | undefined): Promise<[status: number, body: object]> {
    if (path === '/healthz') return [200, { ok: true }];
    return path === '/readyz' ? readinessAnswer(ctx) : [404, { error: 'not_found' }];
  }
  const server = createServer(async (request, response) => {
    const [status, body] = await answer(request.url?.split('?')[0]);
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  await listen(server, ctx.settings.API_BIND, ctx.settings.HEALTH_PORT, 'HEALTH_PORT');
  return { stop: async () => server.close().closeAllConnections() };
}
