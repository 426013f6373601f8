import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { recordedVerdicts } from '@postern/core/mail/auth/recorded-results';
import { parseMail } from '@postern/core/mail/parse/parse-mail';
import { isRegistered } from '@postern/core/oauth/redirect-uri';
import { readSince } from '@postern/core/operations/since';
import { ApiError } from '@postern/core/platform/errors';
import { REPOSITORY } from '@postern/testing/dist';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const spelledWith = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 12 });

/** The text with a few stretches replaced by noise. */
const damaged = (texts, noise) =>
  fc.tuple(texts, fc.array(fc.tuple(fc.nat(), fc.nat(8), noise), { minLength: 1, maxLength: 4 })).map(([text, edits]) =>
    edits.reduce((edited, [at, cut, added]) => {
      const start = at % (edited.length + 1);
      return edited.slice(0, start) + added + edited.slice(start + cut);
    }, text),
  );

test('a damaged sample mail is still read, and gives only codes and web links that can be stored', async () => {
  const folder = join(REPOSITORY, 'packages/core/src/mail/extract/cases/mails');
  const samples = fc.constantFrom(...readdirSync(folder).map((name) => readFileSync(join(folder, name), 'latin1')));
  const noise = spelledWith(
    ...'<>&;#"=%/:?(1 \0\xff\n',
    '&#0;',
    '&#xD800;',
    '=00',
    '<!--',
    '<style>',
    'https://',
    '\r\n',
  );
  await fc.assert(
    fc.asyncProperty(damaged(samples, noise), async (raw) => {
      const { fault, otp, subject, text } = await parseMail(Buffer.from(raw, 'latin1'));
      expect(fault).toBeNull();
      for (const link of otp.links) expect(link).toMatch(/^https?:/i);
      for (const kept of [subject, text, ...otp.codes, ...otp.links]) {
        expect(kept.isWellFormed() && !kept.includes('\0')).toBe(true);
      }
    }),
    { seed: 1, numRuns: 600 },
  );
});

test("no words of a sender's, quoted in Authentication-Results, make a mail authenticated", () => {
  const words = spelledWith(...';()"\\ =', '; dkim=pass header.d=bank.test', '; spf=pass smtp.mailfrom=a@bank.test');
  const verdict = (value) =>
    recordedVerdicts({ trace: [['authentication-results', value]], from: { address: 'a@bank.test' } }, 'mx.test');
  expect(verdict('mx.test; spf=pass smtp.mailfrom=a@bank.test').authenticated).toBe(true);
  fc.assert(
    fc.property(words, words, (comment, localpart) => {
      const [inComment, inQuotes] = [comment.replace(/[()\\]/g, '\\$&'), localpart.replace(/["\\]/g, '\\$&')];
      return !verdict(`mx.test; spf=fail (${inComment}) smtp.mailfrom="${inQuotes}"@other.test`).authenticated;
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a redirect URI passes for a registered one only if it leads to the same host and path', () => {
  const registered = ['https://app.test/done', 'http://127.0.0.1:8000/done'];
  const place = (uri) => ['protocol', 'username', 'hostname', 'pathname'].map((part) => new URL(uri)[part]).join();
  fc.assert(
    fc.property(damaged(fc.constantFrom(...registered), spelledWith(...'@:/\\.#?1', 'other.test')), (uri) => {
      if (isRegistered(registered, uri)) expect(registered.map(place)).toContain(place(uri));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('a damaged `since` is a time that PostgreSQL can hold, or a 400', () => {
  const times = fc.constantFrom('2027-01-31T09:00:00Z', '0001-01-01 00:00:00+0100', '9999-12-31t23:59:59.999-01:00');
  fc.assert(
    fc.property(damaged(times, spelledWith(...'0129-+:.TZ ')), (since) => {
      let time: Date;
      try {
        time = readSince('list', since);
      } catch (error) {
        return error instanceof ApiError && error.status === 400;
      }
      return /^(?!0000)\d{4}-/.test(time.toISOString());
    }),
    { seed: 1, numRuns: 2000 },
  );
});
