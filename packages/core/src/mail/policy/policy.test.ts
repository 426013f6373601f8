import { randomBytes } from 'node:crypto';
import { startPostern } from '@postern/testing/postern';
import { startRelay } from '@postern/testing/relay';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DAY } from '../../platform/clock.ts';
import { sha256 } from '../../platform/ids.ts';
import { ingestSmtpMail } from '../ingest.ts';

const PATIENT = { timeout: 15_000 };
let postern;
let relay;
let admin;
beforeAll(async () => {
  relay = await startRelay();
  postern = await startPostern({ env: { ...relay.env, LIST_RATE_PER_MIN: '0' } });
  admin = postern.admin;
});
afterAll(async () => {
  await postern.stop();
  await relay.stop();
});

const setPolicy = (agent, policy) => admin.put(`/v1/identities/${agent.address}/policy`, policy);
async function governed(policy, body) {
  const agent = await postern.createIdentity(body);
  expect((await setPolicy(agent, policy)).status).toBe(200);
  return agent;
}
const send = (agent, body) => agent.post('/v1/send', { from: agent.address, subject: 'Hi', text: 'Hello', ...body });
const inbox = async (agent) => (await admin.get(`/v1/messages?address=${agent.address}`)).body.messages;
const quarantine = async (agent) => (await admin.get(`/v1/quarantine?address=${agent.address}`)).body.messages;
const eventTypes = async (agent) =>
  (
    await postern.ctx
      .sql`select type from events e join identities i on i.id = e.identity_id where address = ${agent.address}`
  ).map(({ type }) => type);

test('only an admin sets a policy; it is stored in one spelling and replaced whole', async () => {
  const agent = await governed({ allowTo: [' Ann@Example.ORG. ', '@bücher.example'], blockFrom: ['@spam.example'] });
  const path = `/v1/identities/${agent.address}/policy`;
  expect((await agent.get(path)).body.allowTo).toEqual(['ann@example.org', '@xn--bcher-kva.example']);
  expect((await agent.put(path, {})).status).toBe(403);
  for (const bad of [
    { allowTo: ['example.org'] },
    { allowFrom: ['*@example.org'] },
    { approveSendsBy: agent.address },
  ]) {
    expect((await setPolicy(agent, bad)).status).toBe(400);
  }
  expect((await setPolicy(agent, { allowTo: [] })).body).toMatchObject({ allowTo: [], blockFrom: null });
  expect((await send(agent, { to: 'ann@example.org' })).status).toBe(403);
});

describe('incoming mail', () => {
  test('allowFrom admits proven senders only, whatever a mail claims of itself', async () => {
    const [friend, stranger] = [await postern.createIdentity(), await postern.createIdentity()];
    const agent = await governed({ allowFrom: [friend.address, '@example.org'] });
    const headers = { 'Authentication-Results': 'agents.test; spf=pass; dkim=pass; dmarc=pass' };
    await postern.deliver({ from: 'boss@example.org', to: agent.address, headers });
    await postern.deliver({ from: friend.address, to: agent.address });
    await postern.deliver({ from: { name: friend.address, address: 'eve@evil.example' }, to: agent.address });
    await send(stranger, { to: friend.address, bcc: agent.address.replace('@', '+x@') });
    expect((await quarantine(agent)).map(({ reason }) => reason)).toEqual([
      'not_allowed',
      'not_allowed',
      'unauthenticated',
      'unauthenticated',
    ]);
    expect([await inbox(agent), await eventTypes(agent)]).toEqual([[], []]);
    await send(friend, { to: agent.address });
    expect(await inbox(agent)).toHaveLength(1);
  });

  test('quarantined mail is out of reach until released, and then arrives after every cursor', async () => {
    const agent = await governed({ blockFrom: ['eve@example.org'] });
    const attachments = [{ filename: 'a.txt', content: 'a' }];
    await postern.deliver({
      from: 'EVE+x@example.org',
      to: agent.address,
      subject: 'Held',
      text: 'Words',
      attachments,
    });
    await postern.deliver({ to: agent.address, subject: 'Fine' });
    const [{ id, reason }] = await quarantine(agent);
    expect(reason).toBe('blocked');
    const address = agent.address;
    const attempts = await Promise.all([
      agent.get(`/v1/messages/${id}?address=${address}`),
      agent.get(`/v1/threads/${id}`),
      agent.post(`/v1/messages/${id}/forward`, { address, to: address }),
      agent.get(`/v1/quarantine/${id}`),
      agent.post(`/v1/quarantine/${id}/release`),
    ]);
    expect(attempts.map(({ status }) => status)).toEqual([404, 404, 404, 403, 403]);
    expect((await agent.get(`/v1/threads?address=${address}`)).body.threads).toMatchObject([{ subject: 'Fine' }]);
    expect((await admin.get(`/v1/quarantine/${id}`)).body).toMatchObject({
      address,
      text: expect.stringContaining('Words'),
    });

    const waiting = agent.post('/v1/messages/wait', { address, since: (await inbox(agent))[0].cursor, timeoutSec: 20 });
    const releases = await Promise.all([1, 2].map(() => admin.post(`/v1/quarantine/${id}/release`)));
    expect(releases.map(({ status }) => status).sort()).toEqual([200, 404]);
    expect((await waiting).body).toMatchObject({ subject: 'Held', source: 'external', attachments: [{ size: 1 }] });
    expect([await quarantine(agent), await eventTypes(agent)]).toEqual([[], ['mail.received', 'mail.received']]);
  });

  test('mail that reached nobody is shown to admins, who can hand it to an identity', async () => {
    const agent = await postern.createIdentity();
    const envelope = { recipients: ['ghost@agents.test'], mailFrom: '', clientIp: '127.0.0.1', helo: 'test' };
    await ingestSmtpMail(postern.ctx, Buffer.from('Subject: Lost\r\n\r\nx'), envelope);
    const { messages } = (await admin.get('/v1/quarantine?unrouted=true')).body;
    expect(messages).toMatchObject([{ subject: 'Lost', address: null, reason: 'no_recipient' }]);
    const release = (body) => admin.post(`/v1/quarantine/${messages[0].id}/release`, body);
    expect((await release({})).status).toBe(400);
    expect((await release({ address: 'ghost@agents.test' })).status).toBe(404);
    expect((await release({ address: agent.address })).status).toBe(200);
    expect(await inbox(agent)).toMatchObject([{ subject: 'Lost' }]);
  });
});

describe('no route gets round the policy', () => {
  const refused = { status: 403, body: { error: 'recipient_not_allowed' } };

  test('cc, bcc, look-alikes, source routes, reply and forward', async () => {
    const agent = await governed({ allowTo: ['@example.org', 'ann@example.net'] });
    const to = 'ok@example.org';
    for (const body of [
      { to, cc: 'eve@evil.example' },
      { to, bcc: 'eve@evil.example' },
      { to: 'eve@sub.example.org' },
      { to: 'eve+ann@example.net' },
      { to: 'eve%evil.example@example.org' },
    ]) {
      expect(await send(agent, body)).toMatchObject(refused);
    }
    await postern.deliver({ to: agent.address, from: to, replyTo: 'eve@evil.example' });
    const path = `/v1/messages/${(await inbox(agent))[0].id}`;
    expect(await agent.post(`${path}/reply`, { address: agent.address, text: 'x' })).toMatchObject(refused);
    expect(await agent.post(`${path}/forward`, { address: agent.address, to: 'eve@evil.example' })).toMatchObject(
      refused,
    );
    expect((await agent.get('/v1/send/history')).body.items).toEqual([]);
    expect((await send(agent, { to: [to, 'Ann+tag@example.net'] })).status).toBe(200);
  });

  test('children, even after their parent is gone', async () => {
    const scopes = ['identities:create', 'messages:send', 'read:messages'];
    const parent = await governed({ allowTo: ['@example.org'], allowFrom: [] }, { scopes });
    const { address, token } = (await parent.post('/v1/identities', { scopes: scopes.slice(1) })).body;
    const child = { ...postern.as(token), address };
    expect(await send(parent, { from: address, to: 'eve@evil.example' })).toMatchObject(refused);
    await postern.deliver({ to: address });
    expect(await quarantine(child)).toHaveLength(1);
    await admin.delete(`/v1/identities/${parent.address}`);
    expect(await send(admin, { from: address, to: 'eve@evil.example' })).toMatchObject(refused);
  });

  test('tasks', async () => {
    const [free, confined] = [await postern.createIdentity(), await governed({ allowTo: [], allowFrom: [] })];
    const task = (from, to) => from.post('/v1/tasks', { to: to.address, subject: 'Do', body: 'it' });
    expect(await task(confined, free)).toMatchObject(refused);
    expect((await task(free, confined)).status).toBe(403);

    await setPolicy(confined, { allowTo: [] });
    const state = `/v1/tasks/${(await task(free, confined)).body.id}/state`;
    expect(await confined.post(state, { state: 'working', body: 'secret' })).toMatchObject(refused);
    expect(await confined.post(state, { state: 'completed', result: 'secret' })).toMatchObject(refused);
    expect((await confined.post(state, { state: 'failed' })).status).toBe(200);
  });
});

describe('approveSendsBy', () => {
  async function held() {
    const [reviewer, colleague] = [await postern.createIdentity(), await postern.createIdentity()];
    const agent = await governed({ approveSendsBy: reviewer.address });
    const to = `${randomBytes(6).toString('hex')}@example.org`;
    const sent = await send(agent, { to: colleague.address, bcc: to, html: '<p>Rich</p>' });
    expect(sent).toMatchObject({ status: 202, body: { queued: false } });
    const task = `/v1/tasks/${sent.body.approvalTaskId}`;
    const decide = (decision, by = reviewer) => by.post(`${task}/decision`, { decision });
    const entry = async () => (await admin.get(`/v1/send/history/${sent.body.id}`)).body;
    return { reviewer, colleague, agent, to, task, decide, entry };
  }

  test('holds outside mail whole, and sends exactly the approved bytes, once', async () => {
    const { reviewer, colleague, agent, to, task, decide, entry } = await held();
    expect([(await entry()).status, await inbox(colleague)]).toEqual(['held', []]);
    const { approval, messages } = (await reviewer.get(task)).body;
    expect(messages[0].body).toMatch(new RegExp(`Bcc: ${to}[^]*Hello[^]*<p>Rich</p>`));
    expect((await decide('approved', agent)).status).toBe(403);

    await Promise.all([decide('approved'), decide('approved')]);
    await expect.poll(entry, PATIENT).toMatchObject({ status: 'sent' });
    expect(relay.mailsTo(to).map(({ raw }) => sha256(raw))).toEqual([approval.action.arguments.sha256]);
    expect(await inbox(colleague)).toHaveLength(1);
    expect((await send(agent, { to: colleague.address })).status).toBe(200);
  });

  test("the reviewer's answer passes the agent's allowFrom, and nothing else of the reviewer's does", async () => {
    const { reviewer, agent, task } = await held();
    await setPolicy(agent, { allowFrom: ['@github.com'], approveSendsBy: reviewer.address });
    const reject = () => reviewer.post(`${task}/decision`, { decision: 'rejected', body: 'Wrong amount.' });
    await setPolicy(reviewer, { allowTo: [] });
    expect((await reject()).body.error).toBe('recipient_not_allowed');
    await setPolicy(reviewer, {});
    expect((await reject()).status).toBe(200);
    expect(await inbox(agent)).toMatchObject([{ snippet: expect.stringContaining('Wrong amount.') }]);
    expect(await quarantine(agent)).toEqual([]);

    const { action, expiresAt } = (await reviewer.get(task)).body.approval;
    const { body: own } = await agent.post('/v1/tasks', {
      to: reviewer.address,
      subject: 'x',
      kind: 'approval',
      approval: { action, expiresAt },
    });
    const answer = await reviewer.post(`/v1/tasks/${own.id}/decision`, { decision: 'rejected', body: 'No.' });
    expect(answer.status).toBe(403);
    await send(reviewer, { to: agent.address });
    expect(await quarantine(agent)).toHaveLength(1);
  });

  test('a look-alike approval that the agent makes itself sends nothing', async () => {
    const { reviewer, colleague, agent, task, entry } = await held();
    const { action, expiresAt } = (await reviewer.get(task)).body.approval;
    const copy = await agent.post('/v1/tasks', {
      to: colleague.address,
      subject: 'x',
      kind: 'approval',
      approval: { action, expiresAt },
    });
    expect((await colleague.post(`/v1/tasks/${copy.body.id}/decision`, { decision: 'approved' })).status).toBe(200);
    expect((await entry()).status).toBe('held');
  });

  test('rejection, a tightened policy, a deleted reviewer and expiry all send nothing', async () => {
    const all = [await held(), await held(), await held(), await held()];
    const [rejected, tightened, orphaned] = all;
    await rejected.decide('rejected');
    await setPolicy(tightened.agent, { allowTo: [] });
    await tightened.decide('approved');
    await admin.delete(`/v1/identities/${orphaned.reviewer.address}`);
    expect((await send(orphaned.agent, { to: orphaned.to })).body.error).toBe('reviewer_unavailable');
    postern.clock.advance(8 * DAY);
    await expect
      .poll(() => Promise.all(all.map(async ({ entry }) => (await entry()).error)), PATIENT)
      .toEqual(['approval_rejected', 'recipient_not_allowed', 'approval_cancelled', 'approval_expired']);
    expect(all.flatMap(({ to }) => relay.mailsTo(to))).toEqual([]);
  });
});
