import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { createBullBoard } from '@bull-board/api';
import { BullMQAdapter } from '@bull-board/api/bullMQAdapter';
import { HonoAdapter } from '@bull-board/hono';
import { serveStatic } from '@hono/node-server/serve-static';
import { type Context, service } from '@postern/core/platform/context';
import { openQueue, QUEUE_NAMES, type QueueName } from '@postern/core/platform/queue';
import { Hono } from 'hono';

const BASE_PATH = '/ui/queues';

const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; base-uri 'self'; frame-ancestors 'none'";

const DESCRIPTIONS: Record<QueueName, string> = {
  deliveries: 'Wake-ups for the delivery engine. The deliveries themselves are rows in PostgreSQL.',
  chores: 'Background work: the outbox, pushes, expiry, search indexing, retention and counts.',
};

/** Bull Board. It is read-only: jobs are mere wake-ups, so all that a button could do is hold work up. */
export const queueBoardOf = service((ctx: Context) => {
  const serverAdapter = new HonoAdapter(serveStatic).setBasePath(BASE_PATH);
  createBullBoard({
    serverAdapter,
    queues: QUEUE_NAMES.map(
      (name) => new BullMQAdapter(openQueue(ctx, name), { readOnlyMode: true, description: DESCRIPTIONS[name] }),
    ),
    options: {
      uiBasePath: dirname(createRequire(import.meta.url).resolve('@bull-board/ui/package.json')),
      uiConfig: { boardTitle: 'Postern queues', miscLinks: [{ text: 'Back to the dashboard', url: '/ui' }] },
    },
  });
  return new Hono()
    .use(async (c, next) => {
      await next();
      if (!c.res.headers.get('content-type')?.startsWith('text/html')) return;
      // Its page asks Google for a font.
      const page = (await c.res.text()).replace(/<link href="https:[^>]*>/g, '');
      c.res = c.html(page, 200, { 'Content-Security-Policy': POLICY });
    })
    .route(BASE_PATH, serverAdapter.registerPlugin());
});
