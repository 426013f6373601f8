import { MINUTE } from '../platform/clock.ts';
import type { RateLimit } from '../platform/rate-limit.ts';
import type { Settings } from '../platform/settings.ts';

const BUCKETS = {
  write: 'WEBHOOK_RATE_CREATE_PER_MIN',
  read: 'WEBHOOK_RATE_CREATE_PER_MIN',
  ping: 'WEBHOOK_RATE_TEST_PER_MIN',
  rotate: 'WEBHOOK_RATE_TEST_PER_MIN',
  deliver: 'WEBHOOK_RATE_DELIVER_PER_MIN',
} as const;

export type Bucket = keyof typeof BUCKETS;

export const webhookRate = (settings: Settings, bucket: Bucket, whose: string): RateLimit => ({
  key: `webhook-${bucket}:${whose}`,
  limit: settings[BUCKETS[bucket]],
  windowMs: MINUTE,
});

/** Replays spend from this as well as from `deliver`, which leaves half of that to new events. */
export function replayRate({ WEBHOOK_RATE_DELIVER_PER_MIN: perMinute }: Settings, whose: string): RateLimit {
  const share =
    perMinute === 1 ? { limit: 1, windowMs: 2 * MINUTE } : { limit: Math.floor(perMinute / 2), windowMs: MINUTE };
  return { key: `webhook-replay:${whose}`, ...share };
}
