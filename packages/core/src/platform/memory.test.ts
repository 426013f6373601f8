import { setImmediate as nextTurn } from 'node:timers/promises';
import { createTestClock } from '@postern/testing/clock';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MINUTE } from './clock.ts';
import { holdMemory } from './memory.ts';

const MIB = 1024 * 1024;

test('any crowd of bodies gets through, with at most the budget and one body in memory', async () => {
  const bodies = fc.array(fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 8 }), {
    maxLength: 60,
    size: 'max',
  });
  await fc.assert(
    fc.asyncProperty(bodies, async (all) => {
      const ctx = { clock: createTestClock() };
      let held = 0;
      async function read(pieces) {
        const hold = holdMemory(ctx, 'requests');
        for (const piece of pieces) {
          await hold.grow(piece * MIB);
          held += piece;
          expect(held).toBeLessThanOrEqual(32 + 32);
          await nextTurn();
        }
        for (const piece of pieces) held -= piece;
        hold.release();
      }
      await Promise.all(all.map(read));
    }),
    { seed: 7, numRuns: 30 },
  );
});

test('a hold that lasts ten minutes is given up, and the next gets its room', async () => {
  const ctx = { clock: createTestClock() };
  const stalled = holdMemory(ctx, 'smtp', () => stalled.release());
  await stalled.grow(65 * MIB);
  await holdMemory(ctx, 'smtp').grow(1000);
  const next = holdMemory(ctx, 'smtp');
  const admitted = next.grow(MIB).then(() => 'admitted');
  expect(await Promise.race([admitted, nextTurn('waiting')])).toBe('waiting');
  ctx.clock.advance(10 * MINUTE);
  await admitted;
  next.release();
});

const isWaiting = (grown: Promise<void>) => Promise.race([grown.then(() => false), nextTurn(true)]);

test('the turn past the budget goes to the one that first had to wait, though it has since had room', async () => {
  const ctx = { clock: createTestClock() };
  const [filler, passing, first, old, newcomer] = [1, 2, 3, 4, 5].map(() => holdMemory(ctx, 'smtp'));
  await filler.grow(20 * MIB);
  await passing.grow(10 * MIB);
  await first.grow(3 * MIB);
  const admitted = old.grow(MIB);
  passing.release();
  await admitted;
  const [newcomerGrown, oldGrown] = [newcomer.grow(20 * MIB), old.grow(20 * MIB)];
  first.release();
  expect([await isWaiting(oldGrown), await isWaiting(newcomerGrown)]).toEqual([false, true]);
  old.release();
  await newcomerGrown;
});

test('the turn past the budget is not kept for a slow client that asks for no more', async () => {
  const ctx = { clock: createTestClock() };
  const [filler, first, slow, large] = [1, 2, 3, 4].map(() => holdMemory(ctx, 'downloads'));
  await filler.grow(30 * MIB);
  await first.grow(3 * MIB);
  const admitted = slow.grow(10 * MIB);
  filler.release();
  await admitted;
  const grown = large.grow(25 * MIB);
  first.release();
  expect(await isWaiting(grown)).toBe(false);
});
