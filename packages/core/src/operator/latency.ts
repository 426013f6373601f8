/** Upper bounds of the latency buckets. One more bucket holds everything slower. */
export const LATENCY_BOUNDS_MS = [1, 2, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000, 30_000];

export const emptyBuckets = () => new Array<number>(LATENCY_BOUNDS_MS.length + 1).fill(0);

/** Interpolates within the bucket that holds the quantile, as Prometheus does. Null when nothing was counted. */
export function quantileMs(buckets: number[], quantile: number): number | null {
  let rank = quantile * buckets.reduce((sum, count) => sum + count, 0);
  for (const [index, count] of buckets.entries()) {
    if (count > 0 && rank <= count) {
      const lower = LATENCY_BOUNDS_MS[index - 1] ?? 0;
      return Math.round(lower + (((LATENCY_BOUNDS_MS[index] ?? lower) - lower) * rank) / count);
    }
    rank -= count;
  }
  return null;
}
