import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseMail } from './parse-mail.ts';

// A folder of other projects' test mails, with an expected.json of subjects, senders and attachment counts.
const corpus = process.env.MIME_CORPUS ?? '';

test.skipIf(!corpus)('every mail in MIME_CORPUS gives its subject, sender and attachment count', async () => {
  const expected = JSON.parse(readFileSync(join(corpus, 'expected.json'), 'utf8'));
  expect(Object.keys(expected).length).toBeGreaterThan(0);
  for (const [file, facts] of Object.entries<Record<string, unknown>>(expected)) {
    const raw = readFileSync(join(corpus, file));
    const mail = await parseMail(raw);
    // The parsers behind expected.json lose a From that follows a byte-order mark.
    const behindMark = /^\ufeffFrom: <(.+)>/.exec(raw.toString())?.[1];
    if (behindMark) facts.from = behindMark;
    const read = {
      subject: mail.subject || null,
      from: mail.from?.address ?? null,
      attachments: mail.attachments.length,
      fault: mail.fault,
    };
    const from = typeof facts.from === 'string' ? { from: facts.from.toLowerCase() } : {};
    expect.soft(read, file).toMatchObject({ ...facts, ...from, fault: null });
  }
});
