import { randomUUID } from 'node:crypto';
import { startPostern } from '@postern/testing/postern';
import { inboxOf, refusal, taskEvents, taskParties } from '@postern/testing/tasks';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { parseMail } from '../mail/parse/parse-mail.ts';
import { countOpenWaits, drainWaits } from '../operations/waiting.ts';
import { HOUR } from '../platform/clock.ts';
import { isTerminal, TASK_STATES } from './schemas.ts';

let postern;
let second;
beforeAll(async () => {
  postern = await startPostern({ env: { SEND_RATE_LIMIT: '1', WAIT_MAX_PER_CALLER: '1' } });
  second = await postern.another({ roles: ['api'] });
});
afterAll(() => postern.stop());

const move = (by, id, state, fields = {}) => by.post(`/v1/tasks/${id}/state`, { state, ...fields });
const opened = (server, count) => expect.poll(() => countOpenWaits(server.ctx)).toBe(count);
const idsOf = (tasks) => tasks.map((task) => task.id);
const STRANGER = refusal(403, 'forbidden: task participant required');

describe('a task', () => {
  test('has the documented shape, and keeps its history and latest result', async () => {
    const { boss, worker, create } = await taskParties(postern);
    const { status, body: task } = await create({ to: worker.address.toUpperCase() });
    const head = { from: boss.address, to: worker.address, subject: 'Check staging', state: 'submitted' };
    expect(status).toBe(201);
    expect(task).toEqual({
      ...head,
      id: expect.stringMatching(/^[0-9a-f-]{36}$/),
      createdAt: task.updatedAt,
      updatedAt: expect.any(String),
      messages: [{ ...head, id: expect.any(String), date: task.createdAt, body: 'Run it.' }],
    });

    const result = JSON.parse('{"snake_case":[1,null],"__proto__":{"a":"```"}}');
    await move(worker, task.id, 'working', { result: null });
    expect((await boss.get(`/v1/tasks/${task.id}`)).body.result).toBeNull();
    await move(worker, task.id, 'working', { result });
    const done = await move(worker, task.id, 'completed', { body: 'Passed.' });
    expect(JSON.stringify(done.body.result)).toBe(JSON.stringify(result));
    expect(done.body.messages.at(-1)).toMatchObject({ from: worker.address, to: boss.address, body: 'Passed.' });
    expect((await postern.admin.get(`/v1/tasks/${task.id.toUpperCase()}`)).body).toEqual(done.body);
  });

  test('any run of updates is recorded in order until the first final one', async () => {
    const { boss, worker, newTask } = await taskParties(postern);
    const update = fc.record({ by: fc.constantFrom(boss, worker), state: fc.constantFrom(...TASK_STATES) });
    const property = fc.asyncProperty(fc.array(update, { maxLength: 7 }), async (updates) => {
      const id = await newTask();
      const expected = [{ from: boss.address, state: 'submitted' }];
      for (const { by, state } of updates) {
        const answer = await move(by, id, state);
        if (isTerminal(expected.at(-1).state)) expect(answer).toMatchObject(refusal(409, 'task_already_terminal'));
        else expected.push({ from: by.address, state });
      }
      expect((await boss.get(`/v1/tasks/${id}`)).body).toMatchObject({
        state: expected.at(-1).state,
        messages: expected,
      });
    });
    await fc.assert(property, { seed: 4, numRuns: 20 });
  });

  test('updates from both parties on two servers all land, and one end wins', async () => {
    const { boss, worker, newTask } = await taskParties(postern);
    const id = await newTask();
    const clients = Array.from({ length: 10 }, () => [boss, second.as(worker.token)]).flat();
    const updates = await Promise.all(clients.map((by) => move(by, id, 'working')));
    expect(updates.map(({ status }) => status)).toEqual(clients.map(() => 200));
    const ends = await Promise.all(clients.map((by, index) => move(by, id, index % 2 ? 'completed' : 'failed')));
    expect(ends.filter(({ status }) => status === 200)).toHaveLength(1);
    const dates = (await boss.get(`/v1/tasks/${id}`)).body.messages.map((message) => message.date);
    expect(dates).toHaveLength(22);
    expect(dates).toEqual(dates.toSorted());
  });

  test('is created once for an Idempotency-Key', async () => {
    const { boss, worker, create } = await taskParties(postern);
    const key = { 'Idempotency-Key': 'once' };
    const first = await create({}, boss, key);
    const again = await create({}, second.as(boss.token), key);
    expect(again).toMatchObject({ status: 201, body: first.body });
    expect(again.headers.get('Idempotent-Replayed')).toBe('true');
    expect(await create({ body: 'Other' }, boss, key)).toMatchObject(refusal(422, 'idempotency_key_reused'));
    expect(await inboxOf(worker)).toHaveLength(1);
  });
});

describe('each step', () => {
  test('is one stamped, threaded mail and one notification for the other party', async () => {
    const { boss, worker, newTask } = await taskParties(postern);
    const id = await newTask({ subject: 'Prüfe das' });
    await move(worker, id, 'input-required', { body: 'Which host?' });
    await move(boss, id, 'working', { body: 'Any.' });
    const { messages } = (await move(worker, id, 'completed', { result: { ok: true } })).body;

    for (const party of [boss, worker]) {
      const steps = messages.filter((step) => step.to === party.address);
      const mails = [];
      for (const step of steps) mails.push((await party.get(`/v1/messages/${step.id}?address=${party.address}`)).body);
      expect(idsOf(await inboxOf(party)).reverse()).toEqual(idsOf(steps));
      expect(mails).toMatchObject(
        steps.map(({ state }) => ({ source: 'internal', taskId: id, taskState: state, subject: 'Prüfe das' })),
      );
      expect(mails.map((mail) => mail.threadId)).toEqual([steps[0].id, steps[0].id]);
      const { body } = await party.get('/v1/notify/messages?topic=self');
      expect(body.messages.map(({ title }) => title).sort()).toEqual(steps.map(({ state }) => `Task ${state}`).sort());
    }

    const [{ raw }] = await postern.ctx.sql`
      select raw from mail_contents c join messages m on m.content_id = c.id where m.id = ${messages[3].id}`;
    expect((await parseMail(raw)).text).toContain('```json\n{"ok":true}\n```');
    expect(raw.toString()).toContain(`X-OA-Task: ${id}\r\nX-OA-Task-State: completed\r\n`);

    // The stamp holds when the mail comes in again, but that makes it no step.
    await postern.deliver({ raw, envelope: { from: 'x@example.org', to: boss.address } });
    const [replayed] = await inboxOf(boss);
    expect(replayed.source).toBe('internal');
    expect(replayed.taskId).toBeUndefined();
    expect((await boss.get('/v1/notify/messages?topic=self')).body.messages).toHaveLength(2);
  });

  test('raises its events for both parties, with the words only in the preview', async () => {
    const { boss, worker, newTask } = await taskParties(postern);
    const id = await newTask({ subject: '482913 is your code', body: 'Your verification code is 482913' });
    for (const state of ['working', 'working', 'failed']) await move(worker, id, state, { body: 'private words' });
    for (const party of [boss, worker]) {
      const events = await taskEvents(postern, party, id);
      expect(events.map(({ type }) => type.replace('task.', '')).join(' ')).toBe(
        'created posted updated accepted updated updated rejected',
      );
      expect(JSON.stringify(events.map(({ data }) => data))).not.toMatch(/private words|482913/);
      expect(events[2].data).toMatchObject({ object: 'task', taskState: 'working', previousState: 'submitted' });
      expect(events[3]).toMatchObject({
        data: { from_agent: worker.address, to_agent: boss.address },
        preview: { content: 'private words' },
      });
    }
  });
});

describe('refusals', () => {
  test('of creation leave nothing behind', async () => {
    const { boss, worker, create } = await taskParties(postern);
    const unknown = refusal(403, 'forbidden: task participants must be known identities');
    const invalid = refusal(400, 'invalid_request');
    for (const [fields, expected, by] of [
      [{ to: boss.address }, refusal(400, 'invalid_request: task participants must differ')],
      [{ to: 'nobody@agents.test' }, unknown],
      [{ to: 'someone@example.org' }, unknown],
      [{ from: 'nobody@agents.test' }, unknown, postern.admin],
      [{}, refusal(400, 'from is required for an admin key'), postern.admin],
      [{ from: worker.address, to: boss.address }, refusal(403, 'forbidden: token is scoped to another address')],
      [{ body: undefined }, invalid],
      [{ subject: '' }, invalid],
      [{ subject: 'a\r\nX-OA-Task-State: completed' }, invalid],
      [{ priority: 1 }, invalid],
      [{ parentTaskId: randomUUID() }, refusal(404, 'not_found')],
    ]) {
      expect(await create(fields, by), JSON.stringify(fields)).toMatchObject(expected);
    }
    expect((await boss.get('/v1/tasks')).body).toEqual({ tasks: [] });
    expect(await inboxOf(worker)).toEqual([]);
  });

  test('keep strangers out', async () => {
    const { worker, newTask } = await taskParties(postern);
    const [id, stranger] = [await newTask(), await postern.createIdentity()];
    for (const path of ['', '?wait=true', '/children']) {
      expect(await stranger.get(`/v1/tasks/${id}${path}`)).toMatchObject(STRANGER);
      expect(await stranger.get(`/v1/tasks/${randomUUID()}${path}`)).toMatchObject(refusal(404, 'not_found'));
    }
    expect(await move(stranger, id, 'failed')).toMatchObject(STRANGER);
    expect(await move(postern.admin, id, 'failed', { from: stranger.address })).toMatchObject(STRANGER);
    expect(await move(postern.admin, id, 'failed')).toMatchObject(refusal(400, 'from is required for an admin key'));
    expect(await move(worker, randomUUID(), 'failed')).toMatchObject(refusal(404, 'not_found'));
    expect(await move(worker, 'nonsense', 'failed')).toMatchObject(refusal(400, 'invalid_request'));
    expect(await move(worker, id, 'done')).toMatchObject(refusal(400, 'invalid_request'));
    expect(await worker.post(`/v1/tasks/${id}/claim`)).toMatchObject(refusal(409, 'task_leases_disabled'));
    expect((await move(postern.admin, id, 'failed', { from: worker.address })).body.state).toBe('failed');
  });

  test('follow the mail policies of both parties', async () => {
    const { boss, worker, create } = await taskParties(postern);
    await postern.admin.put(`/v1/identities/${worker.address}/policy`, { blockFrom: [boss.address] });
    expect(await create()).toMatchObject(refusal(403, "forbidden: the recipient's policy does not admit this sender"));
    await postern.admin.put(`/v1/identities/${boss.address}/policy`, { allowTo: [] });
    expect(await create()).toMatchObject(refusal(403, 'recipient_not_allowed'));
  });

  test("are refused when the requester's own policy would keep the result out", async () => {
    const { boss, worker, create, ask } = await taskParties(postern);
    const setPolicy = (policy) => postern.admin.put(`/v1/identities/${boss.address}/policy`, policy);
    for (const policy of [{ allowFrom: ['@example.org'] }, { blockFrom: [worker.address] }]) {
      await setPolicy(policy);
      expect(await create()).toMatchObject(
        refusal(403, "forbidden: your policy does not admit the recipient's answer"),
      );
    }
    expect((await worker.get('/v1/tasks')).body.tasks).toEqual([]);

    // A decision needs no words, so it always gets through.
    expect((await ask()).status).toBe(201);

    await setPolicy({ allowFrom: [worker.address] });
    expect((await move(worker, (await create()).body.id, 'completed', { result: 1 })).body.result).toBe(1);
  });

  test('bound a result and the history, but a task can always end', async () => {
    const { worker, newTask } = await taskParties(postern);
    const id = await newTask();
    const nested = (depth) =>
      worker.post(`/v1/tasks/${id}/state`, `{"state":"working","result":${'['.repeat(depth)}${']'.repeat(depth)}}`);
    const sized = (bytes) => move(worker, id, 'working', { result: 'x'.repeat(bytes - 2) });
    const invalid = refusal(400, 'invalid_request', { details: [{ path: ['result'] }] });
    expect((await nested(32)).status).toBe(200);
    expect(await nested(33)).toMatchObject(invalid);
    expect(await nested(200_000)).toMatchObject(invalid);
    expect(await sized(2 ** 20 + 1)).toMatchObject(invalid);
    expect(await sized(5 * 2 ** 20)).toMatchObject(refusal(413, 'request_too_large'));
    expect((await sized(2 ** 20)).status).toBe(200);

    await postern.ctx.sql`
      insert into task_steps select task_id, step, message from task_steps, generate_series(3, 999) step
      where task_id = ${id} and position = 0`;
    expect(await move(worker, id, 'working')).toMatchObject(refusal(409, 'task_history_full'));
    expect((await move(worker, id, 'completed')).status).toBe(200);
  });

  test('limit creation and updates across servers, and not the end of a task', async () => {
    const env = { TASK_RATE_LIMIT: '2', TASK_UPDATE_RATE_LIMIT: '2' };
    const servers = [await postern.another({ roles: ['api'], env }), await postern.another({ roles: ['api'], env })];
    const { boss, worker, create, newTask } = await taskParties(servers[0]);
    const limited = refusal(429, 'rate_limited', { limit: 2, retryAfterSec: expect.any(Number) });
    const ids = [await newTask(), await newTask()];
    expect(await create({}, servers[1].as(boss.token))).toMatchObject(limited);
    for (const id of ids) await move(worker, id, 'working');
    expect(await move(servers[1].as(worker.token), ids[0], 'working')).toMatchObject(limited);
    expect((await move(worker, ids[0], 'completed')).status).toBe(200);
    postern.clock.advance(HOUR);
    expect((await create()).status).toBe(201);
    expect((await move(worker, ids[1], 'working')).status).toBe(200);
  });
});

describe('waiting', () => {
  test('ends when another server ends the task, or gives the open task at the timeout', async () => {
    const { boss, worker, create } = await taskParties(postern);
    const waiting = create({ wait: true });
    await opened(postern, 1);
    const [{ id }] = (await worker.get('/v1/tasks')).body.tasks;
    await move(second.as(worker.token), id, 'working');
    const open = await worker.get(`/v1/tasks/${id}?wait=true&timeoutSec=1`);
    expect(open).toMatchObject({ status: 200, body: { state: 'working' } });
    await move(second.as(worker.token), id, 'completed', { result: 42 });
    expect(await waiting).toMatchObject({ status: 201, body: { state: 'completed', result: 42 } });
    expect((await boss.get(`/v1/tasks/${id}?wait=true`)).body.result).toBe(42);
  });

  test('that fails still names the task it created', async () => {
    const server = await postern.another({ roles: ['api'] });
    const { boss, create } = await taskParties(server);
    const created = { taskId: expect.any(String), created: true };
    const first = create({ wait: true });
    await opened(server, 1);
    const crowded = await create({ wait: true });
    expect(crowded).toMatchObject(refusal(429, 'too_many_waits', { ...created, retryAfterSec: 1 }));
    drainWaits(server.ctx);
    expect(await first).toMatchObject(refusal(502, 'wait_failed', created));
    const { tasks } = (await postern.as(boss.token).get('/v1/tasks')).body;
    expect(idsOf(tasks)).toEqual([crowded.body.taskId, (await first).body.taskId]);
  });
});

describe('lists', () => {
  test('are newest update first, filtered, and paged on request', async () => {
    const { boss, worker, create, newTask, newApproval } = await taskParties(postern);
    const [a, b, approval] = [await newTask(), await newTask(), await newApproval()];
    const back = (await create({ to: boss.address }, worker)).body.id;
    postern.clock.advance(5);
    await move(worker, a, 'working');
    const list = async (query, by = boss) => idsOf((await by.get(`/v1/tasks?${query}`)).body.tasks);
    const all = [a, back, approval, b];
    expect(await list('')).toEqual(all);
    expect(await list(`address=${worker.address}`, postern.admin)).toEqual(all);
    expect(await list('limit=4', postern.admin)).toEqual(all);
    expect(await list('state=submitted')).toEqual([back, b]);
    expect(await list('kind=approval')).toEqual([approval]);
    expect(await list('kind=task&state=input-required')).toEqual([]);
    expect(await list('', await postern.createIdentity())).toEqual([]);
    expect((await boss.get(`/v1/tasks?address=${worker.address}`)).status).toBe(403);

    // Equal times must not lose or repeat a task between pages.
    await postern.ctx.sql`update tasks set updated_at = ${postern.clock.now()} where id = any(${all}::uuid[])`;
    const first = (await boss.get('/v1/tasks?limit=3')).body;
    const rest = (await boss.get(`/v1/tasks?limit=3&cursor=${first.nextCursor}`)).body;
    expect(idsOf([...first.tasks, ...rest.tasks])).toEqual([back, approval, b, a]);
    expect(rest.nextCursor).toBeNull();
    expect(await worker.get(`/v1/tasks?cursor=${first.nextCursor}`)).toMatchObject(refusal(400, 'invalid_cursor'));
  });

  test('of children hold only what the caller may read', async () => {
    const { boss, worker, create, newTask } = await taskParties(postern);
    const helper = await postern.createIdentity();
    const parentTaskId = await newTask();
    const shared = await newTask({ parentTaskId });
    const handedOn = (await create({ parentTaskId, to: helper.address }, worker)).body;
    expect(handedOn.parentTaskId).toBe(parentTaskId);
    expect(await create({ parentTaskId }, helper)).toMatchObject(STRANGER);

    const children = async (by, query = '') => (await by.get(`/v1/tasks/${parentTaskId}/children?${query}`)).body;
    expect(await children(boss)).toMatchObject({ children: [{ id: shared }], nextCursor: null });
    const page = await children(worker, 'limit=1');
    expect(idsOf(page.children)).toEqual([handedOn.id]);
    expect(idsOf((await children(worker, `cursor=${page.nextCursor}`)).children)).toEqual([shared]);
  });

  test('a task has at most 64 ancestors', async () => {
    const { create, newTask } = await taskParties(postern);
    let parentTaskId = await newTask();
    for (let ancestors = 1; ancestors <= 64; ancestors++) parentTaskId = await newTask({ parentTaskId });
    expect(await create({ parentTaskId })).toMatchObject(refusal(409, 'task_parent_invalid'));
  });
});

describe('deleting an identity', () => {
  test('fails its open tasks, keeps their history, and gives its successor nothing', async () => {
    const { boss, worker, newTask, newApproval } = await taskParties(postern);
    const [open, done, approval] = [await newTask(), await newTask(), await newApproval()];
    await move(worker, done, 'completed');
    const waiting = second.as(boss.token).get(`/v1/tasks/${open}?wait=true`);
    await opened(second, 1);
    await postern.admin.delete(`/v1/identities/${worker.address}`);

    const result = { error: 'participant_deleted', address: worker.address };
    expect((await waiting).body).toMatchObject({ state: 'failed', result });
    expect((await boss.get(`/v1/tasks/${approval}`)).body.result).toMatchObject({ decision: 'cancelled', ...result });
    expect((await boss.get(`/v1/tasks/${done}`)).body).toMatchObject({ state: 'completed', messages: { length: 2 } });
    expect((await inboxOf(boss)).map((mail) => mail.taskId)).toEqual([approval, open, done]);

    const successor = await postern.createIdentity({ localpart: worker.address.split('@')[0] });
    expect((await successor.get('/v1/tasks')).body.tasks).toEqual([]);
    expect(await inboxOf(successor)).toEqual([]);
    expect(await successor.get(`/v1/tasks/${done}`)).toMatchObject(STRANGER);
    expect(await move(successor, open, 'working')).toMatchObject(STRANGER);
    expect((await successor.post(`/v1/tasks/${approval}/decision`, { decision: 'approved' })).status).toBe(404);
  });

  test('with a long backlog leaves it to the worker, and still gives its successor nothing', async () => {
    const server = await startPostern({ roles: ['api'] });
    onTestFinished(() => server.stop());
    const { boss, worker, newTask } = await taskParties(server);
    await Promise.all(Array.from({ length: 40 }, () => newTask()));
    await server.admin.delete(`/v1/identities/${worker.address}`);
    const successor = await server.createIdentity({ localpart: worker.address.split('@')[0] });
    const open = async () => (await boss.get('/v1/tasks?state=submitted')).body.tasks;
    const [{ id }] = await open();
    expect((await move(boss, id, 'submitted')).status).toBe(200);
    expect(await move(successor, id, 'completed')).toMatchObject(STRANGER);

    await server.another({ roles: ['worker'] });
    await expect.poll(open).toEqual([]);
    expect(await inboxOf(boss)).toHaveLength(40);
    expect(await inboxOf(successor)).toEqual([]);
  });

  test('leaves no task open that was created or updated meanwhile', async () => {
    const { boss, worker, create, newTask } = await taskParties(postern);
    const id = await newTask();
    const burst = () => Array.from({ length: 8 }, () => [create(), move(boss, id, 'working')]).flat();
    const answers = await Promise.all([
      ...burst(),
      second.admin.delete(`/v1/identities/${worker.address}`),
      ...burst(),
    ]);
    expect(answers.filter(({ status }) => status >= 500)).toEqual([]);
    const { tasks } = (await boss.get('/v1/tasks')).body;
    expect(new Set(tasks.map((task) => task.state))).toEqual(new Set(['failed']));
  });
});
