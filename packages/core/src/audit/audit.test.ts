import { startPostern } from '@postern/testing/postern';
import { startReceiver } from '@postern/testing/receiver';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { z } from 'zod';
import { authenticate } from '../access/authenticate.ts';
import { operation } from '../operations/operation.ts';
import { runOperation } from '../operations/run.ts';
import { DAY, HOUR } from '../platform/clock.ts';
import { retentionChore } from '../platform/retention.ts';
import { purgeAuditEvents, recordAudit } from './record.ts';

let postern;
let agent;
let receiver;
beforeAll(async () => {
  receiver = await startReceiver();
  postern = await startPostern({
    roles: ['api', 'watcher'],
    env: {
      NOTIFY_RATE_LIMIT: '1',
      TRUST_PROXY_HEADERS: 'true',
      WEBHOOKS_ENABLED: 'true',
      WEBHOOK_ALLOWED_PORTS: String(receiver.port),
      WEBHOOK_ALLOW_PRIVATE_TARGETS: 'true',
    },
  });
});
afterAll(() => Promise.all([postern.stop(), receiver.close()]));
beforeEach(async () => {
  // The start of an hour, so that no test straddles two allowances.
  postern.clock.advance(HOUR - (postern.clock.now().getTime() % HOUR));
  agent = await postern.createIdentity({ canNotifyUser: true });
  await postern.ctx.sql`delete from audit_events`;
});

const read = async (query = 'limit=1000') => (await postern.admin.get(`/v1/audit/events?${query}`)).body;
const log = async (query?) => (await read(query)).events;
const calls = (events) => events.reduce((sum, { count = 1 }) => sum + count, 0);
const alert = (more = {}) => agent.post('/v1/notify', { target: 'user', title: 'TITLE', message: 'BODY', ...more });

test('writes are recorded with their true outcomes, newest first, without bodies or secrets', async () => {
  const { address } = agent;
  await alert();
  await alert();
  await alert({ level: 'BODY' });
  await agent.get('/v1/messages?address=other@agents.test');
  await agent.delete(`/v1/delegations/${agent.token}`);
  const { token } = (await postern.admin.post(`/v1/identities/${address}/token`)).body;
  await alert();

  const events = await log();
  const own = { actor: address, address, ip: '127.0.0.1', ts: expect.any(String) };
  expect(events).toMatchObject([
    { event: 'authenticate', outcome: 'denied', ip: '127.0.0.1' },
    { event: 'rotateToken', outcome: 'ok', actor: 'admin', address },
    { ...own, event: 'revokeDelegation', outcome: 'error', error: 'not_found' },
    { ...own, event: 'listMessages', outcome: 'denied', target: 'other@agents.test' },
    { ...own, event: 'notify', outcome: 'error', error: 'invalid_request' },
    { ...own, event: 'notify', outcome: 'rate_limited' },
    { ...own, event: 'notify', outcome: 'ok' },
  ]);
  const stored = JSON.stringify(await postern.ctx.sql`select * from audit_events`);
  for (const secret of ['TITLE', 'BODY', token, agent.token]) expect(stored).not.toContain(secret);
});

test('reads and waits leave nothing, found or not', async () => {
  const { address } = agent;
  await postern.deliver({ to: address, text: 'x' });
  expect((await agent.post('/v1/messages/wait', { address })).status).toBe(200);
  expect((await agent.get(`/v1/messages?address=${address}`)).status).toBe(200);
  expect((await agent.get(`/v1/messages/999999?address=${address}`)).status).toBe(404);
  expect(await log()).toEqual([]);
});

test('a read that reveals a secret is recorded, and so is a crash, with tool, client and grant', async () => {
  const caller = {
    ...(await authenticate(postern.ctx, `Bearer ${agent.token}`)),
    oauth: { clientId: 'c', grantId: 'g' },
  };
  const run = (method, handler) => {
    const definition = { id: 'example', method, path: '/', summary: '', access: 'identity', handler } as const;
    const example = operation({ ...definition, input: z.strictObject({}), output: z.unknown() });
    return runOperation(postern.ctx, example, { caller, tool: 'a_tool', ip: '::1', headers: {} } as never, () => ({}));
  };
  await run('GET', async () => ({ id: 'whk_1', secret: 'whs_hidden' }));
  await expect(run('POST', () => Promise.reject(new Error('hidden')))).rejects.toThrow();

  const events = await log();
  const common = { event: 'example', tool: 'a_tool', clientId: 'c', grantId: 'g', address: agent.address };
  expect(events).toMatchObject([
    { ...common, outcome: 'error', error: 'internal_error' },
    { ...common, outcome: 'ok', target: 'whk_1' },
  ]);
  expect(JSON.stringify(events)).not.toContain('hidden');
});

test("revealing a webhook's secret and a refused stream are each recorded once", async () => {
  const webhook = { url: `${receiver.url}/hook`, address: agent.address, events: ['mail.received'] };
  const { id } = (await postern.admin.post('/v1/webhooks', webhook)).body;
  expect((await postern.admin.get(`/v1/webhooks/${id}`)).status).toBe(200);
  await postern.admin.get(`/v1/webhooks/${id}/secret`);
  await agent.get('/v1/events/stream?address=other@agents.test');
  expect(await log()).toMatchObject([
    { event: 'GET /v1/events/stream', outcome: 'denied', actor: agent.address },
    { event: 'getWebhookSecret', outcome: 'ok', target: id },
    { event: 'createWebhook', outcome: 'ok', target: id, address: agent.address },
  ]);
});

test('a flood is counted, not stored, and hides no other denial', async () => {
  for (let count = 0; count < 61; count++) await alert();
  await agent.get('/v1/identities');
  await expect.poll(async () => calls(await log('outcome=rate_limited'))).toBe(60);
  await alert();
  await expect.poll(async () => calls(await log('outcome=rate_limited'))).toBe(61);
  expect(await log('outcome=rate_limited')).toHaveLength(21);
  expect(await log('event=listIdentities')).toMatchObject([{ outcome: 'denied' }]);

  postern.clock.advance(HOUR);
  await alert();
  await alert();
  expect(await log('outcome=rate_limited')).toHaveLength(22);
});

test('anonymous callers share one allowance, however many addresses they use', async () => {
  for (let batch = 0; batch < 12; batch++) {
    const from = (host) => ({ headers: { 'X-Forwarded-For': `2001:db8::${batch}:${host}` } });
    await Promise.all(Array.from({ length: 50 }, (_, host) => postern.as().get(`/v1/no-route-${host}`, from(host))));
  }
  await expect.poll(async () => calls(await log())).toBe(600);
  expect(await log()).toHaveLength(501);

  await recordAudit(postern.ctx, { event: 'oauth.token', outcome: 'denied', grantId: 'g' });
  expect(await log('event=oauth.token')).toMatchObject([{ grantId: 'g' }]);
});

test("a stranger's text is cut to size and made storable", async () => {
  await recordAudit(postern.ctx, {
    event: 'example',
    outcome: 'denied',
    clientId: `a\0\u001b\ud800${'b'.repeat(9000)}`,
  });
  expect((await log())[0].clientId).toBe(`a\ufffd\ufffd\ufffd${'b'.repeat(252)}`);
});

test('every set of filters gives its own entries, newest first, across outcomes', async () => {
  const rows = Array.from({ length: 60 }, (_, n) => ({
    ts: postern.clock.now(),
    address: [null, 'a@agents.test', 'b@agents.test'][n % 3],
    outcome: ['ok', 'denied', 'rate_limited', 'error'][n % 4],
    event: n % 5 < 2 ? 'first' : 'second',
  }));
  await postern.ctx.sql`insert into audit_events ${postern.ctx.sql(rows)}`;
  const all = await log();
  for (const address of [{}, { address: 'b@agents.test' }]) {
    for (const event of [{}, { event: 'second' }]) {
      for (const outcome of [{}, { outcome: 'error' }]) {
        const filters = { ...address, ...event, ...outcome };
        const matching = all.filter((entry) => Object.entries(filters).every(([name, value]) => entry[name] === value));
        const query = new URLSearchParams(filters);
        const page = await read(`${query}&limit=2`);
        expect([...page.events, ...(await log(`${query}&cursor=${page.nextCursor}`))]).toEqual(matching);
      }
    }
  }
  expect(all).toHaveLength(rows.length);
});

test('the log pages, filters, outlives an identity, and ends with retention', async () => {
  for (const pushContentTier of [1, 2, 1]) {
    await postern.admin.put(`/v1/identities/${agent.address}/push-tier`, { pushContentTier });
  }
  await postern.admin.delete(`/v1/identities/${agent.address}`);
  const other = await postern.createIdentity();
  const first = await read('event=setPushTier&limit=2');
  const second = await read(`event=setPushTier&limit=2&cursor=${first.nextCursor}`);
  expect([...first.events, ...second.events]).toEqual((await log(`address=${agent.address}`)).slice(1));
  expect(second).toEqual({ events: [expect.anything()] });

  postern.clock.advance(20 * DAY);
  await postern.admin.delete(`/v1/identities/${other.address}`);
  await retentionChore([purgeAuditEvents]).run(postern.ctx, new AbortController().signal);
  expect(await log()).toHaveLength(6);
  postern.clock.advance(11 * DAY);
  await retentionChore([purgeAuditEvents]).run(postern.ctx, new AbortController().signal);
  expect(await log()).toMatchObject([{ event: 'deleteIdentity', address: other.address }]);
});
