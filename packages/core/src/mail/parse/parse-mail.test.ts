import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseMail } from './parse-mail.ts';

const mail = (headers: string[], body = 'Hello') => Buffer.from(`${headers.join('\r\n')}\r\n\r\n${body}`);
const parse = (headers: string[], body?: string) => parseMail(mail(headers, body));
const multipart = (type: string, parts: string[]) =>
  mail(
    ['From: ann@example.com', 'Subject: Parts', `Content-Type: multipart/${type}; boundary=b`],
    `${parts.map((part) => `--b\r\n${part}\r\n`).join('')}--b--\r\n`,
  );

function strings(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return value && typeof value === 'object' && !(value instanceof Uint8Array)
    ? Object.values(value).flatMap(strings)
    : [];
}

describe('a mail as people save it', () => {
  const clean = 'From: Zoë <zoe@example.com>\r\nSubject: Code für dich\r\n\r\nYour code is 482913\r\n';
  test.each([
    ['with LF', clean.replaceAll('\r', '')],
    ['with CR', clean.replaceAll('\n', '')],
    ['with CR, through SMTP', `${clean.replaceAll('\n', '')}\r\n`],
    ['with a byte-order mark', `\ufeff${clean}`],
    ['with headers in capitals', clean.replace(/^\w+:/gm, (name) => name.toUpperCase())],
  ])('reads the same %s', async (_name, saved) => {
    expect(await parseMail(Buffer.from(saved))).toMatchObject({
      from: { name: 'Zoë', address: 'zoe@example.com' },
      subject: 'Code für dich',
      otp: { codes: ['482913'] },
    });
  });
});

describe('headers', () => {
  test.each(['Et voilà', '기술', '=?utf-8?Q?plain?=', ''])(
    'the raw UTF-8 subject "%s" keeps its last letter',
    async (subject) => {
      expect((await parse([`Subject: ${subject} `])).subject).toBe(subject.startsWith('=') ? 'plain' : subject);
    },
  );

  test('addresses, ids and the trace are read', async () => {
    const parsed = await parse([
      'Return-Path: <ann@example.com>',
      'Delivered-To: Fox@Example.com',
      'Received: from a\r\n\tby b',
      'DKIM-Signature: v=1',
      'X-OA-Mail-Stamp: abc',
      'From: =?utf-8?Q?Ren=C3=A9e?= <Ann@Example.com>',
      'To: Fox@example.com, Team: b@example.com, fox@example.com;',
      'Cc: c@xn--bcher-kva.example',
      'Reply-To: r@example.com',
      'Subject: =?utf-8?B?R3LDvMOfZQ==?=\r\n again',
      'Message-ID: bare@example.com',
      'In-Reply-To: <b@x> (Ann’s message)',
      'References: <a@x><b@x>',
    ]);
    expect(parsed).toMatchObject({
      fromText: '"Renée" <Ann@Example.com>',
      from: { address: 'ann@example.com', name: 'Renée' },
      to: ['fox@example.com', 'b@example.com'],
      cc: ['c@xn--bcher-kva.example'],
      replyTo: ['r@example.com'],
      subject: 'Grüße again',
      messageId: '<bare@example.com>',
      inReplyTo: '<b@x>',
      references: ['<a@x>', '<b@x>'],
      signed: true,
      stamp: 'abc',
      automated: false,
      trace: [
        ['return-path', '<ann@example.com>'],
        ['delivered-to', 'Fox@Example.com'],
        ['received', 'from a by b'],
      ],
    });
  });

  test('a bare sender is shown bare, and an address in a display name is only a name', async () => {
    expect((await parse(['From: <ann@example.com>'])).fromText).toBe('ann@example.com');
    expect((await parse(['From: "boss@example.com" <eve@evil.example>'])).from?.address).toBe('eve@evil.example');
  });

  test.each([
    ['Sat, 2 Jan 2027 08:00:00 +0100 (CET)', '2027-01-02T07:00:00.000Z'],
    ['2 Jan 27 02:00 EST', '2027-01-02T07:00:00.000Z'],
    ['Sat, 2 Jan 2027 07:00:00', '2027-01-02T07:00:00.000Z'],
    ['Sat, 2 Jan 2027 07:00:00 XYZ', '2027-01-02T07:00:00.000Z'],
    ['2027-01-02T07:00:00', '2027-01-02T07:00:00.000Z'],
    ['day 5', null],
    ['1 Jan 200000 00:00 +0000', null],
  ])('the date %s', async (written, date) => {
    expect((await parse([`Date: ${written}`])).date).toBe(date);
  });

  test.each([
    ['Auto-Submitted: Auto-Replied; owner=x', true, 'auto-replied'],
    ['Auto-Submitted: auto-notified', true, 'other'],
    ['Auto-Submitted: no (a person)', false, 'no'],
    ['List-Id: <dev.example.com>', true, null],
    ['Precedence: bulk', true, null],
    ['Return-Path: <>', true, null],
    ['From: MAILER-DAEMON@example.com', true, null],
    ['From: billing-no_reply@example.com', true, null],
    ['From: DoNotReply@example.com', true, null],
    ['From: bruno.reply@example.com', false, null],
  ])('%s', async (header, automated, autoSubmitted) => {
    expect(await parse([header])).toMatchObject({ automated, autoSubmitted });
  });

  test('huge headers are cut to size', async () => {
    const many = (make: (n: number) => string) => Array.from({ length: 5000 }, (_, n) => make(n)).join('\r\n ');
    const parsed = await parse([
      `Subject: ${'é'.repeat(50_000)}`,
      `To: ${many((n) => `user${n}@example.com,`)}`,
      `References: ${many((n) => `<${n}@a-long-name.example.com>`)}`,
      `Message-ID: <${'é'.repeat(500)}@x>`,
    ]);
    expect(parsed).toMatchObject({ subject: 'é'.repeat(998), messageId: null, fault: null, text: 'Hello' });
    expect(parsed.to).toHaveLength(200);
    expect(parsed.toText.length).toBeLessThanOrEqual(4096);
    expect(parsed.references).toHaveLength(50);
    expect([parsed.references[0], parsed.references[49]]).toEqual([
      '<0@a-long-name.example.com>',
      '<4999@a-long-name.example.com>',
    ]);
  });
});

describe('bad input', () => {
  test.each(['', '\r\n', 'no header at all', 'Subject: only a header'])('%j is read without a fault', async (raw) => {
    expect(await parseMail(Buffer.from(raw))).toMatchObject({ from: null, fromText: '', date: null, fault: null });
  });

  test('bare LF gives the same result as CRLF', async () => {
    const raw = multipart('alternative', [
      '\r\nCode: 482913\r\nBye',
      'Content-Type: text/html\r\n\r\n<p>Code: 482913\r\n</p>',
    ]);
    expect(await parseMail(Buffer.from(raw.toString().replaceAll('\r', '')))).toEqual(await parseMail(raw));
  });

  test('NUL, line breaks in encoded words and lone surrogates do not get through', async () => {
    const lone = Buffer.from('a\ud800b', 'utf16le').toString('base64');
    const parsed = await parse(
      ['Subject: =?utf-8?Q?a=00b=0D=0ABcc:_x?=', `From: =?utf-16le?B?${lone}?= <a@b.example>`],
      'x\0y',
    );
    expect(parsed).toMatchObject({ subject: 'ab Bcc: x', text: 'xy', from: { name: 'a\ufffdb' } });
  });

  test('an unknown charset still gives the text', async () => {
    const parsed = await parse(
      ['Subject: =?x-none?Q?Hi?=', 'Content-Type: text/plain; charset=x-none'],
      'Your code is 482913',
    );
    expect(parsed).toMatchObject({ subject: 'Hi', otp: { codes: ['482913'] }, fault: null });
  });

  test('format=flowed is unfolded before extraction', async () => {
    const body = 'Verify: https://a.example/verify?to \r\nken=9f8e7d6c';
    const parsed = await parse(['Content-Type: text/plain; format=flowed; delsp=yes'], body);
    expect(parsed.otp.links).toEqual(['https://a.example/verify?token=9f8e7d6c']);
  });

  test('a damaged mail always gives storable strings', async () => {
    const whole = multipart('mixed', [
      'Content-Type: text/html; charset=utf-16\r\nContent-Transfer-Encoding: base64\r\n\r\nPABwAD4A',
      'Content-Type: text/plain; charset=shift_jis\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n=82=A0',
      'Content-Type: image/png; name="a.png"\r\nContent-ID: <a>\r\n\r\nxyz',
    ]);
    const damage = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 12 });
    await fc.assert(
      fc.asyncProperty(damage, fc.nat(200), async (changes, cut) => {
        const raw = Buffer.from(whole);
        for (const [index, byte] of changes) raw[index] = byte;
        const parsed = await parseMail(raw.subarray(0, raw.length - cut));
        expect(strings(parsed).filter((text) => text.includes('\0') || !text.isWellFormed())).toEqual([]);
      }),
      { seed: 7, numRuns: 500 },
    );
  });
});

describe('parts', () => {
  test('attachments come back byte for byte, and an attached mail is one of them', async () => {
    const bytes = Uint8Array.from({ length: 200_000 }, (_, n) => n * 7);
    const parsed = await parseMail(
      multipart('mixed', [
        '\r\nSee attached',
        `Content-Type: image/png\r\nContent-ID: <p>\r\nContent-Disposition: attachment; filename*=utf-8''%C3%A9%0A.png\r\nContent-Transfer-Encoding: base64\r\n\r\n${Buffer.from(bytes).toString('base64')}`,
        'Content-Type: message/rfc822\r\nContent-Disposition: inline\r\n\r\nSubject: x\r\n\r\nYour code is 482913',
      ]),
    );
    expect(parsed).toMatchObject({ text: 'See attached', otp: { codes: [] } });
    expect(parsed.attachments).toMatchObject([
      { filename: 'é .png', contentId: 'p' },
      { contentType: 'message/rfc822' },
    ]);
    expect(Buffer.compare(parsed.attachments[0].content, bytes)).toBe(0);
  });

  test('1,000 parts are read, and one more is a fault that keeps the headers', async () => {
    const withParts = (count: number) => parseMail(multipart('mixed', Array(count).fill('\r\nx')));
    expect((await withParts(1000)).fault).toBeNull();
    expect(await withParts(1001)).toMatchObject({
      fault: 'too_many_parts',
      subject: 'Parts',
      fromText: 'ann@example.com',
    });
  });

  test('50 levels are read, and one more is a fault that keeps the headers', async () => {
    const nested = (depth: number) => {
      const levels = Array.from(
        { length: depth },
        (_, n) => `Content-Type: multipart/mixed; boundary=b${n}x\n\n--b${n}x\n`,
      );
      return parseMail(Buffer.from(`Subject: Deep\n${levels.join('')}\ncore`));
    };
    expect(await nested(50)).toMatchObject({ fault: null, text: 'core' });
    expect(await nested(51)).toMatchObject({ fault: 'too_deep', subject: 'Deep', text: '' });
  });

  test('a header block past 1 MiB is a fault that keeps its first headers', async () => {
    expect(await parse(['Subject: Big', `X-Filler: ${'x'.repeat(1_100_000)}`])).toMatchObject({
      fault: 'unreadable',
      subject: 'Big',
    });
  });

  test('a delivery report names the mail and each recipient, and has no code of its own', async () => {
    const status = [
      'Reporting-MTA: dns; mx.example',
      'Original-Recipient: rfc822;Gone@example.com\r\nFinal-Recipient: rfc822; alias@example.net\r\nAction: Failed\r\nStatus: 5.1.1 (unknown)\r\nDiagnostic-Code: smtp; 550 no such\r\n user',
      'Final-Recipient: rfc822; <slow@example.com>\r\nAction: delayed\r\nStatus: 4.4.1',
    ];
    const parsed = await parseMail(
      multipart('report', [
        '\r\nCould not deliver "Your login code is 482913".',
        `Content-Type: message/delivery-status\r\n\r\n${status.join('\r\n\r\n')}`,
        'Content-Type: text/rfc822-headers\r\n\r\nSubject: x\r\nMessage-Id:\r\n <sent@example.com>',
      ]),
    );
    expect(parsed).toMatchObject({ automated: true, otp: { codes: [] } });
    expect(parsed.bounce).toEqual({
      originalMessageId: '<sent@example.com>',
      recipients: [
        { address: 'gone@example.com', action: 'failed', status: '5.1.1', diagnostic: '550 no such user' },
        { address: 'slow@example.com', action: 'delayed', status: '4.4.1', diagnostic: null },
      ],
    });
  });
});
