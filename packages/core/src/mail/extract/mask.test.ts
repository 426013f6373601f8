import fc from 'fast-check';
import { expect, test } from 'vitest';
import { maskSecrets } from './mask.ts';

test.each([
  ['482913 is your code', '482913', '••• is your code'],
  ['G-482913, again 482 913', '482913', 'G-•••, again •••'],
  ['Code qxt7lm', 'QXT-7LM', 'Code •••'],
  ['Password Tq7#kd9P.', 'Tq7#kd9P', 'Password •••.'],
  ['İİ 44482913', '482913', 'İİ 44•••'],
  ['コード４８２９１３です', '482913', 'コード•••です'],
  ['Open https://a.example/v?t=1 or www.a.example or a.example/v/9', '482913', 'Open ••• or ••• or •••'],
  ['Order 1234 from acme.example, ann@acme.example', '482913', 'Order 1234 from acme.example, ann@acme.example'],
])('%s', (text, code, masked) => {
  expect(maskSecrets(text, { codes: [code] })).toBe(masked);
});

test('no spacing lets a code through', () => {
  const gaps = fc.array(fc.constantFrom('', ' ', '-', ' - ', '.', '\u00a0', '\u200b', '|', '    '), {
    minLength: 6,
    maxLength: 6,
  });
  fc.assert(
    fc.property(fc.stringMatching(/^\d{6}$/), gaps, (code, between) => {
      const written = [...code].map((digit, index) => digit + between[index]).join('');
      expect(maskSecrets(`Code ${written} inside`, { codes: [code] })).not.toMatch(/\d/);
    }),
    { seed: 7 },
  );
});
