import { startPostern } from '@postern/testing/postern';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { countOpenWaits } from '../operations/waiting.ts';

const [READ, SEND, CREATE] = ['read:messages', 'messages:send', 'identities:create'];
const INSUFFICIENT = 'forbidden: insufficient_scope';
const EXCEEDS = 'forbidden: scope exceeds parent permissions';

let postern;
beforeAll(async () => {
  postern = await startPostern({ roles: ['api', 'watcher'] });
});
afterAll(() => postern.stop());

const inbox = (client, address = client.address) => client.get(`/v1/messages?address=${address}`);
const rotate = (address, body = {}) => postern.admin.post(`/v1/identities/${address}/token`, body);
const listed = async (address) => (await postern.admin.get(`/v1/identities?q=${address}`)).body.identities[0];
const newParent = (scopes = [CREATE, READ, SEND]) => postern.createIdentity({ scopes });
async function childOf(parent, input = {}) {
  const { body } = await parent.post('/v1/identities', input);
  return { ...postern.as(body.token), ...body };
}

describe('scopes', () => {
  test.each([
    [undefined, ['list', 'read', 'wait', 'delegations', 'send', 'seen', 'tier', 'history']],
    [[], []],
    [[READ], ['list', 'read', 'wait', 'delegations']],
    [[SEND], ['send']],
    [[CREATE], ['create']],
  ])('%j allow exactly %j', async (scopes, allowed) => {
    const agent = await postern.createIdentity({ scopes });
    const { address } = agent;
    await postern.deliver({ to: address, text: 'x' });
    const [{ id }] = (await inbox(postern.admin, address)).body.messages;
    const answers = {
      list: await inbox(agent),
      read: await agent.get(`/v1/messages/${id}?address=${address}`),
      wait: await agent.post('/v1/messages/wait', { address }),
      delegations: await agent.get('/v1/delegations'),
      send: await agent.post('/v1/send', { from: address, to: address, subject: 's', text: 't' }),
      seen: await agent.post(`/v1/messages/${id}/seen`, { address }),
      tier: await agent.get(`/v1/identities/${address}/push-tier`),
      history: await agent.get('/v1/notify/messages?topic=self'),
      create: await agent.post('/v1/identities'),
      audit: await agent.get('/v1/audit/events'),
    };
    const refusal = scopes ? INSUFFICIENT : 'forbidden: admin key required';
    for (const [name, { status, body }] of Object.entries(answers)) {
      expect(status < 300 ? 'allowed' : body.error, name).toBe(allowed.includes(name) ? 'allowed' : refusal);
    }
  });

  test('survive a rotation that names none, and change with one that does', async () => {
    const { address } = await postern.createIdentity({ scopes: [READ, READ] });
    expect((await rotate(address)).body.scopes).toEqual([READ]);
    const { token, scopes } = (await rotate(address, { scopes: [] })).body;
    expect(scopes).toEqual([]);
    expect((await rotate(address, { scopes: ['root'] })).body.error).toBe('unsupported_scope');
    expect((await inbox(postern.as(token), address)).body.error).toBe(INSUFFICIENT);
  });
});

describe('children', () => {
  test('get read:messages by default only if the parent has it', async () => {
    const parent = await newParent();
    const child = await childOf(parent);
    expect(await listed(child.address)).toMatchObject({ scopes: [READ], parentIdentity: parent.address });
    expect((await childOf(await newParent([CREATE, SEND]))).scopes).toEqual([]);
  });

  test('never get more than the parent has, at creation or rotation', async () => {
    const parent = await newParent([CREATE, READ]);
    const child = await childOf(parent);
    for (const scopes of [[SEND], [READ, CREATE]]) {
      expect(await parent.post('/v1/identities', { scopes })).toMatchObject({ status: 403, body: { error: EXCEEDS } });
      expect((await rotate(child.address, { scopes })).body.error).toBe(EXCEEDS);
    }
    expect((await inbox(child)).status).toBe(200);
    expect((await child.post('/v1/identities')).body.error).toBe(INSUFFICIENT);
    expect((await parent.post('/v1/identities', { canNotifyUser: true })).status).toBe(403);
    expect((await parent.post('/v1/identities', { localpart: 'Postmaster' })).status).toBe(403);
  });

  test('are read and sent for by their parent, and by no other relative', async () => {
    const parent = await newParent();
    const [child, sibling] = [await childOf(parent), await childOf(parent)];
    const mail = { from: child.address, to: parent.address, subject: 's', text: 't' };
    expect((await inbox(parent, child.address)).status).toBe(200);
    expect((await parent.post('/v1/send', mail)).status).toBe(200);
    expect((await inbox(child, parent.address)).status).toBe(403);
    expect((await inbox(sibling, child.address)).status).toBe(403);

    const blind = await newParent([CREATE]);
    expect((await inbox(blind, (await childOf(blind)).address)).body.error).toBe(INSUFFICIENT);
  });

  test('number at most 50, however many requests race; an expired one makes room', async () => {
    const parent = await newParent();
    await childOf(parent, { expiresInSec: 600 });
    const answers = await Promise.all(Array.from({ length: 55 }, () => parent.post('/v1/identities')));
    const refusals = answers.filter(({ status }) => status !== 201).map(({ status, body }) => [status, body.error]);
    expect(refusals).toEqual(Array(6).fill([403, 'child_limit_reached']));
    postern.clock.advance(600_000);
    expect((await parent.post('/v1/identities')).status).toBe(201);
  });

  test('lose a scope when their parent does, in the middle of a wait too', async () => {
    const parent = await newParent();
    const child = await childOf(parent, { scopes: [READ, SEND] });
    await rotate(parent.address);
    expect((await listed(child.address)).scopes).toEqual([READ, SEND]);

    const waiting = child.post('/v1/messages/wait', { address: child.address, timeoutSec: 50 });
    await expect.poll(() => countOpenWaits(postern.ctx)).toBe(1);
    await rotate(parent.address, { scopes: [CREATE, SEND] });
    expect((await waiting).body.error).toBe(INSUFFICIENT);
    expect((await listed(child.address)).scopes).toEqual([SEND]);
  });

  test("of a deleted parent keep their mail but no rights, and are not its successor's", async () => {
    const parent = await postern.createIdentity({ localpart: 'parent', scopes: [CREATE, READ] });
    const child = await childOf(parent);
    await postern.deliver({ to: child.address, text: 'kept' });
    await postern.admin.delete(`/v1/identities/${parent.address}`);
    const successor = await postern.createIdentity({ localpart: 'parent', scopes: [CREATE, READ] });

    expect((await inbox(child)).body.error).toBe(INSUFFICIENT);
    expect((await inbox(successor, child.address)).status).toBe(403);
    expect(await listed(child.address)).not.toHaveProperty('parentIdentity');
    const { token } = (await rotate(child.address, { scopes: [READ] })).body;
    expect((await inbox(postern.as(token), child.address)).body.messages).toHaveLength(1);
  });
});
