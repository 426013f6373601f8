import { type Context, service } from '../platform/context.ts';
import { ApiError } from '../platform/errors.ts';

const STREAMS_AT_ONCE = 32;

const openStreams = service(() => new Map<string, Set<symbol>>());

/** Each stream keeps chunks in memory, so one party gets only so many on a process. Returns a function that leaves. */
export function takeSlot(ctx: Context, kind: 'uploads' | 'downloads', party: string | number): () => void {
  const [streams, key, slot] = [openStreams(ctx), `${kind} ${party}`, Symbol()];
  const open = streams.get(key) ?? new Set();
  if (open.size >= STREAMS_AT_ONCE) {
    throw new ApiError(429, `too_many_${kind}`, { limit: STREAMS_AT_ONCE, retryAfterSec: 1 });
  }
  streams.set(key, open.add(slot));
  return () => {
    if (open.delete(slot) && open.size === 0) streams.delete(key);
  };
}
