import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OwnBytes } from './own-bytes.ts';

test('chunks of any sizes come out joined, in memory that can move without taking any other bytes along', () => {
  const sizes = fc.array(fc.oneof(fc.nat(20), fc.nat(1_500_000)), { maxLength: 6 });
  fc.assert(
    fc.property(sizes, (all) => {
      const chunks = all.map((size, serial) => Buffer.allocUnsafe(size).fill(`chunk ${serial}`));
      const { bytes } = chunks.reduce((own, chunk) => own.add(chunk), new OwnBytes());
      const moved = structuredClone(bytes, { transfer: [bytes.buffer] });
      expect(bytes).toHaveLength(0);
      expect(chunks.map((chunk) => chunk.length)).toEqual(all);
      expect(Buffer.concat(chunks).equals(moved)).toBe(true);
    }),
    { seed: 5, numRuns: 40, examples: [[[]], [[0]], [[1_500_000, 32 * 1024 * 1024, 1]]] },
  );
});
