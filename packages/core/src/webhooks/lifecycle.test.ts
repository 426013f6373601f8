import { startWebhookRig } from '@postern/testing/webhooks';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';

const rig = await startWebhookRig({ env: { WEBHOOK_DISABLE_THRESHOLD: '2' } });
afterAll(() => rig.stop());
const { admin } = rig;

async function create(path: string, options?) {
  const { address } = await rig.createIdentity();
  const body = { url: rig.receiver.url + path, address, events: ['mail.received'] };
  const created = await admin.post('/v1/webhooks', body, options);
  const route = `/v1/webhooks/${created.body.id}`;
  return {
    body,
    created,
    route,
    log: async () => (await admin.get(`${route}/deliveries`)).body.deliveries.toReversed(),
  };
}

test('creation answers with the secret, and its ping enables the subscription', async () => {
  const { body, created, route } = await create('/new');
  const { id, secret } = created.body;
  expect(created.body).toMatchObject({
    ...body,
    id: expect.stringMatching(/^whk_/),
    contentScope: 'metadata',
    description: '',
    state: 'unverified',
    secret: expect.stringMatching(/^whs_[\da-f]{64}$/),
    secretPrefix: `${secret.slice(0, 8)}…`,
    signatureScheme: 'v1',
    timestampToleranceSec: 300,
  });
  const [ping] = await rig.receiver.waitFor(1, ({ path }) => path === '/new');
  expect(ping.json().data).toEqual({ object: 'webhook', webhookId: id, trigger: 'creation' });
  await expect.poll(async () => (await admin.get(route)).body.state).toBe('enabled');
  expect(JSON.stringify([(await admin.get(route)).body, (await admin.get('/v1/webhooks')).body])).not.toContain(secret);
});

test('a repeated Idempotency-Key creates nothing and hides the secret', async () => {
  const options = { headers: { 'Idempotency-Key': 'once' } };
  const { body, created } = await create('/once', options);
  const again = await admin.post('/v1/webhooks', body, options);
  expect([again.status, again.body]).toEqual([201, { ...created.body, secret: null }]);
  expect((await admin.get(`/v1/webhooks?address=${body.address}`)).body.webhooks).toHaveLength(1);
});

test('only subscribed types are sent, and a queued delivery outlives its type', async () => {
  const hook = await rig.subscribe();
  hook.answer(500);
  await hook.emit(1, { type: 'mail.sent' });
  const [eventId] = await hook.emit();
  const [failed] = await hook.logged(1);
  await admin.post(hook.route, { events: ['mail.sent'] });
  hook.answer(200);
  await hook.emit();
  rig.skipTo(failed.nextAttemptAt);
  await hook.drained();
  expect(hook.requests().map((request) => request.json().id)).toEqual([eventId, eventId]);
});

test('"*" covers identities that come later, even after they are deleted', async () => {
  const hook = await rig.subscribe({ address: '*', events: ['task.created'] });
  hook.answer(503);
  const later = await rig.createIdentity();
  await rig.emit(later.address, 1, { type: 'task.created' });
  const [failed] = await hook.logged(1);
  await admin.delete(`/v1/identities/${later.address}`);
  hook.answer(200);
  rig.skipTo(failed.nextAttemptAt);
  expect((await hook.received(2))[1].json().data.address).toBe(later.address);
  expect((await admin.get('/v1/webhooks?address=*')).body.webhooks).toMatchObject([{ id: hook.id }]);
});

test('pausing is idempotent, drops later events, and ends with enable and a ping', async () => {
  const hook = await rig.subscribe();
  expect(await admin.post(`${hook.route}/enable`)).toMatchObject({
    status: 409,
    body: { error: 'webhook_not_disabled' },
  });
  const paused = { ok: true, state: 'disabled', disabledReason: 'manual' };
  expect((await admin.post(`${hook.route}/disable`)).body).toEqual(paused);
  const { updatedAt } = await hook.read();
  expect((await admin.post(`${hook.route}/disable`)).body).toEqual(paused);
  expect(await admin.post(`${hook.route}/test`)).toMatchObject({ status: 409, body: { error: 'webhook_disabled' } });
  await hook.emit();
  expect(await hook.read()).toMatchObject({ updatedAt, pendingCount: 0 });

  const moved = await admin.post(hook.route, { url: `${rig.receiver.url}/paused` });
  expect(moved.body).toMatchObject({ state: 'disabled', disabledReason: 'manual', pendingCount: 0 });
  expect((await admin.post(`${hook.route}/enable`)).body).toEqual({ ok: true, state: 'unverified' });
  await expect.poll(hook.read).toMatchObject({ state: 'enabled', pendingCount: 0 });
  expect(rig.receiver.requests.filter(({ path }) => path === '/paused')).toHaveLength(1);
});

test('a tripped subscription that is disabled by hand keeps its reason and its events, and stops probing', async () => {
  const hook = await rig.subscribe();
  hook.answer(400);
  await hook.emit(3);
  await expect.poll(hook.read).toMatchObject({ disabledReason: 'threshold', pendingCount: 1 });
  const { updatedAt } = await hook.read();
  const answer = await admin.post(`${hook.route}/disable`);
  expect(answer.body).toEqual({ ok: true, state: 'disabled', disabledReason: 'threshold' });
  hook.answer(200);
  const sent = hook.requests().length;

  rig.clock.advance(72 * 3_600_000);
  await hook.drained();
  expect(hook.requests()).toHaveLength(sent);
  expect((await hook.deadLetters())[0].reason).toBe('retry_horizon_exceeded');
  const [held] = await hook.emit();
  expect(await hook.read()).toMatchObject({ state: 'disabled', probesStopped: true, updatedAt, pendingCount: 1 });

  await admin.post(`${hook.route}/enable`);
  await expect.poll(hook.read).toMatchObject({ state: 'enabled', probesStopped: false, pendingCount: 0 });
  expect(hook.requests().at(-1).json().id).toBe(held);
});

test('a probe that is under way does not undo a disable', async () => {
  const hook = await rig.subscribe();
  hook.answer(400);
  await hook.emit(3);
  await expect.poll(hook.read).toMatchObject({ disabledReason: 'threshold', pendingCount: 1 });
  hook.answer(async () => (await admin.post(`${hook.route}/disable`)) && 200);
  rig.clock.advance(300_000);
  await hook.drained();
  expect((await hook.read()).state).toBe('disabled');

  const [eventId] = await hook.emit();
  await admin.delete(hook.route);
  const reasons = () =>
    rig.ctx.sql`select reason from attempts where event_id = ${eventId}`.then(([row]) => row?.reason);
  await expect.poll(reasons).toBe('webhook_deleted');
});

test.each(['enable', 'a new URL'])('%s resets a tripped breaker, and the held events flow', async (way) => {
  const hook = await rig.subscribe();
  hook.answer(400);
  await hook.emit(3);
  await expect.poll(hook.read).toMatchObject({ disabledReason: 'threshold', pendingCount: 1 });
  expect((await admin.post(`${hook.route}/disable`)).body.disabledReason).toBe('threshold');
  expect((await admin.post(hook.route, { url: rig.receiver.url + hook.path })).body.state).toBe('disabled');
  if (way === 'enable') hook.answer(200);
  await (way === 'enable'
    ? admin.post(`${hook.route}/enable`)
    : admin.post(hook.route, { url: `${rig.receiver.url}/b` }));
  await expect.poll(hook.read).toMatchObject({ state: 'enabled', consecutiveFailures: 0, pendingCount: 0 });
  expect((await hook.logged(4)).slice(-2)).toMatchObject([
    { type: 'webhook.ping', outcome: 'success' },
    { type: 'mail.received', outcome: 'success' },
  ]);
});

describe('pings', () => {
  test('get three attempts, and never count against an unverified subscription', async () => {
    rig.receiver.answer(500, '/down');
    const { route, log } = await create('/down');
    for (const count of [1, 2]) {
      await expect.poll(async () => (await log()).length).toBeGreaterThanOrEqual(count);
      rig.skipTo((await log())[count - 1].nextAttemptAt);
    }
    await expect.poll(log).toHaveLength(3);
    const rows = await log();
    expect(rows.map((row) => row.nextAttemptAt && Date.parse(row.nextAttemptAt) - Date.parse(rows[0].ts))).toEqual([
      5000,
      300_000,
      null,
    ]);
    expect((await admin.get(route)).body).toMatchObject({
      state: 'unverified',
      consecutiveFailures: 0,
      pendingCount: 0,
    });
  });

  test('a test answers with its result, and only a retryable failure counts', async () => {
    const hook = await rig.subscribe();
    const probe = async (behaviour) => {
      hook.answer(behaviour);
      return { ...(await admin.post(`${hook.route}/test`)).body, failures: (await hook.read()).consecutiveFailures };
    };
    expect(await probe(200)).toEqual({
      deliveryId: expect.stringMatching(/^dlv_/),
      outcome: 'success',
      status: 200,
      reason: null,
      failures: 0,
    });
    expect((await hook.pings(2))[1].json().data.trigger).toBe('test');
    expect(await probe(401)).toMatchObject({ outcome: 'permanent', reason: 'http_401', failures: 0 });
    const busy = (_request, response) => void response.writeHead(429, { 'Retry-After': '600' }).end();
    expect(await probe(busy)).toMatchObject({ outcome: 'retryable', status: 429, failures: 1 });
    const row = (await hook.logged(3))[2];
    expect(Date.parse(row.nextAttemptAt) - Date.parse(row.ts)).toBe(5000);
    await admin.delete(hook.route);
  });

  test.each([
    ['enabled', { outcome: 'permanent', reason: 'webhook_disabled' }],
    ['unverified', { outcome: 'retryable', reason: 'server_error' }],
  ])('a test that began while %s and fails after a pause is %j', async (state, expected) => {
    const path = `/while-${state}`;
    rig.receiver.answer(state === 'enabled' ? 200 : 400, path);
    const { route, log } = await create(path);
    await expect.poll(log).toHaveLength(1);
    rig.receiver.answer(async () => (await admin.post(`${route}/disable`)) && 500, path);
    expect((await admin.post(`${route}/test`)).body).toMatchObject({ ...expected, status: 500 });
    expect((await admin.get(route)).body).toMatchObject({
      disabledReason: 'manual',
      consecutiveFailures: 0,
      pendingCount: 0,
    });
  });
});

describe('limits, at their defaults', () => {
  async function limited(env = {}) {
    const own = await startWebhookRig({ env });
    onTestFinished(own.stop);
    const owner = await own.createIdentity();
    const subscribe = (address = owner.address) =>
      own.admin.post('/v1/webhooks', { url: own.receiver.url, address, events: ['mail.received'] });
    return { ...own, owner, subscribe, verified: own.subscribe };
  }
  const statuses = async (count, request) =>
    (await Promise.all(Array.from({ length: count }, request))).map(({ status }) => status).sort();

  test('4 subscriptions an address and 16 a server, however they race', async () => {
    const { admin, subscribe, createIdentity } = await limited({ WEBHOOK_MAX_SUBSCRIPTIONS: '' });
    expect(await statuses(6, () => subscribe())).toEqual([201, 201, 201, 201, 409, 409]);
    expect(await statuses(13, async () => subscribe((await createIdentity()).address))).toEqual([
      ...Array(12).fill(201),
      409,
    ]);
    expect((await subscribe()).body).toEqual({ error: 'webhook_limit_reached' });
    await admin.delete(`/v1/webhooks/${(await admin.get('/v1/webhooks')).body.webhooks[0].id}`);
    expect((await subscribe()).status).toBe(201);
  });

  test('writes, reads, pings and rotations each have a bucket', async () => {
    const { admin, owner, subscribe, clock } = await limited({
      WEBHOOK_RATE_CREATE_PER_MIN: '',
      WEBHOOK_RATE_TEST_PER_MIN: '',
    });
    const route = `/v1/webhooks/${(await subscribe()).body.id}`;
    const reads = ['/v1/webhooks', route, `${route}/deliveries`];
    expect(await statuses(10, () => admin.post(route, {}))).toEqual([...Array(9).fill(200), 429]);
    expect(await statuses(11, (_, index) => admin.get(reads[index % 3]))).toEqual([...Array(10).fill(200), 429]);
    expect(await statuses(3, () => admin.post(`${route}/test`))).toEqual([200, 200, 429]);
    expect(await statuses(4, () => admin.post(`${route}/rotate`, { force: true }))).toEqual([200, 200, 200, 429]);
    expect(await statuses(11, () => owner.get(`${route}/deliveries`))).toEqual([...Array(10).fill(403), 429]);
    expect((await subscribe()).body).toEqual({ error: 'rate_limited', retryAfterSec: expect.any(Number) });
    clock.advance(60_000);
    expect((await subscribe()).status).toBe(201);
  });

  test.each([
    [5000, { outcome: 'permanent', reason: 'probe_rate_limited', status: null }, 1],
    [60_000, { outcome: 'success' }, 2],
  ])('a ping that finds its bucket full looks again after %i ms', async (wait, expected, sent) => {
    const own = await limited({ WEBHOOK_RATE_TEST_PER_MIN: '1', WEBHOOK_POOL_RETRY_MS: String(wait) });
    await own.verified();
    const route = `/v1/webhooks/${(await own.subscribe()).body.id}`;
    own.clock.advance(wait);
    await expect.poll(async () => (await own.admin.get(route)).body.lastDelivery).toMatchObject(expected);
    expect(own.receiver.requests).toHaveLength(sent);
  });

  test('a replay leaves half of WEBHOOK_RATE_DELIVER_PER_MIN to new events', async () => {
    const own = await limited({ WEBHOOK_RATE_DELIVER_PER_MIN: '10' });
    await own.emit(own.owner.address, 40);
    const hook = await own.verified({}, own.owner);
    await own.admin.post(`${hook.route}/replay`, { since: '2020-01-01T00:00:00Z', only: 'missing' });
    await expect.poll(async () => (await own.ctx.sql`select from endpoints where resume_at is not null`).count).toBe(1);
    expect(hook.requests()).toHaveLength(5);
    const ids = await hook.emit(3);
    own.clock.advance(1000);
    expect((await hook.received(8)).slice(5).map((request) => request.json().id)).toEqual(ids);
    own.clock.advance(61_000);
    expect((await hook.received(13)).at(-1).json().data.n).toBe(9);
  });

  test('WEBHOOK_RATE_DELIVER_PER_MIN defers attempts in order, and WEBHOOK_MAX_ATTEMPTS ends the ladder', async () => {
    const own = await limited({ WEBHOOK_RATE_DELIVER_PER_MIN: '3', WEBHOOK_MAX_ATTEMPTS: '1' });
    const hook = await own.verified();
    hook.answer((request) => (request.json().data.n === 3 ? 500 : 200));
    const ids = await hook.emit(4);
    await expect.poll(async () => (await own.ctx.sql`select from endpoints where resume_at is not null`).count).toBe(1);
    expect(hook.requests()).toHaveLength(2);
    own.clock.advance(61_000);
    await hook.drained();
    expect(hook.requests().map((request) => request.json().id)).toEqual(ids);
    expect(await hook.deadLetters()).toMatchObject([{ eventId: ids[3], attempt: 1, reason: 'server_error' }]);
  });
});
