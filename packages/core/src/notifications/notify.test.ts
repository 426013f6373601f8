import { startPostern } from '@postern/testing/postern';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../platform/clock.ts';
import { retentionChore } from '../platform/retention.ts';
import { purgeNotifications } from './record.ts';

const OTHER_AGENT = { status: 403, body: { error: 'forbidden: token is scoped to another agent' } };

let postern;
let admin;
beforeAll(async () => {
  postern = await startPostern({ roles: ['api'], env: { EXTRA_DOMAINS: 'other.test' } });
  admin = postern.admin;
});
afterAll(() => postern.stop());

const notify = (client, target, more = {}, options = {}) =>
  client.post('/v1/notify', { target, title: 'Title', message: 'Message', ...more }, options);
const history = (client, query) => client.get(`/v1/notify/messages?topic=${query}`);
const titles = async (client, query) => (await history(client, query)).body.messages.map(({ title }) => title);

describe('alerting the human, with ntfy off', () => {
  test('fills the history of the route that the level picks', async () => {
    expect(await notify(admin, 'user', { title: 'now', level: 'urgent', tags: ['a,b', '"'] })).toMatchObject({
      status: 200,
      body: { target: 'user', title: 'now', level: 'urgent' },
    });
    expect((await notify(admin, 'user', { title: 'soon' })).body.level).toBe('normal');
    await notify(admin, 'user', { title: 'whenever', level: 'low' });

    const row = { id: expect.any(String), time: expect.closeTo(postern.clock.now() / 1000, -3), message: 'Message' };
    expect((await history(admin, 'user-alerts')).body).toEqual({
      messages: [
        { ...row, title: 'now', priority: 5, tags: ['a,b', '"'] },
        { ...row, title: 'soon', priority: 3, tags: [] },
      ],
    });
    expect((await history(admin, 'user-low')).body.messages).toEqual([
      { ...row, title: 'whenever', priority: 1, tags: [] },
    ]);
  });

  test('needs canNotifyUser, and so does the check', async () => {
    const agent = await postern.createIdentity();
    const refused = { status: 403, body: { error: 'forbidden: can_notify_user required' } };
    expect(await notify(agent, 'user')).toMatchObject(refused);
    expect(await agent.post('/v1/notify/verify')).toMatchObject(refused);
  });

  test('is limited to ten an hour for each identity across servers, a retry counting once', async () => {
    const agent = await postern.createIdentity({ canNotifyUser: true });
    const elsewhere = (await postern.another()).as(agent.token);
    const retried = { headers: { 'Idempotency-Key': 'k' } };
    for (const client of [agent, elsewhere]) await notify(client, 'user', { title: 'retried' }, retried);
    expect((await titles(admin, 'user-alerts')).filter((title) => title === 'retried')).toHaveLength(1);

    const answers = await Promise.all(Array.from({ length: 12 }, (_, n) => notify(n % 2 ? agent : elsewhere, 'user')));
    expect(answers.filter(({ status }) => status !== 200)).toMatchObject(
      Array(3).fill({
        status: 429,
        body: { error: 'notify_rate_limited', limit: 10, retryAfterSec: expect.any(Number) },
      }),
    );
    expect((await notify(agent, `agent:${agent.address}`)).status).toBe(200);
    for (let count = 0; count < 11; count++) expect((await notify(admin, 'user')).status).toBe(200);
    postern.clock.advance(HOUR);
    expect((await notify(agent, 'user')).status).toBe(200);
  });

  test('the check and devices say that ntfy is off', async () => {
    const off = {
      status: 503,
      body: { error: 'notifications_disabled', message: expect.stringContaining('NTFY_ENABLED') },
    };
    expect(await admin.post('/v1/notify/verify')).toMatchObject(off);
    expect(await admin.post('/v1/notify/devices', { publicUrl: 'https://ntfy.example.com' })).toMatchObject(off);
    expect(await admin.delete('/v1/notify/devices/dev_1')).toMatchObject(off);
    expect((await admin.get('/v1/notify/devices')).body).toEqual({ devices: [], ntfyEnabled: false });
  });

  test.each([
    { target: 'user-alerts' },
    { target: 'agent:' },
    { title: '' },
    { title: 't'.repeat(257) },
    { message: 'm'.repeat(4001) },
    { level: 'high' },
    { tags: [...'abcdef'] },
    { topic: 'mine' },
  ])('refuses bad input %#', async (more) => {
    expect(await notify(admin, 'user', more)).toMatchObject({ status: 400, body: { error: 'invalid_request' } });
  });
});

describe('agent routes', () => {
  test('belong to one identity', async () => {
    const [ann, bob] = [await postern.createIdentity({ localpart: 'ann' }), await postern.createIdentity()];
    await notify(admin, 'agent:ANN', { title: 'from admin' });
    await notify(ann, 'agent:ann', { title: 'from herself', level: 'low' });
    for (const topic of ['self', 'agent:ann', 'agent:Ann@agents.test']) {
      expect(await titles(ann, topic)).toEqual(['from admin', 'from herself']);
    }
    expect(await titles(admin, 'agent:ann')).toHaveLength(2);
    expect(await titles(bob, 'self')).toEqual([]);
    for (const route of ['agent:ann', 'agent:nobody']) expect(await notify(bob, route)).toMatchObject(OTHER_AGENT);
    for (const topic of ['agent:ann', 'user-alerts', 'user-low'])
      expect(await history(bob, topic)).toMatchObject(OTHER_AGENT);
    expect((await history(admin, 'self')).status).toBe(400);
  });

  test('need the full address when a localpart is on several domains', async () => {
    const here = await postern.createIdentity({ localpart: 'twin' });
    const there = await postern.createIdentity({ localpart: 'twin', domain: 'other.test' });
    const unknown = { status: 404, body: { error: 'unknown_agent' } };
    for (const client of [admin, here]) expect(await notify(client, 'agent:twin')).toMatchObject(unknown);
    expect(await notify(admin, 'agent:nobody')).toMatchObject(unknown);
    await notify(admin, `agent:${there.address}`);
    expect([await titles(here, 'self'), await titles(there, 'self')]).toEqual([[], ['Title']]);
    expect(await history(here, `agent:${there.address}`)).toMatchObject(OTHER_AGENT);
  });
});

test('history is cut by since, paged backwards, and ended by retention', async () => {
  const agent = await postern.createIdentity();
  for (const title of ['a', 'b', 'c']) {
    postern.clock.advance(HOUR);
    await notify(admin, `agent:${agent.address}`, { title });
  }
  const [, { time }] = (await history(agent, 'self')).body.messages;
  expect(await titles(agent, 'self&since=600s')).toEqual(['c']);
  for (const since of ['90m', '1h30m', '1.5H', time, new Date(time * 1000).toISOString()]) {
    expect(await titles(agent, `self&since=${since}`)).toEqual(['b', 'c']);
  }
  for (const since of ['', 'all', '1d', `${'9'.repeat(60)}d`])
    expect(await titles(agent, `self&since=${since}`)).toHaveLength(3);
  expect((await history(agent, 'self&since=yesterday')).body.error).toBe('invalid_request');

  const { messages, nextCursor } = (await history(agent, 'self&limit=2')).body;
  expect(messages).toMatchObject([{ title: 'b' }, { title: 'c' }]);
  expect(await titles(agent, `self&limit=2&cursor=${nextCursor}`)).toEqual(['a']);

  postern.clock.advance(30 * DAY - HOUR / 2);
  await retentionChore([purgeNotifications]).run(postern.ctx, new AbortController().signal);
  expect(await titles(agent, 'self')).toEqual(['c']);
});
