import { startPostern } from '@postern/testing/postern';
import fc from 'fast-check';
import MailComposer from 'nodemailer/lib/mail-composer';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { composeMail } from './compose.ts';

let postern;
beforeAll(async () => {
  postern = await startPostern({ roles: [] });
});
afterAll(() => postern.stop());

const bodyOf = (raw) => raw.toString().slice(raw.indexOf('\r\n\r\n'));

test('a text body has the bytes that the library would write', () =>
  fc.assert(
    fc.asyncProperty(
      fc.string({ unit: fc.constantFrom('a', ' ', '.', '=', '\t', '\n', '\r\n', 'word '.repeat(5)) }),
      async (text) => {
        const draft = { from: { address: 'a@agents.test', name: '' }, to: ['b@agents.test'], subject: 's', text };
        const expected = await new MailComposer({ ...draft, newline: 'windows' }).compile().build();
        expect(bodyOf((await composeMail(postern.ctx, draft)).raw)).toBe(bodyOf(expected));
      },
    ),
    { seed: 7, numRuns: 300 },
  ));
