import { type Context, service } from '../platform/context.ts';
import { ApiError } from '../platform/errors.ts';
import { emptyBuckets, LATENCY_BOUNDS_MS } from './latency.ts';

export type CallOutcome = 'ok' | 'refused' | 'error';

interface CallCounts {
  outcomes: Record<CallOutcome, number>;
  buckets: number[];
  totalMs: number;
}

/** This process's calls, by operation. Plain numbers: the metrics library loads only for a scrape. */
export const callCountsOf = service(() => new Map<string, CallCounts>());

export const outcomeOfFailure = (error: unknown): CallOutcome =>
  error instanceof ApiError && error.status < 500 ? 'refused' : 'error';

export function countCall(ctx: Context, operationId: string, outcome: CallOutcome, ms: number): void {
  const all = callCountsOf(ctx);
  let counts = all.get(operationId);
  if (!counts) {
    counts = { outcomes: { ok: 0, refused: 0, error: 0 }, buckets: emptyBuckets(), totalMs: 0 };
    all.set(operationId, counts);
  }
  let bucket = 0;
  while (ms > (LATENCY_BOUNDS_MS[bucket] ?? Number.POSITIVE_INFINITY)) bucket++;
  counts.buckets[bucket] = (counts.buckets[bucket] ?? 0) + 1;
  counts.outcomes[outcome]++;
  counts.totalMs += ms;
}
