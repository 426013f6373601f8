import { HOUR } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import type { RateLimit } from '../platform/rate-limit.ts';
import { jsonBytes } from './json-value.ts';
import type { Task } from './tables.ts';

export const HISTORY_LIMITS = { maxSteps: 1000, maxBytes: 8 * 1024 * 1024 };

/** Every answer carries the whole history. The bound also ends a loop that is too slow for the rate limit. */
export const hasRoom = ({ messages }: Task) =>
  messages.length < HISTORY_LIMITS.maxSteps && jsonBytes(messages) < HISTORY_LIMITS.maxBytes;

export const creationRate = ({ settings }: Context, identityId: number): RateLimit => ({
  key: `task:${identityId}`,
  limit: settings.TASK_RATE_LIMIT,
  windowMs: HOUR,
});

export const updateRate = ({ settings }: Context, identityId: number): RateLimit => ({
  key: `task-update:${identityId}`,
  limit: settings.TASK_UPDATE_RATE_LIMIT,
  windowMs: HOUR,
});
