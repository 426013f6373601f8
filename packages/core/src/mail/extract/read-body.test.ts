import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readBody } from './read-body.ts';

const seeded = { seed: 7, numRuns: 200 };
const fromText = (text: string, subject = '') => readBody({ subject, text, html: null });
const fromHtml = (html: string, text = '') => readBody({ subject: '', text, html });
const sixDigits = fc.stringMatching(/^\d{6}$/);
const token = fc.stringMatching(/^[a-f][0-9][A-Za-z0-9]{60,200}$/);

describe('codes', () => {
  test('a CSS colour is not a code', () => {
    const html =
      '<style>.code{color:#482913}</style><p style="color:#334455">Your verification code follows by SMS.</p>';
    expect(fromHtml(html).otp.codes).toEqual([]);
  });

  test('years, prices and order numbers lose to the code, and give nothing without it', () => {
    const noise = 'Order 48201937 came to $1299.00, or 4500 points.\n© 2027 Acme, Springfield 97035';
    expect(fromText(`${noise}\nYour verification code is 550912.`).otp.codes).toEqual(['550912']);
    expect(fromText(noise).otp.codes).toEqual([]);
  });

  test.each(['482913', 'Code: 482913', 'code 482913', 'Your code is 482913', 'OTP 482913', 'Use 482913 to sign in'])(
    'a terse mail: %s',
    (text) => expect(fromText(text, 'test').otp.codes).toEqual(['482913']),
  );

  test('a code is found in any spacing and script of digits', () => {
    const zero = fc.constantFrom(0x30, 0x660, 0x6f0, 0x966, 0x9e6, 0xe50, 0xff10);
    const layout = fc.constantFrom(
      [6, ''],
      [3, ' '],
      [3, '-'],
      [3, '\u00a0'],
      [2, ' '],
      [1, ' '],
      [1, '\u200b'],
      [1, '\u200c'],
    );
    fc.assert(
      fc.property(sixDigits, zero, layout, (code, base, [size, gap]) => {
        const digits = code.replace(/\d/g, (digit) => String.fromCharCode(base + Number(digit)));
        const written = digits.match(new RegExp(`.{${size}}`, 'g')).join(gap);
        expect(fromText(`Your verification code is ${written}.`).otp.codes).toEqual([code]);
      }),
      seeded,
    );
  });

  test('markup between the digits changes nothing', () => {
    fc.assert(
      fc.property(sixDigits, fc.constantFrom('span', 'td', 'div', 'b', 'p'), (code, tag) => {
        const cells = code.replace(/\d/g, `<${tag}>$&</${tag}>`);
        expect(fromHtml(`<p>Your sign-in code:</p>${cells}<p>It expires soon.</p>`).otp.codes).toEqual([code]);
      }),
      seeded,
    );
  });

  test('a text part is read when the HTML shows only a picture, but not for what the HTML hides', () => {
    expect(fromHtml('<img src="cid:a">', 'Your login code is 482913').otp.codes).toEqual(['482913']);
    expect(fromHtml('<p hidden>Your login code is 482913</p>Hi', 'Your login code is 482913 Hi').otp.codes).toEqual([]);
  });
});

describe('links', () => {
  test('a URL wrapped at any usual width comes back whole', () => {
    fc.assert(
      fc.property(token, fc.integer({ min: 70, max: 80 }), fc.boolean(), (secret, width, bracketed) => {
        const url = `https://app.example/account/verify?token=${secret}`;
        const lines = (bracketed ? `<${url}>` : url).match(new RegExp(`.{1,${width}}`, 'g'));
        // A last line of a few letters cannot be told from a word.
        fc.pre(bracketed || lines.at(-1).length > 8);
        expect(fromText(`Verify your email:\n${lines.join('\n')}\nThanks,\nAcme`).otp.links).toEqual([url]);
      }),
      seeded,
    );
  });

  test.each(['Thanks', 'Acme2Go Team', '--', 'help@acme.example', 'acme.example', '(valid for a day)'])(
    'the line "%s" is not glued to a URL above it',
    (next) => {
      const url = 'https://app.example/account/verify?token=9f8e7d6c5b4a392817069f8e7d6c5b4a3';
      expect(fromText(`${url}\n${next}`).links).toEqual([url]);
    },
  );

  test('punctuation around a URL is left out, and brackets within it stay', () => {
    const text =
      'See (https://a.example/x), [https://a.example/y] and https://a.example/z_(1). Or "https://a.example/q?a=1&amp;b=2"!';
    expect(fromText(text).links).toEqual([
      'https://a.example/x',
      'https://a.example/y',
      'https://a.example/z_(1)',
      'https://a.example/q?a=1&b=2',
    ]);
  });

  test('only web links are listed, once each and within bounds', () => {
    const anchors = [
      'javascript:alert(1)',
      'mailto:a@b.example',
      '/relative',
      'https://a.example/',
      'https://a.example/',
    ];
    expect(fromHtml(anchors.map((href) => `<a href="${href}">go</a>`).join('')).links).toEqual(['https://a.example/']);
    expect(fromText(Array.from({ length: 999 }, (_, n) => `https://a.example/${n}`).join(' ')).links).toHaveLength(200);
    expect(fromText(`https://a.example/${'x'.repeat(9000)}`).links).toEqual([]);
  });
});

describe('text', () => {
  test.each(['', ' \n', 'Please view this email in an HTML-capable client.'])(
    'the stub %j gives way to the HTML',
    (stub) => {
      expect(fromHtml('<p>Your code is 482913</p>', stub)).toMatchObject({
        text: 'Your code is 482913',
        otp: { codes: ['482913'] },
      });
    },
  );

  test('a real text part is kept as it is', () => {
    expect(fromHtml('<p>Hello</p>', 'Hi there\n')).toMatchObject({ text: 'Hi there\n', replyText: null });
  });

  test('the snippet is 140 characters with white space collapsed, and splits no emoji', () => {
    expect(fromText(`\n a \t b\n\n${'c'.repeat(200)}`).snippet).toBe(`a b ${'c'.repeat(136)}`);
    expect(fromText(`${'a'.repeat(139)}😀`).snippet).toBe('a'.repeat(139));
  });

  test('any input gives well-formed results', () => {
    const piece = fc.constantFrom(
      '<',
      '>',
      '<a href="https://a.example/',
      '">',
      '</a>',
      '\n',
      '> ',
      'code ',
      '482913',
      '😀',
      ':',
      '&#xd800;',
      '&#0;',
      '-- \n',
      'https://',
    );
    const input = fc
      .array(fc.oneof(piece, fc.string({ unit: 'grapheme' })), { maxLength: 60 })
      .map((parts) => parts.join(''));
    fc.assert(
      fc.property(input, input, (text, html) => {
        const { otp, links, ...rest } = readBody({ subject: '', text, html });
        for (const value of [...otp.codes, ...otp.links, ...links, rest.text, rest.snippet, rest.replyText ?? '']) {
          expect(value.isWellFormed() && !value.includes('\0')).toBe(true);
        }
        expect(links).toEqual(expect.arrayContaining(otp.links));
      }),
      seeded,
    );
  });
});
