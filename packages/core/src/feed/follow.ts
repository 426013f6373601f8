import type { z } from 'zod';
import type { Caller } from '../identities/caller.ts';
import type { Call } from '../operations/operation.ts';
import { Watch } from '../operations/waiting.ts';
import type { Context } from '../platform/context.ts';
import { feedCursor, feedPosition, type feedSchema, openFeed, readFeed } from './feed.ts';

const PAGE = 200;
/** Often enough that proxies keep a quiet stream open. */
const HEARTBEAT_MS = 15_000;

export interface FeedUpdate {
  entries: { cursor: string; event: { type: string } }[];
  cursor: string;
}

/**
 * Hands `emit` the feed's backlog and then each new event, until it throws: the caller hung up or lost access, or the
 * server is stopping. The first update, which may be empty, comes only once the request has passed every check.
 */
export async function followFeed(
  ctx: Context,
  call: Call,
  input: z.output<typeof feedSchema>,
  emit: (update: FeedUpdate) => Promise<void>,
): Promise<never> {
  const check = (caller: Caller) => openFeed(ctx, caller, input);
  const feed = await check(call.caller);
  const guard = feed.identityId === undefined ? undefined : { identityId: feed.identityId, check };
  const watch = new Watch(ctx, call, { topics: [feed.topic], guard });
  try {
    let after = await feedPosition(ctx, feed, input.since);
    for (;;) {
      const { entries, position, caughtUp } = await readFeed(ctx, feed, after, PAGE);
      await emit({
        entries: entries.map(({ seq, event }) => ({ cursor: feedCursor(feed, seq), event })),
        cursor: feedCursor(feed, position),
      });
      after = position;
      if (!caughtUp) watch.wake();
      await watch.sleep(HEARTBEAT_MS);
    }
  } finally {
    watch.close();
  }
}
