import { verifyWebhook } from '@postern/sdk/verify';
import { startWebhookRig } from '@postern/testing/webhooks';
import { afterAll, expect, test } from 'vitest';

const DAY = 86_400_000;
const rig = await startWebhookRig({ env: { RETENTION_DAYS: '1' } });
afterAll(() => rig.stop());
const { admin } = rig;

const since = '2020-01-01T00:00:00Z';
const eventIds = (requests) => requests.map((request) => request.json().id);
const redeliver = (id: string) => admin.post(`/v1/webhooks/deliveries/${id}/redeliver`);

async function pages(path: string, key: string) {
  const all = [];
  for (let cursor = ''; cursor !== undefined; ) {
    const { body } = await admin.get(`${path}&cursor=${cursor}`);
    all.push(body[key].map((row) => row.eventId));
    cursor = body.nextCursor;
  }
  return all;
}

test('the log and the dead letters are paged, newest first', async () => {
  const [hook, other] = await Promise.all([rig.subscribe(), rig.subscribe()]);
  hook.answer(400);
  const [a, b, c, d] = await hook.emit(4);
  await hook.drained();
  expect(await pages(`${hook.route}/deliveries?limit=2`, 'deliveries')).toEqual([[d, c], [b, a], [expect.any(String)]]);
  expect(await pages('/v1/webhooks/dead-letters?limit=2', 'deadLetters')).toEqual([
    [d, c],
    [b, a],
  ]);
  expect(await other.deadLetters()).toEqual([]);
  const { nextCursor } = (await admin.get(`${hook.route}/deliveries?limit=1`)).body;
  for (const cursor of [nextCursor, 'nonsense']) {
    expect((await admin.get(`${other.route}/deliveries?cursor=${cursor}`)).body).toEqual({ error: 'invalid_cursor' });
  }
  expect((await admin.get(`${hook.route}/deliveries?limit=101`)).status).toBe(400);
  await admin.delete(hook.route);
  expect(await pages('/v1/webhooks/dead-letters?limit=2', 'deadLetters')).toEqual([[]]);
});

test('a delivery shows its request, its attempts and its next try, and an event all of its deliveries', async () => {
  const failing = await rig.subscribe();
  const working = await rig.subscribe({}, failing.owner);
  failing.answer((_request, response) => void response.writeHead(429, { 'Retry-After': '600' }).end('later'));
  const [eventId] = await failing.emit();
  const [[row]] = await Promise.all([failing.logged(1), working.logged(1)]);
  const { body } = await admin.get(`/v1/webhooks/deliveries/${row.deliveryId}`);
  expect(body).toMatchObject({
    eventId,
    state: 'pending',
    nextAttemptAt: row.nextAttemptAt,
    attempts: [{ response: 'later' }],
  });
  expect(body.request.body).toBe(failing.requests()[0].body);
  expect(verifyWebhook({ ...body.request, secret: failing.secret, now: Date.parse(row.ts) })).toBe(true);
  const { deliveries } = (await admin.get(`/v1/webhooks/deliveries?eventId=${eventId}`)).body;
  expect(Object.fromEntries(deliveries.map(({ webhookId, state }) => [webhookId, state]))).toEqual({
    [failing.id]: 'pending',
    [working.id]: 'delivered',
  });
  await admin.delete(failing.route);
});

test('a redelivery keeps the event id, gets a new delivery id, and clears the dead letter', async () => {
  const hook = await rig.subscribe();
  hook.answer(400);
  const [eventId] = await hook.emit();
  const [{ deliveryId }] = await hook.logged(1);
  hook.answer(200);
  const { body } = await redeliver(deliveryId);
  expect(body).toEqual({ ok: true, eventId, deliveryId: expect.not.stringContaining(deliveryId) });
  const [first, second] = await hook.received(2);
  expect([second.body, second.headers['x-oae-delivery']]).toEqual([first.body, body.deliveryId]);
  expect(await hook.deadLetters()).toEqual([]);

  for (const unknown of ['dlv_none', deliveryId.replace(/.{12}$/, '0'.repeat(12))]) {
    expect(await redeliver(unknown)).toMatchObject({ status: 404, body: { error: 'delivery_not_found' } });
  }
  await admin.post(`${hook.route}/disable`);
  expect(await redeliver(deliveryId)).toMatchObject({ status: 409, body: { error: 'webhook_disabled' } });
  await admin.delete(hook.route);
  expect(await redeliver(deliveryId)).toMatchObject({ status: 404, body: { error: 'webhook_not_found' } });
});

test('a replay picks failed, missing or all events, of subscribed types, within its range', async () => {
  const hook = await rig.subscribe();
  const replay = async (body) => (await admin.post(`${hook.route}/replay`, { since, ...body })).body;
  hook.answer((request) => (request.json().data.n === 1 ? 400 : 200));
  const [delivered, failed] = await hook.emit(2);
  await hook.drained();
  await admin.post(`${hook.route}/disable`);
  const between = new Date(+rig.clock.now() + 500);
  rig.clock.advance(1000);
  const [missed] = await hook.emit();
  await hook.emit(1, { type: 'mail.sent' });
  await rig.emit((await rig.createIdentity()).address);
  expect(await replay({ only: 'all' })).toEqual({ error: 'webhook_disabled' });
  await admin.post(`${hook.route}/enable`);
  hook.answer(200);

  for (const [range, count] of [
    [{}, 3],
    [{ until: between }, 2],
    [{ since: between }, 1],
  ]) {
    expect(await replay({ only: 'all', dryRun: true, ...range })).toEqual({ count });
  }
  for (const only of ['failed', 'missing']) {
    expect([await replay({ only }), await replay({ only })]).toEqual([{ count: 1 }, { count: 0 }]);
    await hook.drained();
  }
  expect(await replay({ only: 'all' })).toEqual({ count: 3 });
  await hook.drained();
  expect(eventIds(hook.requests()).slice(2)).toEqual([failed, missed, delivered, failed, missed]);
  for (const bad of [{ since: '2027-01-01' }, { until: '2019-01-01T00:00:00Z' }, { only: 'some' }]) {
    expect((await replay({ only: 'all', ...bad })).error).toBe('invalid_request');
  }
});

test("a replay's range goes by the events' times, also where the log has them out of order", async () => {
  const hook = await rig.subscribe();
  const start = +rig.clock.now() - DAY / 2;
  const at = (minutes: number) => new Date(start + minutes * 60_000);
  // In log order: long before, in range, a commit that came late, a clock that was wrong, in range, and the reverse.
  const minutes = [-200, 0, -1, -100, 5, 200, 11, 10, 300];
  const ids = await hook.emit(minutes.length);
  await hook.drained();
  for (const [index, id] of ids.entries()) {
    await rig.ctx.sql`update events set created_at = ${at(minutes[index])} where id = ${id}`;
  }
  const count = async (since, until) =>
    (await admin.post(`${hook.route}/replay`, { since, until, only: 'all', dryRun: true })).body.count;
  expect(await count(at(0), at(10))).toBe(3);
  expect(await count('0001-01-01T00:00:00Z', '9999-12-31T23:59:59Z')).toBe(minutes.length);
});

test('a large replay is finished in the background, in event order', async () => {
  const owner = await rig.createIdentity();
  const ids = await rig.emit(owner.address, 2100);
  const hook = await rig.subscribe({}, owner);
  expect((await admin.post(`${hook.route}/replay`, { since, only: 'missing' })).body).toEqual({ count: 2100 });
  await expect.poll(() => hook.requests().length).toBeGreaterThanOrEqual(2100);
  await hook.drained();
  expect(eventIds(hook.requests())).toEqual(ids);
});

test('retention removes old attempts and events, but never what a pending delivery needs', async () => {
  const [done, waiting, late] = await Promise.all([rig.subscribe(), rig.subscribe(), rig.subscribe()]);
  done.answer(400);
  waiting.answer(503);
  late.answer(503);
  const [[old], [needed]] = await Promise.all([done.emit(), waiting.emit(), late.emit()]);
  const [[{ deliveryId }], [lateRow]] = await Promise.all([done.logged(1), late.logged(1), waiting.logged(1)]);
  const stored = async () => (await rig.ctx.sql`select id from events`).map(({ id }) => id);

  // An attempt that is younger than its event outlives it.
  late.answer(400);
  rig.clock.advance(DAY / 2);
  await late.drained();
  rig.clock.advance(DAY / 2 + 60_000);
  await expect.poll(stored).toEqual([needed]);
  expect(await done.deadLetters()).toEqual([]);
  expect((await redeliver(deliveryId)).body.error).toBe('delivery_not_found');
  expect((await redeliver(lateRow.deliveryId)).body.error).toBe('message_not_found');
  expect((await admin.get(`/v1/webhooks/deliveries?eventId=${old}`)).body.deliveries).toEqual([]);

  waiting.answer(200);
  rig.clock.advance(DAY);
  await waiting.drained();
  expect((await waiting.read()).lastDelivery.outcome).toBe('success');
  expect((await rig.ctx.sql`select from endpoints where state = 'deleted'`).count).toBe(0);
});
