import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { makeCertificate } from '@postern/testing/certificate';
import { BASE_ENV, startPostern } from '@postern/testing/postern';
import { startRelay } from '@postern/testing/relay';
import { startWire } from '@postern/testing/services/wire';
import fc from 'fast-check';
import { dkimVerify } from 'mailauth/lib/dkim/verify.js';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../platform/clock.ts';
import { parseSettings } from '../../platform/settings.ts';
import { parserOf } from '../parser.ts';
import { hasValidStamp } from '../stamp.ts';
import { dkimKeyOf } from './dkim.ts';
import { purgeSends } from './history.ts';
import { isDeadAddress } from './outcomes.ts';
import { relayOptions } from './relay-options.ts';

const PATIENT = { timeout: 20_000 };
const folder = mkdtempSync(join(tmpdir(), 'postern-dkim-'));
const keys = generateKeyPairSync('rsa', { modulusLength: 2048 });
const keyFile = join(folder, 'dkim.pem');
writeFileSync(keyFile, keys.privateKey.export({ type: 'pkcs1', format: 'pem' }));
const record = `v=DKIM1; k=rsa; p=${keys.publicKey.export({ type: 'spki', format: 'der' }).toString('base64')}`;
const resolver = async (name) => (name === 'k1._domainkey.agents.test' ? [[record]] : []);

let postern;
let relay;
let agent;
/** The relay's replies by recipient, to RCPT and to the mail itself. */
const toRecipient = new Map();
const toMail = new Map();
beforeAll(async () => {
  relay = await startRelay({ login: { user: 'postern', pass: 'secret' } });
  relay.onRecipient = (address) => toRecipient.get(address)?.();
  relay.onMail = (mail) => toMail.get(mail.to[0])?.(mail);
  const env = { ...relay.env, SEND_RATE_LIMIT: '0', DKIM_PRIVATE_KEY_FILE: keyFile, DKIM_SELECTOR: 'k1' };
  postern = await startPostern({ env });
  agent = await postern.createIdentity();
});
afterAll(async () => {
  await postern.stop();
  await relay.stop();
  rmSync(folder, { recursive: true });
});

const outsider = () => `${randomBytes(6).toString('hex')}@example.org`;
const send = (to, from = agent) =>
  from.post('/v1/send', { from: from.address, to, subject: 'Hi', text: 'Grüße\n.\nend' });
const entry = async ({ body }, from = agent) => (await from.get(`/v1/send/history/${body.id}`)).body;
const reaches = (sent, expected, from = agent) => expect.poll(() => entry(sent, from), PATIENT).toMatchObject(expected);
const bounceEvents = async ({ body }) =>
  (await postern.ctx.sql`select data from events where type = 'mail.bounced' and data->>'sendId' = ${body.id}`).map(
    ({ data }) => data,
  );
const suppressed = async () =>
  (await postern.admin.get('/v1/suppressions')).body.suppressions.map(({ address }) => address);

describe('the relay', () => {
  test('gets a login and a DKIM signature that verifies for the From domain', async () => {
    const to = outsider();
    await reaches(await send(to), { status: 'sent', recipients: [{ address: to, status: 'relayed' }] });
    const [mail] = relay.mailsTo(to);
    expect(mail.user).toBe('postern');
    const { results } = await dkimVerify(mail.raw, { resolver });
    expect(results).toMatchObject([{ signingDomain: 'agents.test', status: { result: 'pass' } }]);
  });

  test('gets any text as valid lines that keep their signature, their stamp and their words', async () => {
    const pieces = [
      'a',
      ' ',
      '\t',
      '\n',
      '\r',
      '\r\n',
      '.',
      '=',
      'é',
      '😀',
      '\u2028',
      '=?utf-8?q?x?=',
      'x'.repeat(450),
    ];
    const textOf = (units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 8 });
    const subjects = textOf(pieces.filter((piece) => !/[\r\n]/.test(piece))).map((text) =>
      text.slice(0, 998).toWellFormed(),
    );
    const mails = fc.record({ subject: subjects, text: textOf(pieces), html: textOf(pieces) });
    const property = fc.asyncProperty(mails, async (mail) => {
      const to = outsider().replace('example.org', 'agents.test');
      expect((await agent.post('/v1/send', { from: agent.address, to, ...mail })).status).toBe(200);
      await expect.poll(() => relay.mailsTo(to).length, { ...PATIENT, interval: 5 }).toBe(1);
      const [{ raw }] = relay.mailsTo(to);
      expect(raw.toString('latin1')).not.toMatch(/\r(?!\n)|(?<!\r)\n|^.{999}/m);
      expect((await dkimVerify(raw, { resolver })).results[0].status.result).toBe('pass');
      const parsed = await parserOf(postern.ctx).parse(raw);
      expect(hasValidStamp(postern.ctx.keys, parsed)).toBe(true);
      const words = (text) => text.replace(/\s+/g, ' ').trim();
      expect(words(parsed.subject)).toBe(words(mail.subject));
      if (mail.text.trim()) expect(words(parsed.text)).toBe(words(mail.text));
    });
    await fc.assert(property, {
      seed: 3,
      numRuns: 30,
      examples: ['x'.repeat(998), '=?utf-8?q?x?='].map((subject) => [{ subject, text: 'a\rb', html: '' }]),
    });
  });

  test('decides for each recipient, and only the deferred one is tried again', async () => {
    const [good, busy, dead, barred] = [outsider(), outsider(), outsider(), outsider()];
    toRecipient.set(busy, () => '451 4.7.1 Greylisted');
    toRecipient.set(dead, () => '550 5.1.1 No such user');
    toRecipient.set(barred, () => '550 Relaying denied');
    const sent = await send([good, busy, dead, barred]);
    const statuses = ['relayed', 'queued', 'failed', 'failed'];
    await reaches(sent, { status: 'queued', recipients: statuses.map((status) => ({ status })) });
    toRecipient.delete(busy);
    postern.clock.advance(MINUTE);
    await reaches(sent, { status: 'partial', result: 'queued', error: '550 5.1.1 No such user' });

    expect([...relay.mailsTo(good), ...relay.mailsTo(busy)].map(({ to }) => to)).toEqual([[good], [busy]]);
    expect(relay.mailsTo(busy)[0].raw.toString()).toContain(`Message-ID: ${sent.body.messageId}`);
    expect(await bounceEvents(sent)).toMatchObject([
      { recipient: dead, status: '5.1.1', suppressed: true, reportedBy: 'relay' },
      { recipient: barred, suppressed: false },
    ]);
    expect(await suppressed()).not.toContain(barred);
  });

  test('a dead address is refused until an admin clears it', async () => {
    const dead = outsider();
    toRecipient.set(dead, () => '550 No such user here');
    await reaches(await send(dead), { result: 'failed' });
    toRecipient.delete(dead);
    expect(await send(dead.toUpperCase())).toMatchObject({
      status: 422,
      body: { error: 'recipient_suppressed', recipients: [dead] },
    });
    expect((await agent.delete(`/v1/suppressions/${dead}`)).status).toBe(403);
    expect((await postern.admin.delete(`/v1/suppressions/${dead}`)).status).toBe(200);
    await reaches(await send(dead), { status: 'sent' });
  });

  test('refusing the content is final and suppresses nobody', async () => {
    const to = outsider();
    toMail.set(to, () => '550 Message rejected');
    await reaches(await send(to), { result: 'failed', error: '550 Message rejected' });
    expect(await suppressed()).not.toContain(to);
  });

  test('one stalled mail holds up no other, and is not sent twice meanwhile', async () => {
    const slow = outsider();
    const stalled = [];
    toMail.set(slow, () => new Promise((resolve) => stalled.push(resolve)));
    const sent = await send(slow);
    await expect.poll(() => stalled.length, PATIENT).toBe(1);
    postern.clock.advance(MINUTE);
    for (const other of await Promise.all(Array.from({ length: 20 }, () => send(outsider())))) {
      await reaches(other, { status: 'sent' });
    }
    stalled[0]();
    await reaches(sent, { status: 'sent' });
    expect(stalled).toHaveLength(1);
  });

  test('retries end after 13 attempts that all bear one Message-ID', async () => {
    const to = outsider();
    const ids = [];
    toMail.set(to, (mail) => `451 Attempt ${ids.push(/^Message-ID: (.*)/m.exec(mail.raw.toString())[1])}`);
    const sent = await send(to);
    for (let attempt = 1; attempt < 13; attempt++) {
      await expect.poll(async () => (await entry(sent)).recipients[0].error, PATIENT).toBe(`451 Attempt ${attempt}`);
      postern.clock.advance(13 * HOUR);
    }
    await reaches(sent, { result: 'failed', error: 'Gave up after 13 attempts: 451 Attempt 13' });
    expect(ids).toEqual(Array(13).fill(sent.body.messageId));
    expect(await bounceEvents(sent)).toMatchObject([{ suppressed: false }]);
  });
});

describe('a bounce report', () => {
  const bounce = ({ messageId, recipient, to = agent, action = 'failed', status = '5.1.1' }) =>
    postern.deliver({
      envelope: { from: '', to: to.address },
      raw: [
        'From: MAILER-DAEMON@example.org',
        'Subject: Undelivered Mail',
        'Content-Type: multipart/report; report-type=delivery-status; boundary=b',
        '',
        '--b\n\nIt failed.',
        '--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; example.org\n',
        `Final-Recipient: rfc822; ${recipient}\nAction: ${action}\nStatus: ${status}\nDiagnostic-Code: smtp; 550 no\n`,
        `--b\nContent-Type: text/rfc822-headers\n\nMessage-ID: ${messageId}\n`,
        '--b--\n',
      ].join('\n'),
    });
  async function relayed() {
    const recipient = outsider();
    const sent = await send(recipient);
    await reaches(sent, { status: 'sent' });
    return { sent, recipient, messageId: sent.body.messageId };
  }

  test('updates the history, raises one event, suppresses the address and joins the conversation', async () => {
    const { sent, ...report } = await relayed();
    await bounce(report);
    await bounce(report);
    expect(await entry(sent)).toMatchObject({ result: 'failed', error: '550 no', recipients: [{ status: 'bounced' }] });
    expect(await bounceEvents(sent)).toMatchObject([
      { address: agent.address, reportedBy: 'bounce', suppressed: true },
    ]);
    expect(await suppressed()).toContain(report.recipient);
    expect((await agent.get(`/v1/threads/${sent.body.threadId}`)).body.messageCount).toBe(3);
  });

  test('and a reply find the mail under the Message-ID that the relay gave it', async () => {
    const [recipient, messageId] = [outsider(), '<replaced@mail.prod.outlook.com>'];
    toMail.set(recipient, () => `250 2.0.0 OK ${messageId} [Hostname=relay.example.org]`);
    const sent = await send(recipient);
    await reaches(sent, { status: 'sent' });
    await postern.deliver({ to: agent.address, inReplyTo: messageId, text: 'Yes' });
    expect((await agent.get(`/v1/threads/${sent.body.threadId}`)).body.messageCount).toBe(2);
    await bounce({ recipient, messageId });
    expect((await entry(sent)).result).toBe('failed');
  });

  test('about a full mailbox suppresses nothing', async () => {
    const { sent, ...report } = await relayed();
    await bounce({ ...report, status: '5.2.2' });
    expect((await entry(sent)).result).toBe('failed');
    expect(await suppressed()).not.toContain(report.recipient);
  });

  test('that matches nothing we sent, or only tells of a delay, changes nothing', async () => {
    const { sent, ...report } = await relayed();
    const before = await suppressed();
    await bounce({ ...report, messageId: '<other@agents.test>' });
    await bounce({ ...report, recipient: outsider() });
    await bounce({ ...report, to: await postern.createIdentity() });
    await bounce({ ...report, action: 'delayed', status: '4.4.1' });
    expect([(await entry(sent)).status, await bounceEvents(sent), await suppressed()]).toEqual(['sent', [], before]);
  });
});

describe('with workers that come and go', () => {
  let api;
  let sender;
  beforeAll(async () => {
    api = await startPostern({ roles: ['api'], env: relay.env });
    sender = await api.createIdentity();
  });
  afterAll(() => api.stop());
  async function withWorker(env, work) {
    const worker = await api.another({ roles: ['worker'], env });
    await work().finally(() => worker.stop());
  }

  test("a dead worker's mail goes out once its lease ends, and retention waits for it", async () => {
    const to = outsider();
    const sent = await send(to, sender);
    const now = api.clock.now().getTime();
    await api.ctx.sql`update outbox set attempts = 1, due_at = ${new Date(now + HOUR)}`;
    expect(await purgeSends(api.ctx, new Date(now + DAY), 10)).toBe(0);
    await withWorker({}, async () => {
      api.clock.advance(HOUR);
      await reaches(sent, { status: 'sent' }, sender);
    });
    expect(relay.mailsTo(to)).toHaveLength(1);
    expect(await purgeSends(api.ctx, new Date(now + DAY), 10)).toBe(1);
  });

  test('a worker that stops during a stalled attempt hands the mail on', async () => {
    const to = outsider();
    const stalled = [];
    toMail.set(to, () => new Promise((resolve) => stalled.push(resolve)));
    const sent = await send(to, sender);
    const worker = await api.another({ roles: ['worker'] });
    await expect.poll(() => stalled.length, PATIENT).toBe(1);
    const hurry = setInterval(() => api.clock.advance(1000), 20);
    await worker.stop().finally(() => clearInterval(hurry));
    toMail.delete(to);
    api.clock.advance(MINUTE);
    await withWorker({}, () => reaches(sent, { status: 'sent' }, sender));
  });

  test('an outage of the database just as the relay takes a mail causes no second copy', async () => {
    const url = new URL(api.ctx.settings.DATABASE_URL);
    const wire = await startWire(Number(url.port));
    onTestFinished(() => wire.close());
    url.port = String(wire.port);
    const to = outsider();
    toMail.set(to, () => wire.close());
    const sent = await send(to, sender);
    await withWorker({ DATABASE_URL: url.href }, async () => {
      await expect.poll(() => relay.mailsTo(to).length, PATIENT).toBe(1);
      toMail.delete(to);
      await wire.open();
      await reaches(sent, { status: 'sent' }, sender);
    });
    expect(relay.mailsTo(to)).toHaveLength(1);
  });

  test('an untrusted certificate, a wrong password or a relay that is down only defers the mail', async () => {
    const login = { user: 'u', pass: 'p' };
    const secure = await startRelay({ certificate: await makeCertificate(), login });
    onTestFinished(() => secure.stop());
    const gone = await startRelay();
    await gone.stop();
    const trusting = { ...secure.env, SMTP_TLS_REJECT_UNAUTHORIZED: 'false' };
    const sent = await send(outsider(), sender);
    for (const [env, error] of [
      [secure.env, /self.signed/],
      [{ ...trusting, SMTP_PASS: 'wrong' }, /^535/],
      [gone.env, /ECONNREFUSED/],
    ]) {
      const recipients = [{ status: 'queued', error: expect.stringMatching(error) }];
      await withWorker(env, () => reaches(sent, { recipients }, sender));
      api.clock.advance(HOUR);
    }
    await withWorker(trusting, () => reaches(sent, { status: 'sent' }, sender));
    expect(secure.mails).toMatchObject([{ secure: true, user: 'u' }]);
  });
});

test.each([
  [{ SMTP_HOST: 'relay.example.org' }, true],
  [{ SMTP_HOST: '127.0.0.1.example.org' }, true],
  [{ SMTP_HOST: 'relay.example.org', SMTP_TLS_REJECT_UNAUTHORIZED: 'false', SMTP_USER: 'u', SMTP_PASS: 'p' }, true],
  [{ SMTP_HOST: 'relay.example.org', SMTP_TLS_REJECT_UNAUTHORIZED: 'false' }, false],
  [{ SMTP_HOST: '::1', SMTP_USER: 'u', SMTP_PASS: 'p' }, false],
])('with %j, TLS is required: %s', (env, required) => {
  expect(relayOptions(parseSettings({ ...BASE_ENV, ...env })).requireTLS).toBe(required);
});

test.each([
  ['5.1.1', 'User unknown', true],
  ['5.1.10', 'Null MX', true],
  ['5.1.8', 'Bad sender domain', false],
  ['5.1.0', 'Sender rejected', false],
  ['5.7.1', 'No', false],
  [undefined, '550 <author@spam.example> no such user', true],
  [undefined, '550 Mailbox full', false],
])('status %s with "%s" means a dead address: %s', (code, words, dead) => {
  expect(isDeadAddress(code, words)).toBe(dead);
});

test('a DKIM key that cannot be read is named at start', () => {
  expect(() => dkimKeyOf({ settings: { DKIM_PRIVATE_KEY_FILE: join(folder, 'missing.pem') } })).toThrow(
    /^Bad setting: DKIM_PRIVATE_KEY_FILE/,
  );
});
