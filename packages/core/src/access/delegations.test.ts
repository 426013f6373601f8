import { startPostern } from '@postern/testing/postern';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { countOpenWaits } from '../operations/waiting.ts';
import { purgeRevokedDelegations } from './revoke.ts';

const OTHER_ADDRESS = { status: 403, body: { error: 'forbidden: token is scoped to another address' } };

let postern;
let second;
let stranger;
beforeAll(async () => {
  postern = await startPostern({ roles: ['api', 'watcher'] });
  second = await postern.another({ roles: ['api'] });
  stranger = await postern.createIdentity();
});
afterAll(() => postern.stop());

const inbox = (client, { address }) => client.get(`/v1/messages?address=${address}`);
const grant = (by, owner, grantee, more = {}) =>
  by.post('/v1/delegations', { mailbox: owner.address, grantee: grantee.address, ...more });
async function delegated() {
  const [owner, grantee] = [await postern.createIdentity(), await postern.createIdentity()];
  const { body } = await grant(owner, owner, grantee);
  return { owner, grantee, delegation: body, path: `/v1/delegations/${body.id}` };
}

test('a delegate lists, reads and waits, and does nothing else', async () => {
  const { owner, grantee, delegation } = await delegated();
  const { address } = owner;
  expect(delegation).toEqual({
    id: expect.stringMatching(/^delg_/),
    mailbox: address,
    grantee: grantee.address,
    scopes: ['read:messages'],
    createdAt: expect.any(String),
    createdBy: address,
    revokedAt: null,
    revokedBy: null,
  });
  await postern.deliver({ to: address, subject: 'shared', text: 'x' });
  const [{ id }] = (await inbox(grantee, owner)).body.messages;
  expect((await grantee.get(`/v1/messages/${id}?address=${address}`)).body.subject).toBe('shared');
  expect((await grantee.post('/v1/messages/wait', { address })).body.id).toBe(id);
  expect((await owner.post('/v1/messages/wait', { address })).body.id).toBe(id);

  const mail = { from: address, to: address, subject: 's', text: 't' };
  expect(await grantee.post('/v1/send', mail)).toMatchObject(OTHER_ADDRESS);
  expect(await grantee.post(`/v1/messages/${id}/seen`, { address })).toMatchObject(OTHER_ADDRESS);
  expect(await grantee.get(`/v1/identities/${address}/push-tier`)).toMatchObject(OTHER_ADDRESS);
  expect(await grant(grantee, owner, stranger)).toMatchObject(OTHER_ADDRESS);
  expect(await inbox(owner, grantee)).toMatchObject(OTHER_ADDRESS);

  await grant(grantee, grantee, stranger);
  expect(await inbox(stranger, owner)).toMatchObject(OTHER_ADDRESS);
});

test("a grant does not widen the grantee's scopes", async () => {
  const [owner, sender] = [await postern.createIdentity(), await postern.createIdentity({ scopes: ['messages:send'] })];
  expect((await grant(postern.admin, owner, sender)).body.createdBy).toBe('admin');
  expect((await inbox(sender, owner)).body.error).toBe('forbidden: insufficient_scope');
});

test('simultaneous requests make one grant', async () => {
  const [owner, grantee] = [await postern.createIdentity(), await postern.createIdentity()];
  const shouted = { address: grantee.address.toUpperCase() };
  const answers = await Promise.all(
    [1, 2, 3].flatMap(() => [grant(owner, owner, grantee), grant(second.admin, owner, shouted)]),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 200, 201]);
  expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
});

test('a grant that makes no sense is refused', async () => {
  const owner = await postern.createIdentity();
  const nobody = { address: 'nobody@agents.test' };
  expect((await grant(owner, owner, nobody)).status).toBe(404);
  expect((await grant(postern.admin, nobody, owner)).status).toBe(404);
  expect(await grant(owner, nobody, owner)).toMatchObject(OTHER_ADDRESS);
  expect((await grant(owner, owner, owner)).body.error).toBe('invalid_request');
  expect((await grant(owner, owner, stranger, { scopes: [] })).body.error).toBe('invalid_request');
  expect((await grant(owner, owner, stranger, { scopes: ['messages:send'] })).body.error).toBe('unsupported_scope');
  expect((await owner.get('/v1/delegations')).body).toEqual({ delegations: [] });
});

test('only its two sides and admins see a grant', async () => {
  const { owner, grantee, delegation, path } = await delegated();
  for (const client of [owner, grantee, postern.admin]) {
    expect((await client.get(path)).body).toEqual(delegation);
    for (const query of [`mailbox=${owner.address}&grantee=`, `grantee=${grantee.address}`]) {
      expect((await client.get(`/v1/delegations?${query}`)).body).toEqual({ delegations: [delegation] });
    }
  }
  expect(await stranger.get(path)).toMatchObject(OTHER_ADDRESS);
  expect(await stranger.get(`/v1/delegations?mailbox=${owner.address}`)).toMatchObject(OTHER_ADDRESS);
  expect((await stranger.get(`/v1/delegations?grantee=${grantee.address}`)).body.delegations).toEqual([]);
  expect((await owner.get('/v1/delegations/delg_unknown')).status).toBe(404);
});

test('the owner revokes, once, and can grant anew', async () => {
  const { owner, grantee, delegation, path } = await delegated();
  expect(await stranger.delete(path)).toMatchObject(OTHER_ADDRESS);
  expect(await grantee.delete(path)).toMatchObject(OTHER_ADDRESS);
  const { body } = await owner.delete(path);
  expect(body).toMatchObject({ id: delegation.id, revokedBy: owner.address, revokedAt: expect.any(String) });
  expect((await postern.admin.delete(path)).body).toEqual(body);
  expect(await inbox(grantee, owner)).toMatchObject(OTHER_ADDRESS);

  expect((await grant(owner, owner, grantee)).status).toBe(201);
  await purgeRevokedDelegations(postern.ctx, new Date('2999-01-01'), 1000);
  expect((await owner.get(path)).status).toBe(404);
  expect((await inbox(grantee, owner)).status).toBe(200);
});

test.each([
  ['revocation', 403, ({ path }) => postern.admin.delete(path)],
  ["the grantee's rotation", 401, ({ grantee }) => postern.admin.post(`/v1/identities/${grantee.address}/token`)],
  ["the grantee's deletion", 401, ({ grantee }) => postern.admin.delete(`/v1/identities/${grantee.address}`)],
  ["the owner's deletion", 403, ({ owner }) => postern.admin.delete(`/v1/identities/${owner.address}`)],
])('%s ends the grant, and a wait on another server', async (_name, status, end) => {
  const made = await delegated();
  const { address } = made.owner;
  const waiting = second.as(made.grantee.token).post('/v1/messages/wait', { address, timeoutSec: 60 });
  await expect.poll(() => countOpenWaits(second.ctx)).toBe(1);
  await end(made);
  await expect.poll(() => countOpenWaits(second.ctx)).toBe(0);
  expect((await waiting).status).toBe(status);
  const { delegations } = (await postern.admin.get(`/v1/delegations?mailbox=${address}`)).body;
  expect(delegations.filter(({ revokedAt }) => !revokedAt)).toEqual([]);
});

test("the owner's rotation leaves the grant", async () => {
  const { owner, grantee } = await delegated();
  await postern.admin.post(`/v1/identities/${owner.address}/token`);
  expect((await inbox(grantee, owner)).status).toBe(200);
});
