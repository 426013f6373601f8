import { randomBytes } from 'node:crypto';
import { startPostern } from '@postern/testing/postern';
import { startRelay } from '@postern/testing/relay';
import fc from 'fast-check';
import { simpleParser } from 'mailparser';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { findIdentity } from '../../identities/find.ts';
import { transaction } from '../../platform/transaction.ts';
import { dispatchMail, sendServerMail } from './dispatch.ts';
import { prepareMail } from './prepare.ts';

let postern;
let relay;
beforeAll(async () => {
  relay = await startRelay();
  const limits = { SEND_RATE_LIMIT: '5', SEND_RECIPIENT_LIMIT: '12', LIST_RATE_PER_MIN: '0' };
  postern = await startPostern({ env: { ...relay.env, ...limits } });
});
afterAll(async () => {
  await postern.stop();
  await relay.stop();
});

const send = (agent, body, options) =>
  agent.post('/v1/send', { from: agent.address, subject: 'Hello', text: 'Hi there', ...body }, options);
const inbox = async (agent) => (await agent.get(`/v1/messages?address=${agent.address}`)).body.messages;
const history = async (agent) => (await agent.get('/v1/send/history')).body.items;
const identities = (count) => Promise.all(Array.from({ length: count }, () => postern.createIdentity()));
const outsider = () => `${randomBytes(6).toString('hex')}@example.org`;
const relayed = async (address) => {
  await expect.poll(() => relay.mailsTo(address).length, { timeout: 15_000 }).toBeGreaterThan(0);
  return relay.mailsTo(address)[0];
};
const eventsOf = (agent) => postern.ctx.sql`
  select type, data, preview from events e join identities i on i.id = e.identity_id
  where i.address = ${agent.address} order by seq`;
const newestRaw = async (agent) => {
  const [{ raw }] = await postern.ctx.sql`
    select raw from mail_contents c join messages m on m.content_id = c.id where m.id = ${(await inbox(agent))[0].id}`;
  return raw.toString();
};

describe('sending', () => {
  test('local recipients have the mail when the call returns, and both sides get events', async () => {
    const [alice, bob] = await identities(2);
    const sent = await send(alice, { to: [bob.address.toUpperCase(), bob.address.replace('@', '+tag@')] });
    expect(sent).toMatchObject({ status: 200, body: { queued: true, id: expect.stringMatching(/^snd_/) } });
    const mails = await inbox(bob);
    expect(mails).toMatchObject([{ subject: 'Hello', source: 'internal', seen: false }]);
    expect(await inbox(alice)).toEqual([]);
    expect(await history(alice)).toMatchObject([{ messageId: sent.body.messageId, result: 'queued', status: 'sent' }]);
    expect((await eventsOf(alice)).map(({ type }) => type)).toEqual(['mail.sent', 'message.sent']);
    expect([...(await eventsOf(bob))]).toMatchObject([
      { type: 'mail.received' },
      {
        type: 'message.sent',
        data: { from_agent: alice.address, to_agent: bob.address, message_id: mails[0].id },
        preview: { content: 'Hi there' },
      },
    ]);
  });

  test('the relay gets the outside recipients only, with no Bcc header and no stamp', async () => {
    const [alice, bob] = await identities(2);
    const [to, bcc] = [outsider(), outsider()];
    const threading = { inReplyTo: 'b@example.org', references: '<a@example.org> <b@example.org>' };
    const sent = await send(alice, { to, cc: bob.address, bcc: [bcc], replyTo: 'desk@example.org', ...threading });
    const mail = await relayed(to);
    expect(mail).toMatchObject({ from: alice.address, to: [to, bcc] });
    expect(mail.raw.toString()).not.toMatch(new RegExp(`${bcc}|X-OA-Mail-Stamp`, 'i'));
    expect(await simpleParser(mail.raw)).toMatchObject({
      messageId: sent.body.messageId,
      inReplyTo: '<b@example.org>',
      references: ['<a@example.org>', '<b@example.org>'],
      replyTo: { text: 'desk@example.org' },
    });
    expect(await inbox(bob)).toMatchObject([{ source: 'external' }]);
    await expect.poll(async () => (await history(alice))[0].status).toBe('sent');
  });

  test('attachments come back byte for byte', async () => {
    const [alice] = await identities(1);
    const filenames = fc.constantFrom('a.txt', 'résumé "1".pdf', 'mail.eml', '表.csv', 'page.html', 'event.ics');
    const contents = fc.oneof(
      fc.uint8Array({ maxLength: 300 }),
      fc.constantFrom('a\nb\r\n.\r\nc\r', 'Subject: x\n\nbody \n', '').map((text) => Buffer.from(text)),
    );
    const files = fc.sample(fc.record({ filename: filenames, content: contents }), { seed: 7, numRuns: 60 });
    const attachments = files.map((file) => ({ ...file, content: Buffer.from(file.content).toString('base64') }));
    const to = outsider();
    expect((await send(alice, { to, attachments })).status).toBe(200);
    const received = (await simpleParser((await relayed(to)).raw)).attachments;
    expect(received.map(({ filename, content }) => ({ filename, content: content.toString('base64') }))).toEqual(
      attachments,
    );
  });

  test('an Idempotency-Key sends once and spends once', async () => {
    const [alice, bob] = await identities(2);
    const options = { headers: { 'Idempotency-Key': 'once' } };
    const first = await send(alice, { to: bob.address }, options);
    for (let round = 0; round < 6; round++)
      expect((await send(alice, { to: bob.address }, options)).body).toEqual(first.body);
    expect((await send(alice, { to: bob.address, text: 'other' }, options)).body.error).toBe('idempotency_key_reused');
    expect(await inbox(bob)).toHaveLength(1);
  });

  test('limits mails and recipients, and a refusal spends nothing', async () => {
    const [alice, bob] = await identities(2);
    const crowd = await send(alice, { to: bob.address, bcc: Array.from({ length: 12 }, outsider) });
    expect(crowd).toMatchObject({ status: 429, body: { error: 'rate_limited', limit: 12 } });
    const answers = await Promise.all(Array.from({ length: 8 }, () => send(alice, { to: bob.address })));
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(5);
    expect(answers.find(({ status }) => status === 429).body).toEqual({
      error: 'rate_limited',
      limit: 5,
      retryAfterSec: expect.any(Number),
    });
    expect(await inbox(bob)).toHaveLength(5);
  });

  test.each([
    ['a line break in the subject', { subject: 'a\r\nBcc: x@example.org' }],
    ['two addresses in one', { to: 'a@example.org,b@example.org' }],
    ['no recipient', { to: [] }],
    ['a broken domain', { to: 'a@exa..mple' }],
    ['a line break in a reference', { inReplyTo: '<a@b>\r\nX: y' }],
    ['content that is not base64', { attachments: [{ filename: 'a', content: 'not base64!' }] }],
    ['an attachment by path', { attachments: [{ filename: 'a', content: '', path: 'a.txt' }] }],
  ])('refuses %s', async (_, body) => {
    const [alice] = await identities(1);
    expect(await send(alice, { to: outsider(), ...body })).toMatchObject({
      status: 400,
      body: { error: 'invalid_request' },
    });
    expect(await history(alice)).toEqual([]);
  });

  test('refuses a mail over 25 MB', async () => {
    const [alice] = await identities(1);
    const attachments = [{ filename: 'big', content: 'A'.repeat(26 * 1024 * 1024) }];
    expect(await send(alice, { to: outsider(), attachments })).toMatchObject({
      status: 413,
      body: { maxBytes: 26_214_400 },
    });
  });

  test('only an identity, or an admin for it, sends as it and reads its history', async () => {
    const [alice, bob] = await identities(2);
    expect((await send(bob, { from: alice.address, to: bob.address })).status).toBe(403);
    expect((await send(postern.admin, { from: 'ghost@agents.test', to: bob.address })).body.error).toBe(
      'from is not a known identity',
    );
    const ids = [];
    for (const _ of [1, 2, 3])
      ids.unshift((await send(postern.admin, { from: alice.address, to: bob.address })).body.id);
    expect((await bob.get(`/v1/send/history/${ids[0]}`)).status).toBe(404);
    expect((await bob.get(`/v1/send/history?address=${alice.address}`)).status).toBe(403);
    const first = (await alice.get('/v1/send/history?limit=2')).body;
    const second = (await alice.get(`/v1/send/history?limit=2&cursor=${first.nextCursor}`)).body;
    expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(ids);
    expect(second.nextCursor).toBeNull();
  });

  test('without a relay, mail with an outside recipient reaches nobody', async () => {
    const [alice, bob] = await identities(2);
    const client = (await postern.another({ roles: ['api'], env: { SMTP_HOST: '' } })).as(alice.token);
    const to = (other) => send(client, { from: alice.address, to: [bob.address, other] });
    expect(await to(outsider())).toMatchObject({ status: 503, body: { error: 'smtp_not_configured' } });
    expect(await to('ghost@agents.test')).toMatchObject({ status: 422, body: { error: 'unknown_recipient' } });
    expect(await inbox(bob)).toEqual([]);
  });
});

describe('inside a transaction', () => {
  test('a rollback takes the mail with it', async () => {
    const [alice, bob] = await identities(2);
    const sender = await findIdentity(postern.ctx, 'address', alice.address);
    const work = transaction(postern.ctx, async (tx) => {
      await dispatchMail(tx, sender, await prepareMail(tx.ctx, sender, { to: [bob.address], subject: 'x', text: 'y' }));
      throw new Error('changed my mind');
    });
    await expect(work).rejects.toThrow('changed my mind');
    expect([await inbox(bob), await history(alice)]).toEqual([[], []]);
  });

  test("the server's own mail spends no limit and leaves the identity nothing to read", async () => {
    const [alice, bob] = await identities(2);
    const sender = await findIdentity(postern.ctx, 'address', alice.address);
    const to = outsider();
    await transaction(postern.ctx, async (tx) => {
      for (let round = 0; round < 6; round++) {
        await sendServerMail(tx, sender, { to: [to, bob.address], subject: 'Code 481516', text: 'Code 481516' });
      }
    });
    expect((await relayed(to)).from).toBe('_no-reply@agents.test');
    expect(await inbox(bob)).toHaveLength(6);
    expect([await history(alice), [...(await eventsOf(alice))]]).toEqual([[], []]);
    expect((await alice.get(`/v1/threads?address=${alice.address}`)).body.threads).toEqual([]);
    expect(JSON.stringify(await history(postern.admin))).not.toContain('481516');
  });
});

describe('a stamped mail that comes back through SMTP', () => {
  let bob;
  let raw;
  beforeAll(async () => {
    const alice = await postern.createIdentity({ name: 'Alice' });
    bob = await postern.createIdentity();
    const attachments = [{ filename: 'a.txt', content: btoa('pay 100') }];
    await send(alice, {
      to: bob.address,
      text: 'Grüße\nline two ',
      html: '<p>rich</p>',
      attachments,
      inReplyTo: '<a@b>',
    });
    raw = await newestRaw(bob);
  });
  async function sourceOf(mail, recipient = bob) {
    await postern.deliver({ raw: mail, envelope: { from: 'relay@example.org', to: recipient.address } });
    return (await inbox(recipient))[0].source;
  }

  test('is internal, also after a relay adds its trace', async () => {
    expect(await sourceOf(raw)).toBe('internal');
    expect(await sourceOf(`Received: from a by b; Sat, 2 Jan 2027 08:00:00 +0000\r\n${raw}`)).toBe('internal');
  });

  test('is external for someone it does not name', async () => {
    expect(await sourceOf(raw, await postern.createIdentity())).toBe('external');
  });

  test.each([
    ['sender', 'From: Alice', 'From: Admin'],
    ['subject', 'Subject: Hello', 'Subject: Hallo'],
    ['recipients', 'Subject:', 'Cc: x@example.org\r\nSubject:'],
    ['reply address', 'Subject:', 'Reply-To: x@example.org\r\nSubject:'],
    ['date', /Date: .*/, 'Date: Mon, 1 Jan 2024 00:00:00 +0000'],
    ['Message-ID', 'Message-ID: <', 'Message-ID: <x'],
    ['conversation', 'In-Reply-To: <a@b>', 'In-Reply-To: <c@d>'],
    ['text', 'line two', 'line 2'],
    ['HTML', '<p>rich', '<p>poor'],
    ['attachment', btoa('pay 100'), btoa('pay 900')],
    ['file name', /a\.txt/g, 'a.exe'],
    ['stamp', /Stamp: ./, 'Stamp: x'],
  ])('is external with another %s', async (_, original, replacement) => {
    const altered = raw.replace(original, replacement);
    expect(altered).not.toBe(raw);
    expect(await sourceOf(altered)).toBe('external');
  });
});
