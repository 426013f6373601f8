import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { Socket } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { getRequestListener } from '@hono/node-server';
import { drainWaits } from '@postern/core/operations/waiting';
import type { Context, Role } from '@postern/core/platform/context';
import { listen } from '@postern/core/platform/listen';
import { createApp } from './app.ts';

const DRAIN_MS = 10_000;

export async function startApi(ctx: Context): Promise<Role> {
  const server = createServer(
    {
      // Longer than proxies keep an idle connection, so that they close it, never we as they reuse it.
      keepAliveTimeout: 95_000,
      // An upload of gigabytes may take hours; the socket timeout below ends one that stalls.
      requestTimeout: 0,
      headersTimeout: 60_000,
    },
    getRequestListener(createApp(ctx).fetch),
  );
  server.timeout = (ctx.settings.MCP_MAX_WAIT_SECONDS + 60) * 1000;
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));
  function closeIdle() {
    server.closeIdleConnections();
    // Node does not count a connection that was opened in advance, and never used, as idle.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }
  // With PORT=0 the system chooses, and links must carry its choice.
  ctx.settings.PORT = await listen(server, ctx.settings.API_BIND, ctx.settings.PORT, 'PORT');
  ctx.readiness.set('api', () => server.listening);

  return {
    async stop() {
      await acceptBacklog(server);
      const closed = once(server.close(), 'close');
      drainWaits(ctx);
      const closing = setInterval(closeIdle, 25);
      const giveUp = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
      await closed;
      clearInterval(closing);
      clearTimeout(giveUp);
    },
  };
}

/** Closing resets the connections that the kernel took and Node has not, and a proxy cannot retry a POST sent on one. */
async function acceptBacklog(server: Server): Promise<void> {
  const deadline = performance.now() + 1000;
  let quietTurns = 0;
  server.on('connection', () => {
    quietTurns = 0;
  });
  // The first turn only ends the one that is under way.
  while (quietTurns++ < 2 && performance.now() < deadline) await nextTurn();
}
