import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { digestOf, nestsDeeperThan } from './json-value.ts';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const seeded = { seed: 8785, numRuns: 500 };
const jsonValue = fc.jsonValue({ stringUnit: 'binary' }).map((value) => JSON.parse(JSON.stringify(value)));

test('sorts integer-like keys as text', () => {
  expect(digestOf({ type: 'deploy', name: 'ship', arguments: { env: 'prod', 9: 2, 10: 1 } })).toBe(
    '76fbc06d457d17e9c7d7f7937049aec55d1d3ded64efec82ed6c3a072da2806c',
  );
});

test('sorts by UTF-16 unit, and writes numbers and strings as RFC 8785 does', () => {
  const value = JSON.parse('{"\\ufb33":1E30,"\\ud83d\\ude00":4.50,"__proto__":-0,"\\r":"\\u000F\\/€","1":2e-3}');
  expect(digestOf(value)).toBe(sha256('{"\\r":"\\u000f/€","1":0.002,"__proto__":0,"😀":4.5,"\ufb33":1e+30}'));
});

test('the order of keys never changes the digest', () => {
  const reverse = (_key, value) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).reverse())
      : value;
  fc.assert(
    fc.property(jsonValue, (value) => digestOf(JSON.parse(JSON.stringify(value, reverse))) === digestOf(value)),
    seeded,
  );
});

test('a change to any one value changes the digest', () => {
  fc.assert(
    fc.property(jsonValue, fc.nat(), (value, pick) => {
      let count = 0;
      JSON.stringify(value, (_key, member) => ++count && member);
      let index = 0;
      const changed = JSON.stringify(value, (_key, member) => (index++ === pick % count ? [member] : member));
      return digestOf(JSON.parse(changed)) !== digestOf(value);
    }),
    seeded,
  );
});

test('depth counts the root, and any depth is measured without overflowing the stack', () => {
  expect(nestsDeeperThan({ a: [1] }, 2)).toBe(false);
  expect(nestsDeeperThan({ a: [{}] }, 2)).toBe(true);
  expect(nestsDeeperThan(JSON.parse('['.repeat(200_000) + ']'.repeat(200_000)), 10)).toBe(true);
});
