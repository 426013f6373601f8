import { startPostern } from '@postern/testing/postern';
import { inboxOf, refusal, taskParties } from '@postern/testing/tasks';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { countOpenWaits } from '../operations/waiting.ts';
import { DAY, HOUR, MINUTE } from '../platform/clock.ts';

let postern;
let second;
beforeAll(async () => {
  postern = await startPostern({ roles: ['api'], env: { TASK_LEASES_ENABLED: 'true' } });
  second = await postern.another();
});
afterAll(() => postern.stop());

const opened = (server, count) => expect.poll(() => countOpenWaits(server.ctx)).toBe(count);
const conflict = (error) => refusal(409, error);
const onBoth = ({ token }, count) => Array.from({ length: count }, (_, at) => (at % 2 ? postern : second).as(token));

async function queuedTask() {
  const parties = await taskParties(postern);
  const id = await parties.newTask();
  const call = (verb, body = {}, by = parties.worker) => by.post(`/v1/tasks/${id}/${verb}`, body);
  const claim = async (body) => ({ leaseToken: (await call('claim', body)).body.leaseToken });
  return { ...parties, id, call, claim };
}

describe('a claim', () => {
  test('has one winner among 50 on two servers', async () => {
    const { boss, worker, id, call } = await queuedTask();
    const answers = await Promise.all(onBoth(worker, 50).map((by) => call('claim', {}, by)));
    const [won, ...lost] = answers.toSorted((a, b) => a.status - b.status);
    expect(lost).toMatchObject(Array(49).fill(conflict('lease_already_claimed')));
    const { task, leaseToken, claimedUntil, leaseGeneration } = won.body;
    expect(leaseGeneration).toBe(1);
    expect(task).toMatchObject({ state: 'working', claimedUntil, leaseGeneration });
    expect(Date.parse(claimedUntil) - Date.parse(task.updatedAt)).toBe(5 * MINUTE);
    expect((await boss.get(`/v1/tasks/${id}`)).body).toEqual(task);
    expect(await inboxOf(boss)).toMatchObject([{ taskState: 'working' }]);
    expect(JSON.stringify([task, await postern.ctx.sql`select * from tasks`])).not.toContain(leaseToken);
  });

  test('belongs to the recipient, and only of a task that waits for a worker', async () => {
    const { boss, worker, call, newApproval } = await queuedTask();
    for (const by of [boss, await postern.createIdentity()]) {
      for (const [verb, body] of [['claim'], ['lease', { leaseToken: 'x' }], ['release', { leaseToken: 'x' }]]) {
        expect(await call(verb, body, by)).toMatchObject(refusal(403, 'forbidden: task recipient required'));
      }
    }
    expect(await call('claim', {}, postern.admin)).toMatchObject(refusal(400, 'from is required for an admin key'));
    for (const leaseSec of [29, 3601, 30.5]) expect((await call('claim', { leaseSec })).status).toBe(400);
    expect(await worker.post(`/v1/tasks/${await newApproval()}/claim`)).toMatchObject(conflict('task_not_claimable'));
    for (const state of ['working', 'input-required', 'completed']) {
      await call('state', { state });
      expect(await call('claim')).toMatchObject(conflict('task_not_claimable'));
    }
  });
});

describe('a lease', () => {
  test('fences off a stale worker', async () => {
    const { worker, call, claim } = await queuedTask();
    const stale = await claim({ leaseSec: 30 });
    expect(await call('state', { state: 'completed' })).toMatchObject(conflict('task_lease_required'));
    postern.clock.advance(30_000);
    expect(await call('state', { state: 'completed', ...stale })).toMatchObject(conflict('task_lease_required'));
    for (const verb of ['lease', 'release']) expect(await call(verb, stale)).toMatchObject(conflict('stale_lease'));

    const { leaseToken, leaseGeneration } = (await call('claim')).body;
    expect(leaseGeneration).toBe(2);
    for (const verb of ['lease', 'release']) expect(await call(verb, stale)).toMatchObject(conflict('stale_lease'));
    const [late, done] = await Promise.all([
      call('state', { state: 'failed', ...stale }, second.as(worker.token)),
      call('state', { state: 'completed', leaseToken }),
    ]);
    expect(late.status).toBe(409);
    expect(done.body.messages.map(({ state }) => state)).toEqual(['submitted', 'working', 'completed']);
    expect(done.body).not.toHaveProperty('claimedUntil');
    for (const verb of ['lease', 'release']) {
      expect(await call(verb, { leaseToken })).toMatchObject(conflict('task_already_terminal'));
    }
  });

  test('does not keep the requester from calling the task off', async () => {
    const { boss, call, claim } = await queuedTask();
    await claim();
    expect((await call('state', { state: 'failed' }, boss)).body.state).toBe('failed');
  });

  test('can be released, repeatably, and tells the reason once', async () => {
    const { boss, call, claim } = await queuedTask();
    const lease = await claim();
    const released = await call('release', { ...lease, reason: 'Out of disk' });
    expect(released.body).not.toHaveProperty('leaseGeneration');
    expect(await call('release', { ...lease, reason: 'Out of disk' })).toMatchObject({
      status: 200,
      body: released.body,
    });
    expect((await inboxOf(boss)).map((mail) => mail.snippet)).toEqual(['Released: Out of disk', 'Claimed.']);
    expect(await call('lease', lease)).toMatchObject(conflict('stale_lease'));
    expect((await call('claim')).body.leaseGeneration).toBe(2);
  });

  test('is never shortened by a renewal, and ends after 24 hours', async () => {
    const { call } = await queuedTask();
    const { leaseToken, claimedUntil, task } = (await call('claim', { leaseSec: 3600 })).body;
    expect((await call('lease', { leaseToken, leaseSec: 30 })).body.claimedUntil).toBe(claimedUntil);
    let renewed;
    for (let renewals = 0; renewals < 28; renewals++) {
      postern.clock.advance(50 * MINUTE);
      renewed = await call('lease', { leaseToken, leaseSec: 3600 });
    }
    expect(Date.parse(renewed.body.claimedUntil) - Date.parse(task.updatedAt)).toBe(DAY);
    postern.clock.advance(50 * MINUTE);
    expect(await call('lease', { leaseToken })).toMatchObject(conflict('lease_tenure_exhausted'));
    expect((await call('claim')).status).toBe(200);
  });

  test('ends seven days after the first claim', async () => {
    const { worker, call, claim } = await queuedTask();
    await claim();
    postern.clock.advance(7 * DAY - 10 * MINUTE);
    const last = await claim({ leaseSec: 3600 });
    postern.clock.advance(10 * MINUTE);
    expect(await call('lease', last)).toMatchObject(conflict('lease_task_cap_exhausted'));
    expect(await call('claim')).toMatchObject(conflict('lease_task_cap_exhausted'));
    expect((await worker.post('/v1/tasks/claim', { timeoutSec: 0 })).status).toBe(408);
  });

  test('can be voided by an admin after two hours', async () => {
    const { call, claim } = await queuedTask();
    const lose = () => call('claim-lost', {}, postern.admin);
    expect(await lose()).toMatchObject(conflict('task_not_claimable'));
    const lease = await claim({ leaseSec: 3600 });
    for (let renewals = 0; renewals < 3; renewals++) {
      expect(await lose()).toMatchObject(conflict('lease_claim_lost_too_early'));
      postern.clock.advance(45 * MINUTE);
      await call('lease', { ...lease, leaseSec: 3600 });
    }
    expect((await call('claim-lost')).status).toBe(403);
    expect(await lose()).toMatchObject({ status: 200, body: { state: 'working' } });
    expect(await call('release', lease)).toMatchObject(conflict('stale_lease'));
    expect((await call('claim')).body.leaseGeneration).toBe(2);
  });
});

describe('claiming the next task', () => {
  const next = (by, body = {}, options = {}) => by.post('/v1/tasks/claim', body, options);

  test('takes the oldest, never an approval, and times out on an empty queue', async () => {
    const { boss, worker, newTask, newApproval } = await taskParties(postern);
    await newApproval();
    const ids = [await newTask(), await newTask()];
    expect(await next(boss, { timeoutSec: 0 })).toMatchObject(refusal(408, 'timeout', { timeoutSec: 0 }));
    expect((await next(worker)).body.task.id).toBe(ids[0]);
    expect((await next(postern.admin, { from: worker.address })).body.task.id).toBe(ids[1]);
    expect((await next(worker, { timeoutSec: 0 })).status).toBe(408);
  });

  test('gives a waiting pool on two servers one task each', async () => {
    const { worker, newTask } = await taskParties(postern);
    const pool = onBoth(worker, 20).map((by) => next(by));
    await Promise.all([opened(postern, 10), opened(second, 10)]);
    const ids = await Promise.all(pool.map(() => newTask()));
    expect((await Promise.all(pool)).map(({ body }) => body.task.id).sort()).toEqual(ids.sort());
  });

  test('wakes when a lease is released or runs out', async () => {
    const { worker, call, claim } = await queuedTask();
    const lease = await claim();
    for (const [generation, free] of [
      [2, () => call('release', lease)],
      [3, () => postern.clock.advance(HOUR)],
    ]) {
      const waiting = next(second.as(worker.token));
      await opened(second, 1);
      await free();
      expect((await waiting).body.leaseGeneration).toBe(generation);
    }
  });

  test('claims nothing for a worker that hung up', async () => {
    const { worker, newTask } = await taskParties(postern);
    const hangUp = new AbortController();
    const abandoned = next(worker, {}, { signal: hangUp.signal }).catch(() => {});
    await opened(postern, 1);
    hangUp.abort();
    await Promise.all([abandoned, opened(postern, 0)]);
    await newTask();
    expect((await next(worker)).body.leaseGeneration).toBe(1);
  });
});
