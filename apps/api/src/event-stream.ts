import { once } from 'node:events';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { feedSchema } from '@postern/core/feed/feed';
import { type FeedUpdate, followFeed } from '@postern/core/feed/follow';
import { toApiError } from '@postern/core/operations/run';
import { rawRoute } from './raw-route.ts';

const HEADERS = { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store', 'X-Accel-Buffering': 'no' };

// HTML Standard §9.2.6: a frame with an id and no data moves the client's position without raising an event.
const frames = ({ entries, cursor }: FeedUpdate) =>
  entries
    .map((entry) => `id: ${entry.cursor}\nevent: ${entry.event.type}\ndata: ${JSON.stringify(entry.event)}\n\n`)
    .join('') + (entries.at(-1)?.cursor === cursor ? '' : `id: ${cursor}\n\n`);

export const eventStream = rawRoute({
  id: 'streamEvents',
  method: 'GET',
  path: '/v1/events/stream',
  summary: 'Follow the event log',
  description: 'Server-Sent Events, from now or from `since`. `Last-Event-ID` resumes on any API process.',
  access: 'read:messages',
  input: feedSchema,
  produces: 'text/event-stream',
  errors: { 400: ['invalid_cursor'], 404: ['not_found'], 429: ['too_many_waits'] },
  async respond(ctx, input, call, c) {
    const { incoming, outgoing } = c.env;
    if (incoming.method === 'HEAD') return new Response(null, { headers: HEADERS });
    const since = c.req.header('last-event-id') || input.since;
    await followFeed(ctx, call, { ...input, since }, async (update) => {
      if (!outgoing.headersSent) outgoing.writeHead(200, HEADERS).write('retry: 1000\n');
      if (!outgoing.write(frames(update))) await once(outgoing, 'drain', { signal: call.signal });
    }).catch((error) => {
      if (!outgoing.headersSent) throw error;
      // The client reconnects, and is then told in a status why it may not.
      outgoing.end(call.signal.aborted ? undefined : `: ${toApiError(ctx, error).message}\n\n`);
    });
    return RESPONSE_ALREADY_SENT;
  },
});
