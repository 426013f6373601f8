/** Seconds from a delivery's first attempt to each of its attempts. */
const OFFSETS_SEC = [0, 5, 300, 1800, 7200, 18_000, 36_000, 72_000, 122_400, 172_800, 259_200];

export const HORIZON_MS = 72 * 3600 * 1000;
export const MAX_PING_ATTEMPTS = 3;

const FIRST_PROBE_GAP_MS = 5000;
const LONGEST_PROBE_GAP_MS = 300_000;

export interface FailedAttempt {
  /** Counted from 1. */
  attempt: number;
  maxAttempts: number;
  /** When the delivery's 72 hours began. */
  startedAt: number;
  now: number;
  retryAfterSec?: number;
}

/** When to try again after a retryable failure, or null when the attempts are spent. `random` is in [0, 1). */
export function nextAttemptAt(failed: FailedAttempt, random: number): number | null {
  const { attempt, maxAttempts, startedAt, now, retryAfterSec } = failed;
  const previous = OFFSETS_SEC[attempt - 1];
  const offset = OFFSETS_SEC[attempt];
  if (attempt >= maxAttempts || offset === undefined || previous === undefined) return null;
  const jitter = offset * 1000 === HORIZON_MS ? 0 : (offset - previous) * (random * 0.2 - 0.1);
  const scheduled = startedAt + Math.round((offset + jitter) * 1000);
  if (retryAfterSec === undefined) return scheduled;
  const horizon = startedAt + HORIZON_MS;
  const asked = now + retryAfterSec * 1000;
  // A pause that would cross the horizon is cut short there, so that it never costs the last attempt.
  return Math.max(scheduled, now < horizon ? Math.min(asked, horizon) : asked);
}

/** How long a tripped breaker waits before its next probe. */
export const probeGapMs = (failedProbes: number): number =>
  Math.min(FIRST_PROBE_GAP_MS * 2 ** failedProbes, LONGEST_PROBE_GAP_MS);
