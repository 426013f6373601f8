import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HORIZON_MS, nextAttemptAt, probeGapMs } from './ladder.ts';

const OFFSETS = [0, 5, 300, 1800, 7200, 18_000, 36_000, 72_000, 122_400, 172_800, 259_200].map((sec) => sec * 1000);
const after = (attempt: number, random = 0.5, rest = {}) =>
  nextAttemptAt({ attempt, maxAttempts: 11, startedAt: 0, now: OFFSETS[attempt - 1], ...rest }, random);

test('without jitter the attempts fall on the published offsets, and end after the eleventh', () => {
  expect(OFFSETS.map((_, index) => after(index + 1))).toEqual([...OFFSETS.slice(1), null]);
  expect(after(11, 0.5, { maxAttempts: 50 })).toBeNull();
  expect(after(3, 0.5, { maxAttempts: 3 })).toBeNull();
});

test('jitter is a tenth of the step either way, and the last attempt has none', () => {
  expect([after(2, 0), after(2, 1)]).toEqual([270_500, 329_500]);
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 10 }), fc.double({ min: 0, max: 1, noNaN: true }), (attempt, random) => {
      const bound = attempt === 10 ? 0 : (OFFSETS[attempt] - OFFSETS[attempt - 1]) / 10;
      expect(Math.abs(after(attempt, random) - OFFSETS[attempt])).toBeLessThanOrEqual(bound);
    }),
    { seed: 1 },
  );
});

test('Retry-After only ever delays, and is cut short at the horizon', () => {
  expect(after(1, 0.5, { retryAfterSec: 120 })).toBe(120_000);
  expect(after(2, 0.5, { retryAfterSec: 1 })).toBe(300_000);
  expect(after(9, 0.5, { retryAfterSec: 3600, now: HORIZON_MS - 1000 })).toBe(HORIZON_MS);
  expect(after(9, 0.5, { retryAfterSec: 60, now: HORIZON_MS })).toBeGreaterThan(HORIZON_MS);
});

test('probes are 5 seconds apart, doubling to 5 minutes', () => {
  expect([0, 1, 2, 5, 6, 5000].map(probeGapMs)).toEqual([5000, 10_000, 20_000, 160_000, 300_000, 300_000]);
});
