import { randomUUID } from 'node:crypto';
import { startPostern } from '@postern/testing/postern';
import { ACTION, inboxOf, refusal, taskEvents, taskParties } from '@postern/testing/tasks';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { countOpenWaits } from '../operations/waiting.ts';
import { DAY, HOUR, MINUTE } from '../platform/clock.ts';
import { transaction } from '../platform/transaction.ts';
import { APPROVAL_HANDLERS } from './approval-handlers.ts';
import { requestApproval } from './open.ts';

const DIGEST = '76fbc06d457d17e9c7d7f7937049aec55d1d3ded64efec82ed6c3a072da2806c';

let postern;
let second;
let withoutWorker;
beforeAll(async () => {
  postern = await startPostern({ roles: ['api', 'worker'], env: { LOG_LEVEL: 'silent' } });
  second = await postern.another();
  withoutWorker = await startPostern({ roles: ['api'] });
});
afterAll(() => Promise.all([postern.stop(), withoutWorker.stop()]));

const decide = (by, id, decision = 'approved', fields = {}) =>
  by.post(`/v1/tasks/${id}/decision`, { decision, ...fields });
const storedState = async (server, id) => (await server.ctx.sql`select state from tasks where id = ${id}`)[0].state;

describe('asking', () => {
  test('starts in input-required, and tells the reviewer the exact action', async () => {
    const { boss, worker, ask, inMs } = await taskParties(postern);
    const expiresAt = inMs(HOUR);
    const { status, body: task } = await ask({ expiresAt: expiresAt.replace('Z', '+00:00') }, { body: undefined });
    expect(status).toBe(201);
    expect(task).toMatchObject({ kind: 'approval', state: 'input-required' });
    expect(task.approval).toEqual({ action: ACTION, reviewer: worker.address, expiresAt, digest: DIGEST });
    const mail = (await worker.get(`/v1/messages/${task.messages[0].id}?address=${worker.address}`)).body;
    expect(mail).toMatchObject({
      otp: { codes: [], links: [] },
      taskState: 'input-required',
      text: expect.stringContaining(JSON.stringify(ACTION)),
    });

    const requested = async (party) =>
      (await taskEvents(postern, party, task.id)).filter(({ type }) => type === 'approval.requested');
    expect(await requested(boss)).toEqual([]);
    const [{ data, preview }] = await requested(worker);
    expect(preview).toEqual({ actionArguments: ACTION.arguments });
    expect(data).toEqual({
      object: 'approval',
      address: worker.address,
      taskId: task.id,
      taskState: 'input-required',
      from: boss.address,
      to: worker.address,
      reviewer: worker.address,
      subject: 'Check staging',
      createdAt: task.createdAt,
      expiresAt,
      expiresInSec: Math.floor((Date.parse(expiresAt) - Date.parse(task.createdAt)) / 1000),
      digest: DIGEST,
      actionType: 'deploy',
      actionName: 'ship',
    });
  });

  test('is validated', async () => {
    const { boss, ask, inMs } = await taskParties(postern);
    const given = (value) => ({ action: { ...ACTION, arguments: value } });
    const deep = (depth) => given(JSON.parse('['.repeat(depth - 1) + ']'.repeat(depth - 1)));
    const room = 65_536 - JSON.stringify(given('').action).length;
    for (const [approval, error, fields] of [
      [{ expiresAt: undefined }, 'invalid_request'],
      [{ expiresAt: inMs(HOUR).slice(0, -1) }, 'invalid_request'],
      [{ expiresAt: 'tomorrow' }, 'invalid_request'],
      [{ expiresAt: inMs(-1) }, 'invalid_request'],
      [{ expiresAt: inMs(30 * DAY + HOUR) }, 'approval_expiry_too_far'],
      [{ action: { ...ACTION, type: '' } }, 'invalid_request'],
      [{ action: { ...ACTION, name: 'n'.repeat(201) } }, 'invalid_request'],
      [{ action: { ...ACTION, extra: 1 } }, 'invalid_request'],
      [given(undefined), 'invalid_request'],
      [given('x'.repeat(room + 1)), 'approval_action_too_large'],
      [given('é'.repeat(40_000)), 'approval_action_too_large'],
      [deep(11), 'approval_action_too_deep'],
      [deep(1000), 'approval_action_too_deep'],
      [{ origin: 'outbound' }, 'invalid_request'],
      [{}, 'invalid_request', { approval: undefined }],
      [{}, 'invalid_request', { kind: undefined }],
    ]) {
      expect(await ask(approval, fields), JSON.stringify(approval).slice(0, 80)).toMatchObject(refusal(400, error));
    }
    expect((await boss.get('/v1/tasks')).body.tasks).toEqual([]);
    for (const approval of [deep(10), given('x'.repeat(room)), given(null), { expiresAt: inMs(30 * DAY) }]) {
      expect((await ask(approval)).status).toBe(201);
    }
  });
});

describe('deciding', () => {
  test.each([
    ['approved', 'task.completed'],
    ['rejected', 'task.rejected'],
  ])('%s completes the task', async (decision, relayEvent) => {
    const { boss, worker, newApproval } = await taskParties(postern);
    const id = await newApproval();
    const { body: task } = await decide(worker, id, decision, { digest: DIGEST.toUpperCase() });
    expect(task.state).toBe('completed');
    expect(task.result).toEqual({ decision, digest: DIGEST, reviewer: worker.address, decidedAt: task.updatedAt });
    expect(await inboxOf(boss)).toMatchObject([{ taskId: id, snippet: expect.stringContaining(decision) }]);
    expect((await taskEvents(postern, boss, id)).slice(-2)).toMatchObject([
      { type: relayEvent },
      { type: 'approval.decided', data: { decision, digest: DIGEST } },
    ]);
    postern.clock.advance(HOUR);
    expect(await decide(worker, id)).toMatchObject(refusal(409, 'task_already_decided'));
  });

  test('is for the reviewer, on the action it saw', async () => {
    const { boss, worker, newApproval, newTask } = await taskParties(postern);
    const [id, { admin }] = [await newApproval(), postern];
    const notReviewer = refusal(403, 'forbidden: approval reviewer required');
    expect(await decide(boss, id)).toMatchObject(notReviewer);
    expect(await decide(admin, id, 'approved', { from: boss.address })).toMatchObject(notReviewer);
    expect((await decide(boss, id, 'approved', { from: worker.address })).status).toBe(403);
    expect(await decide(admin, id)).toMatchObject(refusal(400, 'from is required for an admin key'));
    expect(await decide(await postern.createIdentity(), id)).toMatchObject(refusal(404, 'not_found'));
    expect(await decide(worker, randomUUID())).toMatchObject(refusal(404, 'not_found'));
    expect(await decide(worker, await newTask())).toMatchObject(refusal(409, 'not_approval_task'));
    expect(await decide(worker, id, 'expired')).toMatchObject(refusal(400, 'invalid_request'));
    expect(await decide(worker, id, 'approved', { digest: '0'.repeat(64) })).toMatchObject(
      refusal(409, 'approval_digest_mismatch'),
    );
    expect(await boss.post(`/v1/tasks/${id}/state`, { state: 'completed' })).toMatchObject(
      refusal(409, 'approval_decision_required'),
    );
    expect((await decide(admin, id, 'approved', { from: worker.address })).body.result.decision).toBe('approved');
  });

  test('gives a reason only as the mail policies allow', async () => {
    const { worker, newApproval } = await taskParties(postern);
    const id = await newApproval();
    await postern.admin.put(`/v1/identities/${worker.address}/policy`, { allowTo: [] });
    expect(await decide(worker, id, 'rejected', { body: 'No.' })).toMatchObject(refusal(403, 'recipient_not_allowed'));
    expect((await decide(worker, id, 'rejected')).status).toBe(200);
  });

  test('two opposite decisions on two servers have one winner', async () => {
    const { boss, worker, newApproval } = await taskParties(postern);
    for (let round = 0; round < 10; round++) {
      const id = await newApproval();
      const answers = await Promise.all([decide(worker, id), decide(second.as(worker.token), id, 'rejected')]);
      const [won, lost] = answers.toSorted((a, b) => a.status - b.status);
      expect(lost).toMatchObject(refusal(409, 'task_already_decided'));
      expect((await boss.get(`/v1/tasks/${id}`)).body).toEqual(won.body);
    }
    expect(await inboxOf(boss)).toHaveLength(10);
  });

  test('a decision against expiry has one winner', async () => {
    const { boss, worker, newApproval } = await taskParties(postern);
    const ids = await Promise.all(Array.from({ length: 20 }, () => newApproval()));
    const decisions = ids.map((id, index) => decide(index % 2 ? worker : second.as(worker.token), id));
    await Promise.race(decisions);
    postern.clock.advance(HOUR);
    const reads = ids.map((id) => second.admin.get(`/v1/tasks/${id}`));
    await Promise.all([...decisions, ...reads]);
    for (const [index, id] of ids.entries()) {
      const answer = await decisions[index];
      const { body: task } = await boss.get(`/v1/tasks/${id}`);
      expect(task.messages).toHaveLength(2);
      expect(answer).toMatchObject(task.result.decision === 'approved' ? { body: task } : refusal(409, 'task_expired'));
    }
    expect(await inboxOf(boss)).toHaveLength(20);
  });
});

describe('expiry', () => {
  test('happens on time with nobody looking', async () => {
    const { boss, worker, newApproval, inMs } = await taskParties(postern);
    const [later, id] = [await newApproval(), await newApproval({ expiresAt: inMs(20_000) })];
    // Less than the chore's interval, so only its timer can explain the expiry.
    postern.clock.advance(20_000);
    await expect.poll(() => storedState(postern, id)).toBe('failed');
    expect(await storedState(postern, later)).toBe('input-required');
    const { body: task } = await boss.get(`/v1/tasks/${id}`);
    expect(task.result).toEqual({ decision: 'expired', digest: DIGEST, expiredAt: task.updatedAt });
    expect(await inboxOf(boss)).toMatchObject([{ taskId: id, taskState: 'failed' }]);
    expect(await decide(worker, id)).toMatchObject(refusal(409, 'task_expired'));
  });

  test('needs no worker to wake a waiter, refuse a decision or show in a read or list', async () => {
    const { boss, worker, newApproval } = await taskParties(withoutWorker);
    const ids = [await newApproval(), await newApproval(), await newApproval(), await newApproval()];
    const waiting = boss.get(`/v1/tasks/${ids[0]}?wait=true`);
    await expect.poll(() => countOpenWaits(withoutWorker.ctx)).toBe(1);
    withoutWorker.clock.advance(HOUR);
    expect((await waiting).body).toMatchObject({ state: 'failed', result: { decision: 'expired' } });
    expect(await decide(worker, ids[1])).toMatchObject(refusal(409, 'task_expired'));
    expect(await storedState(withoutWorker, ids[1])).toBe('failed');
    expect((await boss.get(`/v1/tasks/${ids[2]}`)).body.state).toBe('failed');
    expect((await boss.get('/v1/tasks?state=input-required')).body.tasks).toEqual([]);
  });
});

describe('an approval that a feature asks for', () => {
  async function feature(handler) {
    const parties = await taskParties(postern);
    const origin = randomUUID();
    APPROVAL_HANDLERS[origin] = handler;
    const draft = { from: parties.boss.address, to: parties.worker.address, subject: 'Send?', action: ACTION, origin };
    const request = async (ms) =>
      (await transaction(postern.ctx, (tx) => requestApproval(tx, { ...draft, expiresAt: new Date(parties.inMs(ms)) })))
        .id;
    return { ...parties, origin, request };
  }

  test('calls it back once, however it ends, and a copy made through the API does not', async () => {
    const heard = [];
    const { worker, origin, request, newApproval } = await feature(async (_tx, { id, digest }, decision) =>
      heard.push([id, digest, decision]),
    );
    const ids = [await request(DAY), await request(DAY), await request(MINUTE), await request(DAY)];
    expect((await decide(worker, await newApproval())).body.approval.origin).toBeUndefined();
    expect((await decide(worker, ids[0])).body.approval.origin).toBe(origin);
    await decide(worker, ids[0]);
    await decide(worker, ids[1], 'rejected');
    postern.clock.advance(MINUTE);
    await expect.poll(() => storedState(postern, ids[2])).toBe('failed');
    await postern.admin.delete(`/v1/identities/${worker.address}`);
    expect(heard).toEqual(['approved', 'rejected', 'expired', 'cancelled'].map((end, at) => [ids[at], DIGEST, end]));
  });

  test('stays open while the feature fails, and holds up no other expiry', async () => {
    let broken = true;
    const { boss, worker, request, newApproval } = await feature(async () => {
      if (broken) throw new Error('broken');
    });
    const [id, other] = [await request(5 * MINUTE), await newApproval()];
    expect(await decide(worker, id)).toMatchObject(refusal(502, 'task_operation_failed'));
    expect(await inboxOf(boss)).toEqual([]);
    postern.clock.advance(HOUR);
    await expect.poll(() => storedState(postern, other)).toBe('failed');
    expect(await storedState(postern, id)).toBe('input-required');
    broken = false;
    postern.clock.advance(MINUTE);
    await expect.poll(() => storedState(postern, id)).toBe('failed');
  });
});
