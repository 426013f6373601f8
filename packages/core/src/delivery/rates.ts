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
