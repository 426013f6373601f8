import { createHmac, randomUUID } from 'node:crypto';
import { startPostern } from '@postern/testing/postern';
import { startReceiver } from '@postern/testing/receiver';
import { startRelay } from '@postern/testing/relay';
import { agentEnv, createAgent, createDraft, manifestFor, register } from '@postern/testing/transfers';
import { afterAll, expect, test } from 'vitest';
import { DAY, MINUTE } from '../platform/clock.ts';
import { sha256 } from '../platform/ids.ts';

const [host, relay] = await Promise.all([startReceiver(), startRelay()]);
const postern = await startPostern({
  roles: ['api', 'worker'],
  env: { ...agentEnv(host), ...relay.env, SEND_RATE_LIMIT: '3', WEBHOOKS_ENABLED: 'false' },
});
afterAll(async () => {
  await postern.stop();
  await Promise.all([host.close(), relay.stop()]);
});

async function draft(fields = {}) {
  const sender = await postern.createIdentity();
  const path = await createDraft(sender, { 'a.txt': 'hello' }, fields);
  return {
    sender,
    path,
    finalize: (...recipients) => sender.post(`${path}/finalize`, { recipients }),
    states: async () => (await sender.get(path)).body.recipients.map(({ state }) => state),
  };
}

function isSignedWith(secret, { headers, body }) {
  const signed = `${headers['x-postern-timestamp']}.${headers['x-postern-delivery-id']}.${body}`;
  return headers['x-postern-signature'] === `sha256=${createHmac('sha256', secret).update(signed).digest('hex')}`;
}

const eventsOf = async (client, type) =>
  (await client.get(`/v1/events?types=${type}`)).body.events.map(({ data }) => data);
const setPolicy = (identity, policy) => postern.admin.put(`/v1/identities/${identity.address}/policy`, policy);

test('a DID gets one signed delivery and no mail, however often it is finalized', async () => {
  const [agent, { sender, path, finalize, states }] = [await createAgent(postern, host), await draft({ title: 'Hi' })];
  const answers = await Promise.all([finalize(agent.did), finalize(` ${agent.did.toUpperCase()}`, agent.did)]);
  expect(answers.map(({ status }) => status)).toEqual([200, 200]);
  const [delivery] = await agent.deliveries(1);
  expect(isSignedWith(agent.secret, delivery)).toBe(true);
  const { id, expires_at, created_at } = answers[0].body;
  expect(Date.parse(expires_at) - Date.parse(created_at)).toBe(7 * DAY);
  expect(delivery.json()).toMatchObject({
    ...{ event: 'transfer.received', transfer_id: id, from: sender.address, title: 'Hi', expires_at },
    files: [{ name: 'a.txt', size: 5, sha256: sha256('hello'), url: `${postern.url}${path}/files/a.txt` }],
  });
  await expect.poll(states).toEqual(['delivered']);

  for (const _ of [1, 2]) expect((await agent.get(`${path}/files/a.txt`)).body).toBe('hello');
  expect(await states()).toEqual(['downloaded']);
  expect(await eventsOf(agent, 'transfer.received')).toMatchObject([{ transfer_id: id, address: agent.address }]);
  expect(await eventsOf(sender, 'transfer.downloaded')).toMatchObject([{ transfer_id: id, recipient: agent.did }]);

  expect((await finalize(agent.did)).status).toBe(200);
  expect((await finalize(agent.did, 'late@example.org')).body.error).toBe('transfer_finalized');
  expect((await sender.put(`${path}/files/b`, 'late')).body.error).toBe('transfer_finalized');
  expect(await agent.deliveries(1)).toHaveLength(1);
  expect((await agent.get(`/v1/messages?address=${agent.address}`)).body.messages).toEqual([]);
});

test('registering again keeps the secret and adds a did:web; rotating replaces the secret', async () => {
  const agent = await createAgent(postern, host);
  const webDid = `did:web:127.0.0.1%3A${host.port}:bot`;
  await register(agent, host, agent.did.slice(-36), { ...manifestFor(webDid), also_known_as: [agent.did] });
  expect((await (await draft()).finalize(webDid, agent.did)).body.recipients).toMatchObject([{ recipient: webDid }]);
  expect(isSignedWith(agent.secret, (await agent.deliveries(1))[0])).toBe(true);
  const { webhook_secret } = (await agent.post('/v1/me/agent/secret')).body;
  await (await draft()).finalize(agent.did);
  const [, second] = await agent.deliveries(2);
  expect([isSignedWith(agent.secret, second), isSignedWith(webhook_secret, second)]).toEqual([false, true]);
});

test('one bad recipient stops all, and the draft can still be sent', async () => {
  const [agent, { sender, path, finalize }] = [await createAgent(postern, host), await draft()];
  const unregistered = (await sender.get('/v1/me')).body.did;
  const unknown = [`agent:agents.test/u/${randomUUID()}`, agent.did.replace('agents.test', 'other.test'), unregistered];
  expect(await finalize(agent.did, 'one@example.org', ...unknown)).toMatchObject({
    status: 422,
    body: { error: 'unknown_recipient', recipients: unknown },
  });
  expect((await finalize(agent.did, 'nobody')).body.details[0].path).toEqual(['recipients', 1]);
  expect((await sender.get(path)).body).toMatchObject({ state: 'draft', recipients: [] });
  expect((await sender.get('/v1/send/history')).body.items).toEqual([]);
  expect((await finalize('One@Example.org')).body.recipients).toMatchObject([{ recipient: 'one@example.org' }]);
});

test('a failing inbox is retried; a refusing one is dead-lettered; revoking drops what is queued', async () => {
  const [flaky, refusing, late] = await Promise.all([1, 2, 3].map(() => createAgent(postern, host)));
  for (const [agent, status] of [
    [flaky, 503],
    [refusing, 410],
    [late, 503],
  ])
    host.answer(status, agent.inbox);
  const [kept, revoked] = [await draft(), await draft()];
  await kept.finalize(flaky.did, refusing.did);
  await revoked.finalize(late.did);
  await Promise.all([flaky.deliveries(1), late.deliveries(1)]);
  await expect.poll(kept.states).toEqual(['pending', 'dead-lettered']);
  await revoked.sender.delete(revoked.path);
  expect(await revoked.states()).toEqual(['dead-lettered']);
  expect((await late.get(`${revoked.path}/files/a.txt`)).body.error).toBe('transfer_revoked');
  host.answer(204, flaky.inbox);
  await expect
    .poll(() => {
      postern.clock.advance(MINUTE / 6);
      return kept.states();
    })
    .toEqual(['delivered', 'dead-lettered']);
});

test("both sides' policies hold for DIDs and addresses", async () => {
  const [agent, { sender, finalize }] = [await createAgent(postern, host), await draft()];
  await setPolicy(sender, { allowTo: ['@partner.example'] });
  for (const recipient of [agent.did, 'out@example.org']) {
    expect((await finalize('in@partner.example', recipient)).body.error).toBe('recipient_not_allowed');
  }
  await setPolicy(sender, {});
  await setPolicy(agent, { blockFrom: [sender.address] });
  expect((await finalize(agent.did)).status).toBe(403);
  expect((await agent.get('/v1/transfers')).body.transfers).toEqual([]);
  expect(await eventsOf(agent, 'transfer.received')).toEqual([]);
});

test('a mail that the relay refuses is dead-lettered, and its address then refused', async () => {
  relay.onRecipient = (address) => (address === 'gone@example.org' ? '550 5.1.1 No such user' : undefined);
  const { finalize, states } = await draft();
  await finalize('gone@example.org', 'here@example.org');
  await expect.poll(states).toEqual(['dead-lettered', 'delivered']);
  expect((await (await draft()).finalize('gone@example.org')).body.error).toBe('recipient_suppressed');
});

test("each person's mail counts against the sender's limit", async () => {
  const { sender, finalize } = await draft();
  const people = ['p1', 'p2', 'p3', 'p4'].map((name) => `${name}@example.org`);
  expect((await finalize(...people)).body.details[0].message).toContain('may hold 3 email addresses');
  expect((await finalize(...people.slice(0, 2))).status).toBe(200);
  const next = `${await createDraft(sender, { b: 'b' })}/finalize`;
  expect((await sender.post(next, { recipients: people.slice(2) })).status).toBe(429);
  expect((await sender.post(next, { recipients: people.slice(3) })).status).toBe(200);
});

test('lists page through sent and received, and show a recipient only itself', async () => {
  const [agent, stranger, incoming] = [await createAgent(postern, host), await postern.createIdentity(), await draft()];
  await incoming.finalize(agent.did, 'private@example.org');
  const [own, toSelf] = [await createDraft(agent, {}), await createDraft(agent, { a: 'a' })];
  await agent.post(`${toSelf}/finalize`, { recipients: [agent.did] });
  async function list(client, query = '') {
    const paths = [];
    for (let cursor = ''; cursor !== null; ) {
      const { body } = await client.get(`/v1/transfers?limit=2&cursor=${cursor}&${query}`);
      paths.push(...body.transfers.map(({ id }) => `/v1/transfers/${id}`));
      cursor = body.next_cursor;
    }
    return paths;
  }
  expect(await list(agent)).toEqual([toSelf, own, incoming.path]);
  expect(await list(agent, 'direction=sent')).toEqual([toSelf, own]);
  expect(await list(postern.admin, `direction=received&address=${agent.address}`)).toEqual([toSelf, incoming.path]);
  expect((await list(postern.admin)).slice(0, 3)).toEqual([toSelf, own, incoming.path]);
  expect(await list(stranger)).toEqual([]);
  expect((await agent.get(incoming.path)).body.recipients).toMatchObject([{ recipient: agent.did }]);
  const refused = [
    stranger.get(incoming.path),
    agent.delete(incoming.path),
    stranger.get(`/v1/transfers?address=${agent.address}`),
  ];
  expect((await Promise.all(refused)).map(({ status }) => status)).toEqual([404, 404, 403]);
});

test('states outlast the delivery log and the send history', async () => {
  const [agent, { sender, finalize, states }] = [
    await createAgent(postern, host),
    await draft({ expires_in: 7_776_000 }),
  ];
  await finalize(agent.did, 'patient@example.org');
  await expect.poll(states).toEqual(['delivered', 'delivered']);
  postern.clock.advance(31 * DAY);
  await expect.poll(async () => (await sender.get('/v1/send/history')).body.items).toEqual([]);
  await expect.poll(async () => (await postern.ctx.sql`select from attempts where outcome = 'success'`).count).toBe(0);
  expect(await states()).toEqual(['delivered', 'delivered']);
});
