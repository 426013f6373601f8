import { connect } from 'node:net';
import { startWebhookRig } from '@postern/testing/webhooks';
import { afterAll, expect, test } from 'vitest';
import { webhookOperations } from './operations.ts';

const rig = await startWebhookRig({
  // Names are public, and no request for them leaves loopback.
  network: { resolve: async () => ['93.184.216.34'], dial: () => connect(rig.receiver.port, '127.0.0.1') },
});
afterAll(() => rig.stop());

const OTHER = 'forbidden: token is scoped to another address';
const ADMIN = 'forbidden: admin key required';
const PREVIEW = 'content_scope_requires_admin';
const subscription = (address, rest = {}) => ({
  url: 'https://hooks.test/in',
  address,
  events: ['mail.received'],
  ...rest,
});
const pathOf = (operation) => operation.path.replace(/:\w+/, 'whk_none');

test('every route is 404 webhooks_disabled by default', async () => {
  const off = await rig.another({ roles: ['api'], env: { WEBHOOKS_ENABLED: '' } });
  for (const operation of webhookOperations) {
    const answer = await off.admin.request(operation.method, pathOf(operation));
    expect([answer.status, answer.body], operation.id).toEqual([404, { error: 'webhooks_disabled' }]);
  }
  await off.stop();
});

test.each([[[]], [['read:messages', 'messages:send', 'identities:create']]])(
  'scopes %j allow no route',
  async (scopes) => {
    const scoped = await rig.createIdentity({ scopes });
    for (const operation of webhookOperations) {
      const answer = await scoped.request(operation.method, pathOf(operation));
      expect([answer.status, answer.body.error], operation.id).toEqual([403, 'forbidden: insufficient_scope']);
    }
  },
);

test('an identity subscribes only itself, at metadata scope, one request at a time', async () => {
  const [me, other] = await Promise.all([rig.createIdentity(), rig.createIdentity()]);
  for (const [body, error] of [
    [subscription(other.address), OTHER],
    [subscription('nobody@agents.test'), OTHER],
    [subscription('*'), ADMIN],
    [subscription(me.address, { maxInFlight: 2 }), ADMIN],
    [subscription(me.address, { contentScope: 'preview' }), PREVIEW],
  ]) {
    expect(await me.post('/v1/webhooks', body)).toMatchObject({ status: 403, body: { error } });
  }
  const created = await me.post('/v1/webhooks', subscription(me.address.toUpperCase()));
  expect(created).toMatchObject({ status: 201, body: { address: me.address, privateTargetGranted: false } });
  await other.post('/v1/webhooks', subscription(other.address));
  expect((await me.get('/v1/webhooks')).body.webhooks).toMatchObject([{ id: created.body.id }]);
  expect((await me.get(`/v1/webhooks?address=${other.address}`)).body.error).toBe(OTHER);
  expect((await rig.admin.get(`/v1/webhooks?address=${me.address}`)).body.webhooks).toMatchObject([
    { id: created.body.id },
  ]);
  expect((await rig.admin.get('/v1/webhooks')).body.webhooks).toHaveLength(2);
  expect((await rig.admin.post('/v1/webhooks', subscription('nobody@agents.test'))).status).toBe(404);
});

// The answer to: a stranger; the owner of one an admin made; its creator at preview scope; its creator.
test.each([
  ['GET', '', undefined, [OTHER, 200, 200, 200]],
  ['POST', '', { description: 'mine' }, [OTHER, 200, 200, 200]],
  ['POST', '', { url: 'https://elsewhere.test/' }, [OTHER, 200, PREVIEW, 200]],
  ['POST', '', { contentScope: 'preview' }, [OTHER, PREVIEW, 200, PREVIEW]],
  ['POST', '', { maxInFlight: 4 }, [OTHER, ADMIN, ADMIN, ADMIN]],
  ['DELETE', '', undefined, [OTHER, ADMIN, PREVIEW, 200]],
  ['GET', '/secret', undefined, [OTHER, ADMIN, PREVIEW, 200]],
  ['POST', '/rotate', undefined, [OTHER, ADMIN, PREVIEW, 200]],
  ['POST', '/test', undefined, [OTHER, 200, 200, 200]],
  ['POST', '/disable', undefined, [OTHER, ADMIN, 200, 200]],
  ['POST', '/enable', undefined, [ADMIN, ADMIN, ADMIN, ADMIN]],
  ['GET', '/deliveries', undefined, [ADMIN, ADMIN, ADMIN, ADMIN]],
  ['POST', '/replay', { since: '2020-01-01T00:00:00Z', only: 'all' }, [ADMIN, ADMIN, ADMIN, ADMIN]],
])('who may %s /v1/webhooks/:id%s %j', async (method, suffix, body, expected) => {
  const [owner, stranger] = await Promise.all([rig.createIdentity(), rig.createIdentity()]);
  const make = async (maker) =>
    `/v1/webhooks/${(await maker.post('/v1/webhooks', subscription(owner.address))).body.id}`;
  const [admins, raised, own] = await Promise.all([rig.admin, owner, owner].map(make));
  await rig.admin.post(raised, { contentScope: 'preview' });
  const answers = [];
  for (const [caller, route] of [
    [stranger, own],
    [owner, admins],
    [owner, raised],
    [owner, own],
  ]) {
    const answer = await caller.request(method, route + suffix, body);
    answers.push(answer.status === 403 ? answer.body.error : answer.status);
  }
  expect(answers).toEqual(expected);
  expect((await rig.admin.request(method, `/v1/webhooks/whk_none${suffix}`, body)).body).toEqual({
    error: 'not_found',
  });
});

test('OAuth tokens may only read subscriptions', () => {
  const open = webhookOperations.filter(({ access, oauth }) => access !== 'admin' && oauth !== false);
  expect(open.map(({ id }) => id)).toEqual(['listWebhooks', 'getWebhook', 'listWebhookDeliveries']);
});

test('a re-created address inherits no subscription', async () => {
  const first = await rig.createIdentity({ localpart: 'again' });
  const { id } = (await first.post('/v1/webhooks', subscription(first.address))).body;
  await rig.admin.delete(`/v1/identities/${first.address}`);
  const second = await rig.createIdentity({ localpart: 'again' });
  expect((await second.get('/v1/webhooks')).body.webhooks).toEqual([]);
  expect((await second.get(`/v1/webhooks/${id}`)).status).toBe(404);
});
