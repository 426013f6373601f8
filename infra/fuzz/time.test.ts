import { oauthFlow } from '@postern/testing/oauth';
import { misbehave } from '@postern/testing/receiver';
import { createAgent, createDraft } from '@postern/testing/transfers';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { startCappedServer } from './capped-server.ts';
import { MCP_ACCEPT } from './targets.ts';

// Each test spends its time waiting, so all wait together.
vi.setConfig({ maxConcurrency: 20 });

const server = await startCappedServer({
  MCP_MAX_WAIT_SECONDS: '2',
  WAIT_LOOKBACK_SEC: '1',
  TASK_LEASES_ENABLED: 'true',
  WEBHOOK_DELIVERY_TIMEOUT_MS: '3000',
  WEBHOOK_ROTATION_OVERLAP_MS: '1000',
  WEBHOOK_MAX_CONCURRENT: '64',
  WEBHOOK_RATE_CREATE_PER_MIN: '0',
  WEBHOOK_RATE_TEST_PER_MIN: '0',
});
afterAll(async () => expect(await server.stop()).toEqual({ code: 0, stderr: '' }));
const { admin, receiver, publisher, smtp } = server;
const peer = await createAgent(server, receiver);

const task = { to: peer.address, subject: 'Task', body: 'Do it' };
const deliver = async (to, raw) =>
  (await smtp.sendMail({ raw, envelope: { from: 'a@elsewhere.test', to } })).response.split(' ').at(-1);

/** `expect.poll` loses track of its test among concurrent ones. */
const until = (check) => vi.waitFor(check, { timeout: 40_000, interval: 250 });

/** A busy machine only makes things later, so the tests check that a limit is not cut short, and that it does end. */
async function notBefore(ms, call) {
  const start = performance.now();
  const result = await call();
  // Timers round, and count from the start of their turn of the event loop.
  expect(performance.now() - start).toBeGreaterThan(ms * 0.9);
  return result;
}

async function subscribe(path, behaviour) {
  receiver.answer(behaviour, path);
  const me = await server.createIdentity();
  const fields = { url: receiver.url + path, address: me.address, events: ['mail.received'] };
  return { me, route: `/v1/webhooks/${(await admin.post('/v1/webhooks', fields)).body.id}` };
}

describe.concurrent('limits of time', () => {
  test.each([
    ['a mail', 408, (me, timeoutSec) => me.post('/v1/messages/wait', { address: me.address, timeoutSec })],
    ['a task to claim', 408, (me, timeoutSec) => me.post('/v1/tasks/claim', { timeoutSec })],
    ['a new task', 201, (me, timeoutSec) => me.post('/v1/tasks', { ...task, wait: true, timeoutSec })],
    [
      'a known task',
      200,
      async (me, sec) => me.get(`/v1/tasks/${(await me.post('/v1/tasks', task)).body.id}?wait=true&timeoutSec=${sec}`),
    ],
  ])('a wait for %s may ask for 600 s and no more, and ends at the cap with %i', async (_name, status, wait) => {
    const me = await server.createIdentity();
    const answer = await notBefore(2000, () => wait(me, 600));
    expect([answer.status, answer.headers.get('x-oae-wait-timeout-sec')]).toEqual([status, '2']);
    expect((await wait(me, 601)).status).toBe(400);
  });

  test('a wait over MCP ends at the cap with a normal result', async () => {
    const me = await server.createIdentity();
    const params = { name: 'mail_wait_for', arguments: { timeoutSec: 50 } };
    const { body } = await notBefore(2000, () =>
      me.post('/mcp', { jsonrpc: '2.0', id: 1, method: 'tools/call', params }, { headers: MCP_ACCEPT }),
    );
    expect(body.result.structuredContent).toMatchObject({ timedOut: true });
  });

  test('a wait passes over a mail that is older than the look-back', async () => {
    const me = await server.createIdentity();
    const wait = (fields) => me.post('/v1/messages/wait', { address: me.address, timeoutSec: 2, ...fields });
    await deliver(me.address, 'Subject: Old\r\n\r\nHello\r\n');
    await wait({ subjectContains: 'none' });
    expect(await wait()).toMatchObject({ status: 408, body: { recent: [{ reason: 'too_old' }] } });
  });

  test('a lease lasts 30 s at least', async () => {
    const { id } = (await (await server.createIdentity()).post('/v1/tasks', task)).body;
    const claim = async (leaseSec) => (await peer.post(`/v1/tasks/${id}/claim`, { leaseSec })).status;
    expect([await claim(29), await claim(30)]).toEqual([400, 200]);
  });

  test('an approval cannot be decided once its time is up', async () => {
    const me = await server.createIdentity();
    const action = { type: 'tool', name: 'pay', arguments: {} };
    const { id } = await notBefore(5000, async () => {
      const approval = { action, expiresAt: new Date(Date.now() + 5000).toISOString() };
      const { body } = await me.post('/v1/tasks', { to: peer.address, subject: 'May I', kind: 'approval', approval });
      await until(async () => expect((await me.get(`/v1/tasks/${body.id}?wait=true`)).body.state).toBe('failed'));
      return body;
    });
    const { status, body } = await peer.post(`/v1/tasks/${id}/decision`, { decision: 'approved' });
    expect([status, body.error]).toEqual([409, 'task_expired']);
  });

  test('a transfer cannot be downloaded once its time is up', async () => {
    const me = await server.createIdentity();
    await notBefore(8000, async () => {
      const path = await createDraft(me, { a: 'a' }, { expires_in: 8 });
      expect((await me.post(`${path}/finalize`, { recipients: [peer.did] })).status).toBe(200);
      await until(async () => expect((await peer.get(`${path}/files/a`)).status).toBe(410));
    });
  });

  test('a rotated secret stops signing when the overlap is over', async () => {
    const { route } = await subscribe('/rotated', 200);
    async function signatures() {
      await admin.post(`${route}/test`);
      return receiver.requests.findLast(({ path }) => path === '/rotated').headers['x-oae-signature'].match(/v1=/g);
    }
    await notBefore(1000, async () => {
      expect((await admin.post(`${route}/rotate`)).status).toBe(200);
      await until(async () => expect(await signatures()).toHaveLength(1));
    });
  });

  test.each([
    ['never answers', misbehave.hang],
    ['never ends its answer', misbehave.drip],
  ])('an attempt ends at its time limit when the receiver %s', async (name, behaviour) => {
    const { route } = await subscribe(`/${name.replaceAll(' ', '-')}`, (request, response) =>
      request.json().data.trigger === 'test' ? behaviour(request, response) : 200,
    );
    const { body } = await notBefore(3000, () => admin.post(`${route}/test`));
    expect(body).toMatchObject({ outcome: 'retryable', reason: 'timeout' });
  });

  test.each([
    [3600, true],
    [3601, false],
  ])('Retry-After: %i delays the next attempt: %s', async (seconds, delays) => {
    const { me, route } = await subscribe(`/after-${seconds}`, (request, response) =>
      request.json().type === 'webhook.ping' ? 200 : void response.writeHead(429, { 'Retry-After': seconds }).end(),
    );
    await deliver(me.address, 'Subject: Hello\r\n\r\nHello\r\n');
    const refused = async () =>
      (await admin.get(`${route}/deliveries`)).body.deliveries.findLast((d) => d.status === 429);
    await until(async () => expect(await refused()).toBeDefined());
    const { ts, nextAttemptAt } = await refused();
    expect(Date.parse(nextAttemptAt) - Date.parse(ts) > 3_500_000).toBe(delays);
    expect(Date.parse(nextAttemptAt) - Date.parse(ts)).toBeLessThan(3_700_000);
  });

  test("a mail's DNS look-ups end, and the mail is kept", async () => {
    const me = await server.createIdentity();
    const selectors = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];
    for (const selector of selectors) server.dns.set(`${selector}._domainkey.silent.test`, 'silence');
    // The hash of an empty body (RFC 6376 §3.4.3), so that each signature gets as far as its key.
    const bodyHash = 'frcCV1k9oG9oKj3dpUqdJg1PxRT2RSN/XKdLCPjaYaY=';
    const signatures = selectors.map(
      (s) =>
        `DKIM-Signature: v=1; a=rsa-sha256; d=silent.test; s=${s}; h=from; bh=${bodyHash}; b=${'x'.repeat(344)}\r\n`,
    );
    const id = await notBefore(5000, () => deliver(me.address, `${signatures.join('')}From: a@silent.test\r\n\r\n`));
    expect((await me.get(`/v1/messages/${id}?address=${me.address}`)).body.auth.dkim).toBe('temperror');
  });

  test("the fetch of a client's metadata document ends after 5 s", async () => {
    publisher.answer(misbehave.drip);
    const flow = await oauthFlow(server);
    const { status, body } = await notBefore(5000, () => flow.open({ client_id: `${publisher.url}/client.json` }));
    expect([status, body]).toEqual([400, expect.stringContaining('could not be fetched (timeout)')]);
  });

  test('the fetch of a manifest ends after 10 s', async () => {
    receiver.answer(misbehave.drip, '/slow.json');
    const me = await server.createIdentity();
    const urls = { agent_url: `${receiver.url}/slow.json`, agent_inbox_url: `${receiver.url}/inbox` };
    expect(await notBefore(10_000, () => me.post('/v1/me/agent', urls))).toMatchObject({
      status: 400,
      body: { error: 'invalid_manifest', details: [{ message: 'could not be fetched (timeout)' }] },
    });
  });
});
