import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextPace, Slots } from './slots.ts';

test('in any order of events, slow receivers keep to their share and a free slot never idles before a prompt one', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.boolean(), fc.nat(2)), { minLength: 100 }), (steps) => {
      const slots = new Slots(8);
      const running = [];
      const prompt = new Set();
      for (const [arrives, pace] of steps) {
        const waiter = { pace };
        if (arrives) slots.wait(waiter);
        else if (pace === 0) running.shift()?.free();
        if (arrives && pace === 0) prompt.add(waiter);
        for (let next = slots.next(); next; next = slots.next()) {
          running.push({ pace: next.pace, free: slots.take(next) });
          prompt.delete(next);
        }
        for (const [slowest, most] of [8, 6, 2].entries()) {
          expect(running.filter((held) => held.pace >= slowest).length).toBeLessThanOrEqual(most);
        }
        if (prompt.size > 0) expect(running).toHaveLength(8);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('one quick answer does not clear a receiver that timed out', () => {
  const quick = { verdict: { reason: null, status: 200 }, durationMs: 3 };
  expect(nextPace(0, { verdict: { reason: 'timeout', status: null }, durationMs: 10_000 })).toBe(2);
  expect([nextPace(2, quick), nextPace(1, quick), nextPace(0, { ...quick, durationMs: 900 })]).toEqual([1, 0, 1]);
});
