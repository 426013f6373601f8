import fc from 'fast-check';
import { Parser } from 'htmlparser2';
import { expect, test } from 'vitest';
import { mailPage } from './sanitize.ts';

const bodyOf = (html: string | null, images = new Map<string, string>()) =>
  mailPage({ html, text: 'a <b> & c' }, images)
    .toString()
    .replace(/^.*?<body>/s, '');

test('no mix of fragments leaves a tag or attribute that runs or fetches', () => {
  const fragment = fc.constantFrom(
    ...['script', 'style', 'svg', 'math', 'textarea', 'noscript', 'title', 'xmp', 'form', 'p'].flatMap((tag) => [
      `<${tag}>`,
      `</${tag}>`,
    ]),
    ...[
      '<img ',
      '<a ',
      '<link ',
      '<iframe ',
      ' src=//example.org/x',
      ' onerror=x()',
      ' href=javascript:x()',
      '>',
      '"',
      '<!--',
      '-->',
    ],
  );
  fc.assert(
    fc.property(fc.array(fragment, { maxLength: 14 }), (fragments) => {
      const tags: string[] = [];
      new Parser({ onopentag: (name, attributes) => tags.push([name, ...Object.keys(attributes)].join(' ')) }).end(
        bodyOf(fragments.join('')),
      );
      expect(tags.filter((tag) => !['p', 'a', 'img', 'style', 'pre'].includes(tag))).toEqual([]);
    }),
    { seed: 8, numRuns: 1500 },
  );
});

test('mail without HTML, or nested too deep, shows its text', () => {
  for (const html of [null, '<b>'.repeat(300_000)]) expect(bodyOf(html)).toBe('<pre>a &lt;b> &amp; c</pre>');
  expect(bodyOf('<p>a<br><img>b'.repeat(2000))).toContain('<p>a<br />');
});

test('an inline image that is used over and over stops at a bound', () => {
  const images = new Map([['a b', `data:image/png;base64,${'A'.repeat(1_000_000)}`]]);
  const { length } = bodyOf('<img src="CID:a%20b">'.repeat(1000), images);
  expect(length).toBeGreaterThan(1_000_000);
  expect(length).toBeLessThan(14_000_000);
});
