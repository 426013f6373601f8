import { ADMIN_KEY, startPostern } from '@postern/testing/postern';
import { freePort } from '@postern/testing/services/ports';
import { startWebhookRig, type WebhookRig } from '@postern/testing/webhooks';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { rollUpTallies } from './roll-up.ts';

let rig: WebhookRig;
beforeAll(async () => {
  rig = await startWebhookRig({ env: { WEBHOOK_DISABLE_THRESHOLD: '3' } });
});
afterAll(() => rig.stop());

const overview = async (server = rig) => (await server.admin.get('/v1/operator/overview')).body;
const rollUp = () => rollUpTallies.run(rig.ctx, new AbortController().signal);
const metrics = async () => (await rig.admin.get('/metrics')).body as string;

test('traffic counts each mail and request once, in every range, however often and at once it is rolled up', async () => {
  const hook = await rig.subscribe();
  for (const subject of ['a', 'b']) await rig.deliver({ to: hook.owner.address, subject, text: 'x' });
  await hook.logged(2);
  await Promise.all([rollUp(), rollUp(), rollUp()]);
  hook.answer(400);
  await hook.owner.post('/v1/send', { from: hook.owner.address, to: hook.owner.address, subject: 'c', text: 'x' });
  await hook.logged(3);
  await Promise.all([rollUp(), rollUp()]);

  for (const range of ['1h', '24h', '7d', '30d']) {
    const { total, points, stepSec } = (await rig.admin.get(`/v1/operator/traffic?range=${range}`)).body;
    // The first ping is the third delivery.
    expect(total).toMatchObject({ received: 3, sent: 1, delivered: 3, failed: 1 });
    expect(total.p95Ms).toBeGreaterThanOrEqual(total.p50Ms);
    expect(points.reduce((sum, point) => sum + point.received, 0)).toBe(3);
    expect(Date.parse(points[1].at) - Date.parse(points[0].at)).toBe(stepSec * 1000);
    expect(points[0]).toMatchObject({ received: 0, p50Ms: null });
  }
});

test('metrics give the same counts, and keep them after the charts have moved on', async () => {
  rig.clock.advance(2 * 3600_000);
  await rollUp();
  expect((await rig.admin.get('/v1/operator/traffic?range=1h')).body.total.received).toBe(0);
  const lines = (await metrics()).split('\n');
  expect(lines).toEqual(
    expect.arrayContaining([
      'postern_events_total{type="mail.received"} 3',
      'postern_delivery_attempts_total{outcome="permanent"} 1',
      'postern_delivery_duration_seconds_bucket{le="+Inf"} 4',
      'postern_delivery_duration_seconds_count 4',
      'postern_dead_letters 1',
      'postern_queue_up 1',
      'postern_queue_jobs{queue="deliveries",state="failed"} 0',
      'postern_calls_total{operation="createWebhook",outcome="ok"} 1',
      'postern_call_duration_seconds_count{operation="createWebhook"} 1',
      '# TYPE process_resident_memory_bytes gauge',
    ]),
  );
});

test('metrics count open waits', async () => {
  const owner = await rig.createIdentity();
  const waiting = owner.post('/v1/messages/wait', { address: owner.address });
  await expect.poll(metrics).toContain('\npostern_open_waits 1\n');
  await rig.deliver({ to: owner.address, text: 'x' });
  await waiting;
  expect(await metrics()).toContain('\npostern_open_waits 0\n');
});

test('only an admin key reads the state of the server', async () => {
  const identity = await rig.createIdentity();
  for (const path of ['/metrics', '/v1/operator/overview', '/v1/operator/traffic', '/v1/operator/mail']) {
    expect([(await rig.as().get(path)).status, (await identity.get(path)).status], path).toEqual([401, 403]);
  }
});

test('the overview names tripped endpoints, expiring approvals and quarantined mail', async () => {
  const hook = await rig.subscribe();
  hook.answer(500);
  await hook.emit(4);
  const [asker, reviewer] = [await rig.createIdentity(), await rig.createIdentity()];
  for (const minutes of [30, 300]) {
    const expiresAt = new Date(rig.clock.now().getTime() + minutes * 60_000).toISOString();
    const approval = { action: { type: 'tool', name: 'pay', arguments: {} }, expiresAt };
    await asker.post('/v1/tasks', { to: reviewer.address, subject: 'Pay', kind: 'approval', approval });
  }
  await rig.admin.put(`/v1/identities/${asker.address}/policy`, { blockFrom: ['@example.org'] });
  await rig.deliver({ to: asker.address, text: 'x' });

  await expect.poll(overview).toMatchObject({
    trippedEndpoints: 1,
    latestTripped: [{ kind: 'webhook', address: hook.owner.address }],
    pendingDeliveries: 4,
    deadLetters: 1,
    openApprovals: 2,
    expiringApprovals: 1,
    quarantined: 1,
    overdue: null,
    worker: { missing: false },
    imap: null,
  });
});

test('without a worker or a watcher, the overview says so and shows how late deliveries are', async () => {
  const receiver = rig.receiver;
  const alone = await startPostern({
    roles: ['api'],
    env: {
      WEBHOOKS_ENABLED: 'true',
      WEBHOOK_ALLOW_PRIVATE_TARGETS: 'true',
      WEBHOOK_ALLOWED_PORTS: String(receiver.port),
      IMAP_HOST: '127.0.0.1',
      IMAP_PORT: String(await freePort()),
      IMAP_USER: 'all',
      IMAP_PASS: ADMIN_KEY,
    },
  });
  onTestFinished(() => alone.stop());
  await alone.admin.post('/v1/webhooks', { url: receiver.url, address: '*', events: ['mail.received'] });
  alone.clock.advance(120_000);

  const state = await overview(alone);
  expect(state).toMatchObject({ worker: { missing: true, seenAt: null }, imap: { stale: true, checkedAt: null } });
  expect(state.overdue.lateSec).toBeGreaterThanOrEqual(120);
  expect((await alone.admin.get('/metrics')).body).toContain('\npostern_imap_lag_seconds +Inf\n');

  const worker = await alone.another({ roles: ['worker'] });
  await expect.poll(() => overview(alone)).toMatchObject({ worker: { missing: false }, overdue: null });
  await worker.stop();
  alone.clock.advance(61_000);
  expect((await overview(alone)).worker.missing).toBe(true);
});

test('all mail is listed newest first, without what was deleted with its identity', async () => {
  const [kept, gone] = [await rig.createIdentity(), await rig.createIdentity()];
  await rig.deliver({ to: kept.address, subject: 'first', text: 'x' });
  await rig.deliver({ to: gone.address, subject: 'lost', text: 'x' });
  await rig.deliver({ to: kept.address, subject: 'second', text: 'x' });
  await rig.admin.delete(`/v1/identities/${gone.address}`);
  const page = (await rig.admin.get('/v1/operator/mail?limit=1')).body;
  const next = (await rig.admin.get(`/v1/operator/mail?limit=1&cursor=${page.nextCursor}`)).body;
  expect([...page.messages, ...next.messages]).toMatchObject([
    { subject: 'second', address: kept.address },
    { subject: 'first', address: kept.address },
  ]);
});
