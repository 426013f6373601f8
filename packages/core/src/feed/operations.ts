import { z } from 'zod';
import { envelopeSchema } from '../events/envelope.ts';
import { operation } from '../operations/operation.ts';
import { limitSchema } from '../operations/schemas.ts';
import { feedCursor, feedPosition, feedSchema, openFeed, readFeed } from './feed.ts';

export const listEvents = operation({
  id: 'listEvents',
  method: 'GET',
  path: '/v1/events',
  summary: 'Read the event log',
  description: 'Oldest first. Pass `nextCursor` as `since` to go on; it stays usable when nothing is new.',
  access: 'read:messages',
  input: feedSchema.extend({ limit: limitSchema(50, 200) }),
  output: z.object({ events: z.array(envelopeSchema), nextCursor: z.string() }),
  errors: { 400: ['invalid_cursor'], 404: ['not_found'] },
  async handler(ctx, input, { caller }) {
    const feed = await openFeed(ctx, caller, input);
    const after = input.since === undefined ? 0 : await feedPosition(ctx, feed, input.since);
    const { entries, position } = await readFeed(ctx, feed, after, input.limit);
    return { events: entries.map((entry) => entry.event), nextCursor: feedCursor(feed, position) };
  },
});

export const feedOperations = [listEvents];
