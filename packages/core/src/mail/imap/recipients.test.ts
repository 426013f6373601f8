import { BASE_ENV } from '@postern/testing/postern';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseSettings } from '../../platform/settings.ts';
import { parseMail } from '../parse/parse-mail.ts';
import { recordedRecipients } from './recipients.ts';

const settings = parseSettings({ ...BASE_ENV, IMAP_HOST: 'h', IMAP_USER: 'CatchAll@agents.test', IMAP_PASS: 'p' });
const route = async (headers) =>
  recordedRecipients(settings, await parseMail(Buffer.from(`${headers.join('\r\n')}\r\n\r\nx`)));

const STORED = [
  'Delivered-To: catchall@agents.test',
  'Received: from mx by mx with LMTP id 1 for <catchall@agents.test>; date',
];
const border = (clause = '') =>
  `Received: from out.example (out.example [192.0.2.1])\r\n\tby mx (Postfix) with ESMTPS id 2${clause}; date`;

test.each([
  ['X-Original-To', [...STORED, 'X-Original-To: Fox+shop@Agents.Test', border(), 'To: owl@agents.test'], ['fox']],
  ['Received … for', [...STORED, border('\r\n\tfor <fox@agents.test>'), 'To: list@example.org'], ['fox']],
  [
    'past a local filter',
    [
      ...STORED,
      'Received: from localhost (localhost [127.0.0.1]) by mx with ESMTP; date',
      border(' for <fox@agents.test>'),
    ],
    ['fox'],
  ],
  ['Envelope-To', ['Envelope-to: fox@agents.test, owl@agents.test, a@example.org', border()], ['fox', 'owl']],
  ["not an earlier hop's", [...STORED, border(), 'Delivered-To: victim@agents.test', 'Cc: fox@agents.test'], ['fox']],
  [
    'not past a HELO that mimics loopback',
    [...STORED, 'Received: from [127.0.0.1] (x [192.0.2.1]) by mx; date', 'X-Original-To: victim@agents.test'],
    [],
  ],
  ['never the catch-all account', [...STORED, border(), 'To: catchall@agents.test'], []],
])('%s', async (_name, headers, localparts) => {
  expect(await route(headers)).toEqual(localparts.map((localpart) => `${localpart}@agents.test`));
});

test('nothing below the border changes whose mail it is', () => {
  const pieces = fc.array(
    fc.oneof(
      fc.string(),
      fc.constantFrom('from ', ' by ', ' for ', '<victim@agents.test>', '[127.0.0.1]', ' with LMTP'),
    ),
  );
  const header = fc.tuple(
    fc.constantFrom('received', 'delivered-to', 'x-original-to', 'envelope-to'),
    pieces.map((all) => all.join('')),
  );
  fc.assert(
    fc.property(fc.array(header), (forged) => {
      const trace = [['received', 'from out.example (out.example [192.0.2.1]) by mx with ESMTP; date'], ...forged];
      expect(recordedRecipients(settings, { trace, to: ['fox@agents.test'], cc: [] })).toEqual(['fox@agents.test']);
      for (const address of recordedRecipients(settings, { trace: forged, to: [], cc: [] }))
        expect(address).toMatch(/@agents\.test$/);
    }),
    { seed: 2 },
  );
});
