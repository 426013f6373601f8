import { startPostern } from '@postern/testing/postern';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DAY } from '../platform/clock.ts';

let postern;
let admin;
beforeAll(async () => {
  postern = await startPostern({
    roles: ['api', 'watcher'],
    env: { EXTRA_DOMAINS: 'other.test', IMAP_USER: 'CatchAll@agents.test' },
  });
  admin = postern.admin;
});
afterAll(() => postern.stop());

const create = (body, key?) => admin.post('/v1/identities', body, { headers: key && { 'Idempotency-Key': key } });
const inbox = (client, address = client.address) => client.get(`/v1/messages?address=${address}`);
const listed = async (q) => (await admin.get(`/v1/identities?q=${q}`)).body.identities;

describe('creating', () => {
  test('gives a random address and a token that is stored only as a hash', async () => {
    const { status, body } = await create({ name: 'signup-bot' });
    expect(status).toBe(201);
    expect(body).toEqual({
      address: expect.stringMatching(/^[a-z]+-[a-z0-9]{4}@agents\.test$/),
      name: 'signup-bot',
      createdAt: expect.any(String),
      pushContentTier: 1,
      token: expect.stringMatching(/^oa_[\w-]{32}$/),
    });
    expect((await inbox(postern.as(body.token), body.address)).status).toBe(200);
    expect(JSON.stringify(await postern.ctx.sql`select * from identities`)).not.toContain(body.token);
  });

  test('takes an address in any letter case as the same address', async () => {
    const agent = await postern.createIdentity({ localpart: 'Billing', domain: 'OTHER.test' });
    expect(agent.address).toBe('billing@other.test');
    expect(await create({ localpart: 'BILLING', domain: 'other.test' })).toMatchObject({
      status: 409,
      body: { error: 'address_exists' },
    });
    expect((await inbox(agent, 'Billing@Other.Test')).status).toBe(200);
    expect((await admin.post('/v1/identities/BILLING%40other.test/token')).body.address).toBe(agent.address);
    expect((await admin.delete('/v1/identities/Billing@OTHER.test')).body).toEqual({ deleted: true });
  });

  test.each([
    ...['', '.a', '-a', 'a.', 'a..b', 'a+b', 'a b', 'a@b', 'é', 'a'.repeat(64)].map((localpart) => ({ localpart })),
    ...['', 'n'.repeat(101), 'two\nlines'].map((name) => ({ name })),
    { canNotifyUser: 'yes' },
    { expiresInSec: 0 },
    { scopes: 'read:messages' },
    { localPart: 'typo' },
  ])('refuses %j', async (body) => {
    expect(await create(body)).toMatchObject({ status: 400, body: { error: 'invalid_request' } });
  });

  test('names a foreign domain, an unknown scope and the catch-all account', async () => {
    expect((await create({ domain: 'example.org' })).body.error).toBe('invalid_domain');
    expect((await create({ scopes: ['admin'] })).body.error).toBe('unsupported_scope');
    expect((await create({ localpart: 'catchall', domain: 'other.test' })).body.error).toBe('address_exists');
  });

  test('of simultaneous requests for one address, one wins', async () => {
    const answers = await Promise.all(Array.from({ length: 8 }, () => create({ localpart: 'contested' })));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, ...Array(7).fill(409)]);
  });
});

test('the list is whole or paged, oldest first, and shows no token', async () => {
  for (const localpart of ['page-c', 'page-a', 'page-b']) await create({ localpart, canNotifyUser: true });
  const whole = await listed('PAGE-');
  expect(whole).toEqual(
    ['c', 'a', 'b'].map((letter) => ({
      address: `page-${letter}@agents.test`,
      createdAt: expect.any(String),
      canNotifyUser: true,
      pushContentTier: 1,
    })),
  );
  const first = (await admin.get('/v1/identities?q=page-&limit=2')).body;
  const second = (await admin.get(`/v1/identities?q=page-&limit=2&cursor=${first.nextCursor}`)).body;
  expect([...first.identities, ...second.identities]).toEqual(whole);
  expect(second.nextCursor).toBeNull();
});

test('only an admin manages identities', async () => {
  const agent = await postern.createIdentity();
  const own = `/v1/identities/${agent.address}`;
  for (const [method, path] of [
    ['POST', '/v1/identities'],
    ['GET', '/v1/identities'],
    ['POST', `${own}/token`],
    ['PUT', `${own}/push-tier`],
    ['DELETE', own],
  ]) {
    expect(await agent.request(method, path)).toMatchObject({
      status: 403,
      body: { error: 'forbidden: admin key required' },
    });
    expect(await postern.as('oa_wrong').request(method, path)).toMatchObject({
      status: 401,
      body: { error: 'unauthorized' },
    });
  }
});

test('rotating ends the old token and keeps the mail', async () => {
  const agent = await postern.createIdentity();
  await postern.deliver({ to: agent.address, subject: 'kept', text: 'x' });
  const { body } = await admin.post(`/v1/identities/${agent.address}/token`);
  expect(body).toEqual({ address: agent.address, token: expect.stringMatching(/^oa_/) });
  expect((await inbox(agent)).status).toBe(401);
  expect((await inbox(postern.as(body.token), agent.address)).body.messages).toHaveLength(1);
  expect((await admin.post('/v1/identities/nobody@agents.test/token')).status).toBe(404);
});

test('a re-created address inherits nothing', async () => {
  const old = await postern.createIdentity({ localpart: 'phoenix', canNotifyUser: true });
  const reader = await postern.createIdentity();
  await postern.deliver({ to: old.address, subject: 'old', text: 'x' });
  await old.post('/v1/delegations', { mailbox: old.address, grantee: reader.address });
  await old.post('/v1/notify', { target: 'agent:phoenix', title: 'old', message: 'old' });
  await admin.put(`/v1/identities/${old.address}/push-tier`, { pushContentTier: 2 });
  const { messages, nextCursor } = (await inbox(old)).body;

  await admin.delete(`/v1/identities/${old.address}`);
  expect(await admin.delete(`/v1/identities/${old.address}`)).toMatchObject({ status: 404 });
  const fresh = await postern.createIdentity({ localpart: 'phoenix' });

  expect((await inbox(old)).status).toBe(401);
  expect((await inbox(fresh)).body.messages).toEqual([]);
  expect((await fresh.get(`/v1/messages/${messages[0].id}?address=${fresh.address}`)).status).toBe(404);
  expect((await inbox(fresh, `${fresh.address}&since=${nextCursor}`)).body.error).toBe('invalid_cursor');
  expect((await inbox(reader, fresh.address)).status).toBe(403);
  expect((await fresh.get('/v1/delegations')).body.delegations).toEqual([]);
  expect((await fresh.get('/v1/notify/messages?topic=self')).body.messages).toEqual([]);
  expect(await listed('phoenix')).toEqual([
    { address: old.address, createdAt: expect.any(String), pushContentTier: 1 },
  ]);
});

test('push tier 3 needs confirming and carries its warning', async () => {
  const [agent, stranger] = [await postern.createIdentity(), await postern.createIdentity()];
  const { address } = agent;
  const path = `/v1/identities/${address}/push-tier`;
  expect((await admin.put(path, { pushContentTier: 2 })).body).toEqual({ address, pushContentTier: 2 });
  expect((await admin.put(path, { pushContentTier: 4 })).body.error).toBe('invalid_request');

  const refused = await admin.put(path, { pushContentTier: 3 });
  expect(refused).toMatchObject({ status: 400, body: { error: 'confirm_risk_required' } });
  expect((await agent.get(path)).body).toEqual({ address, pushContentTier: 2 });

  const warned = { address, pushContentTier: 3, warning: refused.body.message };
  expect((await admin.put(path, { pushContentTier: 3, confirm_risk: true })).body).toEqual(warned);
  expect((await agent.get(path)).body).toEqual(warned);
  expect((await listed(address))[0].pushContentTierWarning).toMatch(/^Tier 3 includes/);
  expect((await stranger.get(path)).body.error).toBe('forbidden: token is scoped to another address');
  expect((await admin.get('/v1/identities/nobody@agents.test/push-tier')).status).toBe(404);
});

describe('a throwaway identity', () => {
  test('is gone at its time and frees its address, even with no worker', async () => {
    const agent = await postern.createIdentity({ localpart: 'brief', expiresInSec: 600 });
    const [{ createdAt, expiresAt }] = await listed('brief');
    expect(Date.parse(expiresAt) - Date.parse(createdAt)).toBe(600_000);
    await postern.deliver({ to: agent.address, text: 'x' });

    postern.clock.advance(600_000);
    expect((await inbox(agent)).status).toBe(401);
    expect(await listed('brief')).toEqual([]);
    expect((await inbox(await postern.createIdentity({ localpart: 'brief' }))).body.messages).toEqual([]);
  });

  test('is removed by the worker', async () => {
    await postern.another({ roles: ['worker'] });
    const { address } = await postern.createIdentity({ expiresInSec: 600 });
    postern.clock.advance(600_000);
    await expect
      .poll(async () => (await postern.ctx.sql`select from identities where address = ${address}`).count)
      .toBe(0);
  });
});

describe('Idempotency-Key', () => {
  test('replays the first answer, whatever the order of the fields, and stores no readable token', async () => {
    const first = await create({ name: 'once', canNotifyUser: true }, 'k1');
    const again = await create({ canNotifyUser: true, name: 'once' }, 'k1');
    expect(first.headers.get('idempotent-replayed')).toBeNull();
    expect(again.headers.get('idempotent-replayed')).toBe('true');
    expect(again).toMatchObject({ status: 201, body: first.body });
    expect(await listed('once')).toHaveLength(1);
    const stored = await postern.ctx.sql`select encode(sealed_answer, 'escape') from idempotency_keys`;
    expect(JSON.stringify(stored)).not.toContain(first.body.token);
  });

  test('refuses another body or another operation under the same key', async () => {
    const { body } = await create({}, 'k2');
    const reused = { status: 422, body: { error: 'idempotency_key_reused' } };
    expect(await create({ name: 'other' }, 'k2')).toMatchObject(reused);
    const headers = { 'Idempotency-Key': 'k2' };
    expect(await admin.post(`/v1/identities/${body.address}/token`, {}, { headers })).toMatchObject(reused);
  });

  test('makes one identity of simultaneous tries', async () => {
    const answers = await Promise.all(Array.from({ length: 8 }, () => create({ name: 'racing' }, 'k3')));
    const [{ address }, second] = await listed('racing');
    expect(second).toBeUndefined();
    for (const { body } of answers) expect([address, 'idempotency_in_flight']).toContain(body.address ?? body.error);
  });

  test('is not spent by a failure, belongs to one caller, and lasts a day', async () => {
    expect((await create({ domain: 'example.org' }, 'k4')).status).toBe(400);
    const first = await create({}, 'k4');
    expect(first.status).toBe(201);
    const parent = await postern.createIdentity({ scopes: ['identities:create'] });
    const child = await parent.post('/v1/identities', {}, { headers: { 'Idempotency-Key': 'k4' } });
    expect(child.body.parentIdentity).toBe(parent.address);
    postern.clock.advance(DAY);
    expect(await create({ name: 'later' }, 'k4')).toMatchObject({ status: 201, body: { name: 'later' } });
  });

  test('rotates once for a retried rotation', async () => {
    const { address } = await postern.createIdentity();
    const rotate = () => admin.post(`/v1/identities/${address}/token`, {}, { headers: { 'Idempotency-Key': 'k5' } });
    const { token } = (await rotate()).body;
    expect((await rotate()).body.token).toBe(token);
    expect((await inbox(postern.as(token), address)).status).toBe(200);
  });

  test.each(['k'.repeat(129), 'clé'])('must be short printable ASCII', async (key) => {
    expect((await create({}, key)).body.error).toBe('invalid_request');
  });
});
