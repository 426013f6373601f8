const MAX_RESULTS = 5;

/** The keys that reach `threshold` and come within `margin` of the best, best first; ties keep their order. */
export function bestOf(scores: Map<string, number>, threshold: number, margin: number): string[] {
  const floor = Math.max(threshold, Math.max(...scores.values()) - margin);
  return [...scores]
    .filter(([, score]) => score >= floor)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_RESULTS)
    .map(([key]) => key);
}
