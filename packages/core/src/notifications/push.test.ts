import { startPostern } from '@postern/testing/postern';
import { canRun } from '@postern/testing/services/can-run';
import { startNtfy } from '@postern/testing/services/ntfy';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '../platform/clock.ts';
import { ntfyTopic } from './ntfy.ts';
import { pushNotifications } from './push.ts';

const publicUrl = 'https://ntfy.example.com';
const UNAVAILABLE = { status: 502, body: { error: 'notify_unavailable' } };

async function startBoth(ntfyConfig = {}) {
  const ntfy = await startNtfy(ntfyConfig);
  const postern = await startPostern({ env: { ...ntfy.settings, NOTIFY_PUBLIC_URL: publicUrl } });
  const { admin } = postern;
  const asUser = ({ username, password }, path, init = {}) =>
    fetch(`${ntfy.url}/${path}`, { ...init, headers: { Authorization: `Basic ${btoa(`${username}:${password}`)}` } });
  const history = async () => (await admin.get('/v1/notify/messages?topic=user-alerts')).body.messages;
  return {
    ntfy,
    postern,
    admin,
    asUser,
    history,
    alert: (title, more = {}) => admin.post('/v1/notify', { target: 'user', title, message: 'Message', ...more }),
    /** Skips the worker's pauses until it owes ntfy nothing. For one worker only: a jump ends its claim too. */
    drained: () =>
      expect
        .poll(
          async () => {
            postern.clock.advance(MINUTE);
            return (await history()).filter(({ pushPending }) => pushPending).length;
          },
          { interval: 200, timeout: 50_000 },
        )
        .toBe(0),
    async pushed(topic = 'user-alerts') {
      const account = { username: ntfy.adminUser, password: ntfy.adminPassword };
      const response = await asUser(account, `${ntfyTopic(postern.ctx, topic as never)}/json?poll=1`);
      const lines = (await response.text()).split('\n').filter(Boolean);
      return lines.map((line) => JSON.parse(line));
    },
    stop: () => postern.stop().finally(ntfy.stop),
  };
}

async function startForThisTest(ntfyConfig) {
  const both = await startBoth(ntfyConfig);
  onTestFinished(both.stop);
  return both;
}

describe.runIf(await canRun('ntfy'))('with ntfy', () => {
  let both;
  beforeAll(async () => {
    both = await startBoth();
  });
  afterAll(() => both.stop());

  const pushedAs = async (prefix) => (await both.pushed()).filter(({ title }) => title.startsWith(prefix));

  test('an alert, a low one and a sign-up mail reach their topics', async () => {
    const agent = await both.postern.createIdentity();
    await both.alert('Prüfung ✓', { level: 'urgent', tags: ['warning'], message: 'two\nlines' });
    await both.alert('quiet', { level: 'low' });
    await both.alert('not for the human', { target: `agent:${agent.address}` });
    await both.postern.deliver({ to: agent.address, subject: '482913 is your code', text: 'Your code is 482913' });
    await expect.poll(both.pushed).toMatchObject([
      { title: 'Prüfung ✓', message: 'two\nlines', priority: 5, tags: ['warning'] },
      { title: 'New mail', message: `${agent.address} received new mail (contains an OTP or verification link)` },
    ]);
    await expect.poll(() => both.pushed('user-low')).toMatchObject([{ title: 'quiet', priority: 1 }]);
  });

  test.each([
    ['plain', 'm'.repeat(4000), 1],
    ['wide', '語'.repeat(4000), 3],
    ['escaped', '\u0001'.repeat(4000), 5],
  ])('the longest %s notification arrives whole', async (name, message, parts) => {
    await both.alert(name.padEnd(256, message[0]), { message, tags: Array(5).fill(message.slice(0, 64)) });
    await both.drained();
    const pushes = await pushedAs(name);
    expect(pushes.map((push) => push.message).join('')).toBe(message);
    expect(pushes).toHaveLength(parts);
  });

  test('the check reads its push back, on an allowance of its own', async () => {
    const strict = await both.postern.another({ roles: ['api'], env: { NOTIFY_RATE_LIMIT: '1' } });
    const agent = strict.as((await strict.createIdentity({ canNotifyUser: true })).token);
    expect((await agent.post('/v1/notify', { target: 'user', title: 't', message: 'm' })).status).toBe(200);
    expect((await agent.post('/v1/notify/verify')).body).toEqual({ ok: true });
    expect((await agent.post('/v1/notify/verify')).body.error).toBe('notify_rate_limited');
    await both.drained();
    expect(await pushedAs('Postern notification check')).toHaveLength(1);
  });

  test('the check names a wrong password', async () => {
    const wrong = await both.postern.another({ roles: ['api'], env: { NTFY_ADMIN_PASSWORD: 'wrong' } });
    const answer = await wrong.admin.post('/v1/notify/verify');
    expect(answer).toMatchObject(UNAVAILABLE);
    expect(answer.body.message).toContain('NTFY_ADMIN_PASSWORD');
  });

  test('two workers running at once push each notification once', async () => {
    const other = await both.postern.another({ roles: [] });
    const titles = [...'abcdefghij'].map((letter) => `shared ${letter}`);
    await Promise.all(titles.map((title) => both.alert(title)));
    await pushNotifications.run(other.ctx, new AbortController().signal);
    await expect.poll(async () => (await both.history()).some(({ pushPending }) => pushPending)).toBe(false);
    expect((await pushedAs('shared')).map(({ title }) => title).sort()).toEqual(titles);
  });

  test('a device reads the two human topics and nothing else, until it is revoked', async () => {
    const { admin, asUser } = both;
    expect((await admin.post('/v1/notify/devices', { publicUrl: 'https://other.example.com' })).status).toBe(409);
    const { status, body: device } = await admin.post('/v1/notify/devices', { publicUrl, displayName: 'Pixel' });
    const { serverUrl, password, ...listed } = device;
    expect([status, serverUrl, device.username.slice(0, 6)]).toEqual([201, publicUrl, 'phone-']);
    expect((await admin.get('/v1/notify/devices')).body.devices).toEqual([listed]);

    const { userAlerts, userLow } = device.topics;
    await both.alert('for the phone');
    await expect
      .poll(async () => (await asUser(device, `${userAlerts}/json?poll=1`)).text())
      .toContain('for the phone');
    for (const topic of [userAlerts, userLow]) {
      expect((await asUser(device, `${topic}/json?poll=1`)).status).toBe(200);
      expect((await asUser(device, topic, { method: 'POST', body: 'forged' })).status).toBe(403);
      expect((await fetch(`${both.ntfy.url}/${topic}/json?poll=1`)).status).toBe(403);
    }
    for (const topic of ['agent-fox', 'user-alerts', `${userAlerts}x`, `${userLow},other`]) {
      expect((await asUser(device, `${topic}/json?poll=1`)).status).toBe(403);
    }
    expect((await asUser(device, 'v1/users')).status).toBe(401);

    expect((await admin.delete(`/v1/notify/devices/${device.id}`)).body).toEqual({ deleted: true });
    expect((await asUser(device, `${userAlerts}/json?poll=1`)).status).toBe(401);
    expect((await admin.delete(`/v1/notify/devices/${device.id}`)).status).toBe(404);
  });

  test('a device that ntfy has forgotten can still be removed', async () => {
    const { id, username } = (await both.admin.post('/v1/notify/devices', { publicUrl })).body;
    const account = { username: both.ntfy.adminUser, password: both.ntfy.adminPassword };
    const removed = await both.asUser(account, 'v1/users', { method: 'DELETE', body: JSON.stringify({ username }) });
    expect(removed.status).toBe(200);
    expect((await both.admin.delete(`/v1/notify/devices/${id}`)).status).toBe(200);
  });

  test('an outage loses no push, stops no mail, and is told to those who need ntfy now', async () => {
    const { admin, postern } = both;
    const { id } = (await admin.post('/v1/notify/devices', { publicUrl })).body;
    await both.drained();
    const before = (await both.pushed()).length;
    await both.ntfy.kill();

    const agent = await postern.createIdentity();
    await postern.deliver({ to: agent.address, text: 'Your verification code is 482913' });
    for (const title of ['first', 'second']) expect((await both.alert(title)).status).toBe(200);
    await both.alert('urgent', { level: 'urgent' });
    expect(await admin.post('/v1/notify/verify')).toMatchObject(UNAVAILABLE);
    expect(await admin.post('/v1/notify/devices', { publicUrl })).toMatchObject(UNAVAILABLE);
    expect(await admin.delete(`/v1/notify/devices/${id}`)).toMatchObject(UNAVAILABLE);
    expect((await admin.get('/v1/notify/devices')).body.devices).toMatchObject([{ id }]);
    expect((await both.history()).filter(({ pushPending }) => pushPending)).toHaveLength(4);

    await both.ntfy.restart();
    await both.drained();
    expect((await both.pushed()).slice(before).map(({ title }) => title)).toEqual([
      'urgent',
      'first',
      'second',
      'New mail',
    ]);
  });

  test("a burst past ntfy's rate limit arrives whole, once and in order", async () => {
    const limited = await startForThisTest({
      'visitor-request-limit-exempt-hosts': '',
      'visitor-request-limit-burst': 3,
      'visitor-request-limit-replenish': '1s',
    });
    const titles = [...'abcdefg'];
    for (const title of titles) await limited.alert(title);
    await limited.drained();
    await expect
      .poll(async () => (await limited.pushed()).map(({ title }) => title), { interval: 500 })
      .toEqual(titles);
  });

  test('an open ntfy with a small message limit still confines a device and still alerts', async () => {
    const odd = await startForThisTest({ 'auth-default-access': 'read-write', 'message-size-limit': '512' });
    const device = (await odd.admin.post('/v1/notify/devices', { publicUrl })).body;
    expect((await odd.asUser(device, 'other/json?poll=1')).status).toBe(403);
    for (const length of [600, 3000]) await odd.alert('long', { message: 'm'.repeat(length) });
    await odd.drained();
    expect(await odd.pushed()).toMatchObject(
      Array(2).fill({ title: 'long', message: expect.stringContaining('dashboard') }),
    );
  });
});
