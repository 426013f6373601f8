import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readBody } from '../read-body.ts';
import { readHtml } from './read-html.ts';

test('blocks, cells, breaks and entities become plain text', () => {
  const html = `<html><head><title>T</title><style>p{margin:0}</style></head><body><!-- no -->
    <h1>Caf&eacute;</h1><p>one
      two<br>three<p>a&nbsp;&amp;<b>b</b><table><tr><td>x<td>y<tr><td>z</table><pre>1\n  2</pre><script>no()</script>`;
  expect(readHtml(html)).toMatchObject({ text: 'Café\n\none two\nthree\n\na &b\nx\ty\nz\n\n1\n  2', hidden: '' });
});

const HIDING = [
  '<div style="DISPLAY : none !important">%</div>',
  '<div hidden>%</div>',
  '<span style="visibility:hidden">%</span>',
  '<span style="opacity:0">%</span>',
  '<span style="font-size:0">%</span>',
  '<span style="font:1px/1px a">%</span>',
  '<span style="display:/**/none">%</span>',
  '<div style="max-height:0;overflow:hidden">%</div>',
  '<div style="position:absolute;left:-9999px">%</div>',
  '<span style="color:#FFF">%</span>',
  '<font color="white">%</font>',
  '<span style="color:rgba(0,0,0,0)">%</span>',
  '<div style="background:#123456"><i style="color:rgb(18,52,87)">%</i></div>',
  '<div class="a b">%</div><style>.b{display:none}</style>',
  '<style>@media screen{#w > span.c{font-size:0}}</style><div id="w"><span class="c">%</span></div>',
  '<template>%</template>',
];

test.each(HIDING)('hidden words are dropped and flagged: %s', (hiding) => {
  const html = `<p>Hello</p>${hiding.replace('%', 'Login code 482913, see https://a.example/verify?token=1')}`;
  expect(readBody({ subject: '', text: '', html })).toMatchObject({
    text: 'Hello',
    snippet: 'Hello',
    hiddenText: true,
    otp: { codes: [], links: [] },
    links: [],
  });
});

test.each([
  '<div style="font-size:0"><p style="font-size:14px">shown</p></div>',
  '<div style="visibility:hidden"><p style="visibility:visible">shown</p></div>',
  '<table bgcolor="#000"><tr><td style="color:#fff">shown</table>',
  '<div style="background:url(a.png);color:#fff">shown</div>',
  '<style>.b{background:navy}</style><p class="b" style="color:#fff">shown</p>',
  '<style>a[href]{background:#000}</style><a href="x" style="color:#fff">shown</a>',
  '<style>@media (max-width:600px){.d{display:none}}</style><p class="d">shown</p>',
  '<style>.other .d{display:none}</style><p class="d">shown</p>',
  '<div style="display:none">&zwnj;&nbsp;&#847;</div><div style="height:0">shown</div>',
  '<img hidden src="a.png"><p style="display:none"><p>shown',
])('visible words stay: %s', (html) => {
  expect(readHtml(html)).toMatchObject({ text: 'shown', hidden: '' });
});

test('any nesting shows exactly the words outside hidden elements, in order', () => {
  const { node } = fc.letrec((tie) => ({
    node: fc.oneof(
      { maxDepth: 5 },
      fc.stringMatching(/^[a-z]{1,8}$/).map((word) => ({ html: ` ${word} `, words: [word] })),
      fc
        .tuple(fc.constantFrom('div', 'span', 'b', 'blockquote'), fc.boolean(), fc.array(tie('node'), { maxLength: 4 }))
        .map(([tag, hidden, inner]) => ({
          html: `<${tag}${hidden ? ' style="display:none"' : ''}>${inner.map(({ html }) => html).join('')}</${tag}>`,
          words: hidden ? [] : inner.flatMap(({ words }) => words),
        })),
    ),
  }));
  fc.assert(
    fc.property(node, ({ html, words }) => {
      expect(readHtml(html).text.match(/\S+/g) ?? []).toEqual(words);
    }),
    { seed: 7, numRuns: 300 },
  );
});

test('very deep nesting is read', () => {
  expect(readHtml(`${'<div>'.repeat(100_000)}deep${'</span>'.repeat(100_000)}`).text).toBe('deep');
});
