import { randomBytes } from 'node:crypto';
import { startPostern } from '@postern/testing/postern';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { DAY } from '../platform/clock.ts';
import { ingestSmtpMail } from './ingest.ts';
import { parseMail } from './parse/parse-mail.ts';

let postern;
let second;
beforeAll(async () => {
  postern = await startPostern({ env: { LIST_RATE_PER_MIN: '0' } });
  second = await postern.another({ roles: ['api', 'watcher'] });
});
afterAll(() => postern.stop());

const list = (agent, query = {}) =>
  agent.get(`/v1/messages?${new URLSearchParams({ address: agent.address, ...query })}`);
const subjects = async (agent, query) => (await list(agent, query)).body.messages.map((mail) => mail.subject);

test('lists newest first in the shape of the reference, and reads a message whole', async () => {
  const agent = await postern.createIdentity();
  await postern.deliver({ to: agent.address, subject: 'older', text: 'x' });
  await postern.deliver({
    from: 'Forge <noreply@forge.example>',
    to: agent.address,
    subject: 'Verify your email',
    date: new Date('2026-07-26T00:01:00Z'),
    html: '<p>Your code is   <b>482913</b></p><a href="https://forge.example/verify?token=abcdef0123456789">Verify email</a>',
  });
  const { messages } = (await list(agent)).body;
  expect(messages.map((mail) => mail.subject)).toEqual(['Verify your email', 'older']);
  expect(messages[0]).toMatchObject({
    to: agent.address,
    date: '2026-07-26T00:01:00.000Z',
    seen: false,
    hasOtp: true,
    source: 'external',
  });
  expect((await agent.get(`/v1/messages/${messages[0].id}?address=${agent.address}`)).body).toMatchObject({
    text: expect.stringContaining('Your code is 482913'),
    otp: { codes: ['482913'], links: ['https://forge.example/verify?token=abcdef0123456789'] },
  });

  await agent.post(`/v1/messages/${messages[1].id}/seen`, { address: agent.address, seen: true });
  expect(await subjects(agent, { unseen: 'true' })).toEqual(['Verify your email']);
  expect(await subjects(agent, { hasOtp: 'false' })).toEqual(['older']);
  expect(await subjects(agent, { from: '@forge.example' })).toEqual(['Verify your email']);
  expect(await subjects(agent, { before: messages[0].cursor })).toEqual(['older']);
});

test("nobody reads another mailbox's mail, by id or by cursor", async () => {
  const [owner, stranger] = await Promise.all([postern.createIdentity(), postern.createIdentity()]);
  await postern.deliver({ to: owner.address, subject: 'private', text: 'x' });
  const { messages, nextCursor } = (await list(owner)).body;
  expect((await stranger.get(`/v1/messages?address=${owner.address}`)).body.error).toBe(
    'forbidden: token is scoped to another address',
  );
  for (const path of ['', '/raw', '/attachments/1']) {
    expect((await stranger.get(`/v1/messages/${messages[0].id}${path}?address=${stranger.address}`)).status).toBe(404);
  }
  expect((await stranger.delete(`/v1/messages/${messages[0].id}?address=${stranger.address}`)).status).toBe(404);
  expect((await list(stranger, { since: nextCursor })).body).toEqual({ error: 'invalid_cursor' });
  expect((await list(owner, { since: `${nextCursor}0` })).body).toEqual({ error: 'invalid_cursor' });
});

test('a reader that follows nextCursor misses nothing while two servers write', async () => {
  const agent = await postern.createIdentity();
  let since = (await list(agent)).body.nextCursor;
  const envelope = { recipients: [agent.address], mailFrom: '', clientIp: '127.0.0.1', helo: 'test' };
  const writers = [postern, second, postern, second].map(async ({ ctx }, writer) => {
    for (let n = 0; n < 50; n++) await ingestSmtpMail(ctx, Buffer.from(`Subject: ${writer}-${n}\r\n\r\nx`), envelope);
  });
  let writing = true;
  const written = Promise.all(writers).finally(() => {
    writing = false;
  });
  const read = [];
  for (let last = false, page = []; !last || page.length > 0; ) {
    last = !writing;
    ({ messages: page, nextCursor: since } = (await list(agent, { since, limit: '7' })).body);
    read.push(...page.map((mail) => mail.subject));
  }
  await written;
  expect(read).toHaveLength(200);
  expect(new Set(read).size).toBe(200);
});

test('since a time misses nothing where imported mail puts times out of order', async () => {
  const agent = await postern.createIdentity();
  const envelope = { recipients: [agent.address], mailFrom: '', clientIp: '127.0.0.1', helo: 'test' };
  const receive = (subject) => ingestSmtpMail(postern.ctx, Buffer.from(`Subject: ${subject}\r\n\r\nx`), envelope);
  await Promise.all(Array.from({ length: 210 }, () => receive('2001')));
  for (const year of ['2004', '2002', '2003']) await receive(year);
  await postern.ctx.sql`
    update messages set received_at = (subject || '-06-01')::timestamptz where subject ~ '^200[1-4]$'`;

  expect(await subjects(agent, { since: '2000-01-01T00:00:00Z', limit: '1' })).toEqual(['2001']);
  expect(await subjects(agent, { since: '2003-01-01T00:00:00Z' })).toEqual(['2004', '2003']);
  const { messages, nextCursor } = (await list(agent, { since: '2005-01-01T00:00:00Z' })).body;
  expect(messages).toEqual([]);
  await receive('new');
  expect(await subjects(agent, { since: nextCursor })).toEqual(['new']);
});

test('the list limit is shared by all processes, rolls, and is not spent by refusals', async () => {
  const env = { LIST_RATE_PER_MIN: '3' };
  const servers = [await postern.another({ roles: ['api'], env }), await postern.another({ roles: ['api'], env })];
  const { address, token } = await postern.createIdentity();
  const listOn = (n, query?) => list({ ...servers[n % 2].as(token), address }, query);
  expect((await listOn(0, { limit: '201' })).status).toBe(400);
  const answers = await Promise.all([0, 1, 2, 3, 4].map((n) => listOn(n)));
  expect(answers.map((answer) => answer.status).sort()).toEqual([200, 200, 200, 429, 429]);
  const refused = answers.find((answer) => answer.status === 429);
  expect(refused.body).toEqual({ error: 'rate_limited', retryAfterSec: Number(refused.headers.get('retry-after')) });
  postern.clock.advance(refused.body.retryAfterSec * 1000);
  expect((await listOn(0)).status).toBe(200);
});

test('attachments come back byte for byte, as downloads that no browser runs', async () => {
  const agent = await postern.createIdentity();
  const content = randomBytes(700_000);
  const attachments = [
    { filename: '../請求 "x".html', contentType: 'text/html', content, contentTransferEncoding: 'base64' },
  ];
  await postern.deliver({ to: agent.address, subject: 'file', text: 'x', attachments });
  const message = (await agent.post('/v1/messages/wait', { address: agent.address })).body;
  expect(message.attachments).toMatchObject([{ id: '1', contentType: 'text/html', size: 700_000 }]);
  const response = await fetch(`${postern.url}/v1/messages/${message.id}/attachments/1?address=${agent.address}`, {
    headers: { Authorization: `Bearer ${agent.token}` },
  });
  expect(Buffer.from(await response.arrayBuffer()).equals(content)).toBe(true);
  expect(response.headers.get('content-disposition')).toMatch(/^attachment; filename="[^"/]+"; filename\*=UTF-8''/);
  expect(response.headers.get('content-security-policy')).toContain('sandbox');
});

test('a text reads back as it was parsed, whether it is stored or found in the source', async () => {
  const agent = await postern.createIdentity();
  const envelope = { recipients: [agent.address], mailFrom: '', clientIp: '127.0.0.1', helo: 'test' };
  const piece = fc.constantFrom('word ', '\r\n', '\r\n\r\n', '\n', '\r', '\xc3\xa9', '\xe9', '\0', '\\n', '=41');
  const header = fc.constantFrom(
    'Content-Type: text/plain; charset=utf-8',
    'Content-Type: text/plain; charset=iso-8859-1',
    'Content-Transfer-Encoding: quoted-printable',
    'Subject: \xc3\xa9\xe9',
  );
  const places = new Set();
  await fc.assert(
    fc.asyncProperty(header, fc.array(piece, { maxLength: 6 }), async (head, body) => {
      const raw = Buffer.from(`${head}\r\n\r\n${body.join('')}`, 'latin1');
      const { contentId, copies } = await ingestSmtpMail(postern.ctx, raw, envelope);
      const read = await agent.get(`/v1/messages/${copies[0].message.id}?address=${agent.address}`);
      expect(read.body.text).toBe((await parseMail(raw)).text);
      places.add((await postern.ctx.sql`select from mail_contents where id = ${contentId} and text is null`).count);
    }),
    { seed: 1, numRuns: 150 },
  );
  expect(places.size).toBe(2);
});

test("deleting one recipient's copy leaves the other's, and the last takes the bytes", async () => {
  const [first, other] = await Promise.all([postern.createIdentity(), postern.createIdentity()]);
  await postern.deliver({ to: [first.address, other.address], subject: 'shared', text: 'shared words' });
  const stored = async () =>
    (await postern.ctx.sql`select from mail_contents where position('shared words' in raw) > 0`).count;
  const remove = async (agent) =>
    agent.delete(`/v1/messages/${(await list(agent)).body.messages[0].id}?address=${agent.address}`);
  expect((await remove(first)).body).toEqual({ deleted: true });
  expect([await subjects(first), await subjects(other, { q: 'words' }), await stored()]).toEqual([[], ['shared'], 1]);
  await remove(other);
  expect(await stored()).toBe(0);
});

test('retention removes old mail and all that was derived from it, of deleted identities too', async () => {
  const [agent, gone] = await Promise.all([postern.createIdentity(), postern.createIdentity()]);
  const envelope = { recipients: [agent.address, gone.address], mailFrom: '', clientIp: '127.0.0.1', helo: 'test' };
  await Promise.all(
    Array.from({ length: 600 }, () => ingestSmtpMail(postern.ctx, Buffer.from('Subject: old\r\n\r\nx'), envelope)),
  );
  await postern.admin.delete(`/v1/identities/${gone.address}`);
  const counts = () =>
    postern.ctx.sql`
    select (select count(*) from messages) as messages, (select count(*) from mail_contents) as contents,
      (select count(*) from search_pending) as pending, (select count(*) from search_postings) as postings,
      (select count(*) from mail_attachments) as attachments`.then(([row]) => row);
  postern.clock.advance(20 * DAY);
  await expect.poll(async () => postern.clock.advance(10_000) ?? (await counts()).postings).toBeGreaterThan(0);
  await postern.deliver({ to: agent.address, subject: 'recent', text: 'x' });
  postern.clock.advance(11 * DAY);
  await expect.poll(counts).toEqual({ messages: 1, contents: 1, pending: 1, postings: 0, attachments: 0 });
  expect(await subjects(agent)).toEqual(['recent']);
});
