import { setTimeout as delay } from 'node:timers/promises';
import { verifyWebhook } from '@postern/sdk/verify';
import { misbehave } from '@postern/testing/receiver';
import { canRun } from '@postern/testing/services/can-run';
import { startRedis } from '@postern/testing/services/redis';
import { startWebhookRig } from '@postern/testing/webhooks';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

const HOUR = 3_600_000;
const numbers = (requests) => requests.map((request) => request.json().data.n);
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
const hasRedis = await canRun('redis');

describe.each(['PostgreSQL', 'Redis'])('with BullMQ on %s', (backend) => {
  describe.skipIf(backend === 'Redis' && !hasRedis)('the engine', () => {
    let rig;
    let redis;
    beforeAll(async () => {
      redis = backend === 'Redis' ? await startRedis() : undefined;
      // The worker stands apart, so that wake-ups cross the queue.
      rig = await startWebhookRig({ roles: ['api', 'watcher'], env: { REDIS_URL: redis?.url ?? '' } });
      await rig.another({ roles: ['worker'] });
    });
    afterAll(async () => {
      await rig?.stop();
      await redis?.stop();
    });

    /** Jumps to each logged `nextAttemptAt` until the log has `count` rows. */
    async function walk(hook, count: number) {
      for (let rows = 1; rows < count; rows++) rig.skipTo((await hook.logged(rows))[rows - 1].nextAttemptAt);
      return hook.logged(count);
    }

    test('a mail leads to a signed webhook', async () => {
      const hook = await rig.subscribe();
      await rig.deliver({ to: hook.owner.address, subject: 'Your code is 482913', text: 'Your code is 482913' });
      const [request] = await hook.received(1);
      expect(verifyWebhook({ ...request, secret: hook.secret, now: +rig.clock.now() })).toBe(true);
      expect(request.json()).toMatchObject({ type: 'mail.received', payloadVersion: 'v1', domain: 'agents.test' });
      expect(request.body).not.toContain('482913');
      const [row] = await hook.logged(1);
      expect(row).toMatchObject({ attempt: 1, outcome: 'success', status: 200, eventId: request.json().id });
      expect(request.headers).toMatchObject({
        'content-type': 'application/json',
        'x-oae-event': 'mail.received',
        'x-oae-delivery': row.deliveryId,
      });
    });

    test('a backlog goes out once each, one at a time, in event order, with two workers', async () => {
      const second = await rig.another({ roles: ['worker'] });
      const hooks = await Promise.all(upTo(3).map(() => rig.subscribe()));
      let mostInFlight = 0;
      let inFlight = 0;
      hooks[0].answer(async () => {
        mostInFlight = Math.max(mostInFlight, ++inFlight);
        await new Promise(setImmediate);
        inFlight--;
        return 200;
      });
      for (const count of [300, ...Array(20).fill(5)]) await Promise.all(hooks.map((hook) => hook.emit(count)));
      for (const hook of hooks) {
        await hook.drained();
        expect(numbers(hook.requests())).toEqual(upTo(400));
      }
      expect(mostInFlight).toBe(1);
      await second.stop();
    });

    test('maxInFlight lets requests overlap, up to the limit of the process', async () => {
      const hook = await rig.subscribe({ maxInFlight: 20 });
      const held = [];
      let mostHeld = 0;
      hook.answer(() => new Promise((answer) => (mostHeld = Math.max(mostHeld, held.push(answer)))));
      await hook.emit(20);
      await hook.received(8);
      await hook.read();
      expect(mostHeld).toBe(8);
      hook.answer(200);
      for (const answer of held) answer(200);
      await hook.drained();
      expect(numbers(hook.requests()).sort((a, b) => a - b)).toEqual(upTo(20));
    });

    test('a failing delivery walks all 11 attempts over 72 hours, and ends as a dead letter', async () => {
      const hook = await rig.subscribe();
      hook.answer((_request, response) => void response.writeHead(503).end('down for repairs'));
      const [eventId] = await hook.emit();
      const log = await walk(hook, 11);
      const offsets = log.slice(0, 10).map((row) => (Date.parse(row.nextAttemptAt) - Date.parse(log[0].ts)) / 1000);
      expect(offsets).toEqual([5, 300, 1800, 7200, 18_000, 36_000, 72_000, 122_400, 172_800, 259_200]);
      expect(log.slice(0, 11).map((row) => row.attempt)).toEqual(upTo(11).map((n) => n + 1));
      expect(log[0]).toMatchObject({
        outcome: 'retryable',
        status: 503,
        reason: 'server_error',
        response: 'down for repairs',
      });
      await hook.drained();
      expect(await hook.deadLetters()).toMatchObject([{ eventId, reason: 'retry_horizon_exceeded' }]);
      expect(hook.requests()).toHaveLength(11);
      expect(new Set(hook.requests().map(({ body, headers }) => body + headers['x-oae-delivery'])).size).toBe(1);
    });

    test('a retry does not hold up later events, and a success clears the failures', async () => {
      const hook = await rig.subscribe();
      hook.answer((request) => (request.json().data.n === 0 && hook.requests().length === 1 ? 500 : 200));
      await hook.emit(3);
      rig.skipTo((await hook.logged(3))[0].nextAttemptAt);
      expect(numbers(await hook.received(4))).toEqual([0, 1, 2, 0]);
      await hook.drained();
      expect(await hook.read()).toMatchObject({
        consecutiveFailures: 0,
        lastDelivery: { attempt: 2, outcome: 'success' },
      });
    });

    test('a replay and new events take turns, however slow the receiver', async () => {
      const hook = await rig.subscribe();
      await hook.emit(40);
      await hook.drained();
      let open;
      const gate = new Promise((resolve) => {
        open = resolve;
      });
      hook.answer(async () => {
        await gate;
        // Every request outlasts a drain's time slice.
        if (hook.requests().length <= 42) await delay(2100);
        return 200;
      });
      await rig.admin.post(`${hook.route}/replay`, { since: '2000-01-01T00:00:00Z', only: 'all' });
      await hook.received(41);
      await hook.emit();
      open();
      expect(numbers(await hook.received(43)).slice(40, 43)).toEqual([0, 1, 40]);
      await hook.drained();
    });

    test('Retry-After on a 429 delays the next attempt', async () => {
      const hook = await rig.subscribe();
      hook.answer((_request, response) => void response.writeHead(429, { 'Retry-After': '120' }).end());
      await hook.emit();
      const [row] = await hook.logged(1);
      expect(row.reason).toBe('rate_limited');
      expect(Date.parse(row.nextAttemptAt) - Date.parse(row.ts)).toBe(120_000 + row.durationMs);
      await rig.admin.delete(hook.route);
    });

    test.each([
      [404, 'http_404'],
      [302, 'redirect_forbidden'],
      [misbehave.endless, 'response_too_large'],
    ])('a final failure is a dead letter at once (%#)', async (behaviour, reason) => {
      const hook = await rig.subscribe();
      hook.answer(behaviour);
      await hook.emit();
      await hook.drained();
      expect(await hook.deadLetters()).toMatchObject([
        { attempt: 1, outcome: 'permanent', reason, nextAttemptAt: null },
      ]);
      expect(await hook.read()).toMatchObject({ state: 'enabled', consecutiveFailures: 1 });
    });

    test('the breaker holds events, probes in turn, and lets the backlog flow after a success', async () => {
      const hook = await rig.subscribe();
      const watcher = await rig.subscribe({ events: ['webhook.disabled'] }, hook.owner);
      hook.answer(500);
      await hook.emit(12);
      await expect
        .poll(hook.read)
        .toMatchObject({ state: 'disabled', disabledReason: 'threshold', consecutiveFailures: 10 });
      expect(numbers(hook.requests()).slice(0, 10)).toEqual(upTo(10));
      expect((await watcher.received(1))[0].json().data).toMatchObject({
        webhookId: hook.id,
        disabledReason: 'threshold',
      });

      hook.answer(410);
      await hook.emit(2);
      rig.clock.advance(5000);
      for (const rows of [11, 12]) rig.skipTo((await hook.logged(rows))[rows - 1].nextAttemptAt);
      const probes = (await hook.logged(13)).slice(10, 13);
      expect(numbers(hook.requests()).slice(10, 13)).toEqual([0, 1, 2]);
      expect(probes.map((row) => Date.parse(row.nextAttemptAt) - Date.parse(row.ts) - row.durationMs)).toEqual([
        10_000, 20_000, 40_000,
      ]);
      expect(await hook.read()).toMatchObject({ pendingCount: 14 });

      hook.answer(200);
      rig.skipTo(probes[2].nextAttemptAt);
      await hook.drained();
      expect(numbers(hook.requests().slice(13)).sort((a, b) => a - b)).toEqual(upTo(14));
      expect(await hook.read()).toMatchObject({ state: 'enabled', disabledReason: null, consecutiveFailures: 0 });
      expect(await hook.deadLetters()).toEqual([]);
      // The probes spent no attempt.
      expect(Math.max(...(await hook.logged(27)).map((row) => row.attempt))).toBe(2);
    });

    test('what the breaker has held for 72 hours becomes dead letters, and newer events stay', async () => {
      const hook = await rig.subscribe();
      hook.answer(500);
      await hook.emit(12);
      await expect.poll(hook.read).toMatchObject({ disabledReason: 'threshold' });
      rig.clock.advance(HOUR);
      await hook.emit();
      rig.clock.advance(71 * HOUR + 60_000);
      await expect.poll(hook.read).toMatchObject({ pendingCount: 1 });
      expect((await hook.deadLetters()).map((row) => row.reason)).toEqual(Array(12).fill('retry_horizon_exceeded'));
      await rig.admin.delete(hook.route);
    });

    test('pausing stops the backlog after the request in flight, whose result still counts', async () => {
      const hook = await rig.subscribe();
      let release;
      hook.answer(() => new Promise((answer) => (release = answer)));
      const ids = await hook.emit(5);
      await hook.received(1);
      await rig.admin.post(`${hook.route}/disable`);
      release(200);
      await hook.logged(6);
      expect(hook.requests()).toHaveLength(1);
      expect((await hook.deadLetters()).toReversed()).toMatchObject(
        ids.slice(1).map((eventId) => ({ eventId, reason: 'webhook_disabled' })),
      );
      expect(await hook.read()).toMatchObject({ state: 'disabled', disabledReason: 'manual' });
    });

    test.each(['subscription', 'identity'])('deleting the %s settles its queue', async (what) => {
      const hook = await rig.subscribe();
      let release;
      hook.answer(() => (hook.requests().length === 1 ? 500 : new Promise((answer) => (release = answer))));
      await hook.emit(5);
      await hook.received(2);
      await rig.admin.delete(what === 'identity' ? `/v1/identities/${hook.owner.address}` : hook.route);
      release(500);
      const queued = () => rig.ctx.sql`
        select from deliveries join endpoints on endpoints.id = endpoint_id where public_id = ${hook.id}`;
      await expect.poll(async () => (await queued()).count).toBe(0);
      expect(hook.requests()).toHaveLength(2);
      expect(await hook.read()).toEqual({ error: 'not_found' });
    });
  });
});
