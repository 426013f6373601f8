import { connect } from 'node:net';
import { makeCertificate } from '@postern/testing/certificate';
import { startReceiver } from '@postern/testing/receiver';
import { startWebhookRig } from '@postern/testing/webhooks';
import { afterAll, expect, onTestFinished, test } from 'vitest';

const PUBLIC = '93.184.216.34';
const zone = {
  'hooks.test': [PUBLIC],
  'inside.test': ['10.0.0.5'],
  'metadata.test': ['169.254.169.254'],
  'empty.test': [],
};
const dialled = [];
const certificate = await makeCertificate(['hooks.test', 'moving.test', 'flaky.test']);
const secure = await startReceiver({ tls: certificate });
const rig = await startWebhookRig({
  env: { WEBHOOK_ALLOW_PRIVATE_TARGETS: '', WEBHOOK_ALLOWED_PORTS: '' },
  network: {
    ca: certificate.cert,
    resolve: async (host) => zone[host] ?? Promise.reject(new Error('NXDOMAIN')),
    // Whatever the address, the connection stays on loopback.
    dial(addresses) {
      dialled.push(...addresses);
      return connect(secure.port, '127.0.0.1');
    },
  },
});
afterAll(() => secure.close().then(rig.stop));

const INVALID = { error: 'invalid_webhook_url' };
const FORBIDDEN = { error: 'webhook_target_forbidden' };
const owner = await rig.createIdentity();
const create = (client, url, rest = {}) =>
  client.post('/v1/webhooks', { url, address: owner.address, events: ['mail.received'], ...rest });
const existing = `/v1/webhooks/${(await create(rig.admin, 'https://hooks.test/in')).body.id}`;

test.each([
  ['', { ...INVALID, details: 'malformed_url' }],
  ['ftp://hooks.test/', { ...INVALID, details: 'unsupported_protocol' }],
  ['http://hooks.test/', { ...INVALID, details: 'http_requires_private_targets' }],
  ['https://a:b@hooks.test/', { ...INVALID, details: 'userinfo_forbidden' }],
  ['https://hooks.test/?a', { ...INVALID, details: 'query_string_forbidden' }],
  ['https://hooks.test/#a', { ...INVALID, details: 'fragment_forbidden' }],
  ['https://hooks.test:8443/', { ...INVALID, details: 'port_not_allowed' }],
  [`https://${PUBLIC}/`, { ...INVALID, details: 'ip_literal_forbidden' }],
  ['https://empty.test/', INVALID],
  ['https://unknown.test/', INVALID],
  ['https://inside.test/', FORBIDDEN],
])('%j is refused on creation and on update', async (url, body) => {
  for (const answer of [await create(rig.admin, url), await rig.admin.post(existing, { url })]) {
    expect([answer.status, answer.body]).toEqual([400, body]);
  }
  expect((await rig.admin.get(existing)).body.url).toBe('https://hooks.test/in');
});

test.each([
  { url: `https://hooks.test/${'a'.repeat(2030)}` },
  { events: [] },
  { events: ['mail.received', 'mail.received'] },
  { events: ['webhook.ping'] },
  { events: ['message.sent'] },
  { description: 'a'.repeat(1001) },
  { secret: 'only for the relay scheme' },
  { colour: 'red' },
])('a bad shape is invalid_request (%#)', async (change) => {
  for (const answer of [await create(rig.admin, 'ftp://hooks.test/', change), await rig.admin.post(existing, change)]) {
    expect(answer).toMatchObject({ status: 400, body: { error: 'invalid_request', details: expect.any(Array) } });
  }
});

test.each(['WEBHOOK_ALLOW_PRIVATE_TARGETS', 'RELAY_ALLOW_PRIVATE_WEBHOOKS'])(
  '%s admits private targets for an admin only, and never on a public edge',
  async (setting) => {
    const { admin, as, stop } = await rig.another({ roles: ['api'], env: { [setting]: '1' } });
    const edge = await rig.another({ roles: ['api'], env: { [setting]: '1', OAE_PUBLIC_EDGE: 'true' } });
    onTestFinished(() => Promise.all([stop(), edge.stop()]));
    expect((await create(as(owner.token), 'https://inside.test/')).body).toEqual(FORBIDDEN);
    expect((await create(admin, 'https://metadata.test/')).body).toEqual(FORBIDDEN);
    expect((await create(admin, 'http://hooks.test:443/')).body).toEqual(FORBIDDEN);
    expect((await create(edge.admin, 'https://inside.test/')).body).toEqual(FORBIDDEN);
    const granted = await create(admin, 'http://inside.test:443/');
    expect(granted).toMatchObject({ status: 201, body: { privateTargetGranted: true } });
    // The worker here does not have the setting, and the grant alone is not enough.
    await expect
      .poll(async () => (await admin.get(`/v1/webhooks/${granted.body.id}`)).body.disabledReason)
      .toBe('refused');
    expect(dialled).not.toContain('10.0.0.5');
  },
);

test('a host that turns private is refused at once, and a new URL recovers with nothing lost', async () => {
  zone['moving.test'] = [PUBLIC];
  const hook = await rig.subscribe({ url: 'https://moving.test/in' });
  const since = rig.clock.now();
  zone['moving.test'] = [PUBLIC, '10.0.0.5'];
  rig.clock.advance(1000);
  const ids = await hook.emit(3);
  expect(await hook.logged(3)).toMatchObject([
    { outcome: 'refused', reason: 'ssrf_refused' },
    { reason: 'webhook_disabled' },
    { reason: 'webhook_disabled' },
  ]);
  expect(await hook.read()).toMatchObject({ state: 'disabled', disabledReason: 'refused', consecutiveFailures: 0 });
  expect(dialled).not.toContain('10.0.0.5');
  ids.push(...(await hook.emit()));

  const moved = await rig.admin.post(hook.route, { url: 'https://hooks.test/recovered' });
  expect(moved.body).toMatchObject({ state: 'unverified', disabledReason: null });
  for (const only of ['failed', 'missing']) await rig.admin.post(`${hook.route}/replay`, { since, only });
  await hook.drained();
  const arrived = secure.requests.filter(({ path }) => path === '/recovered').map((request) => request.json());
  expect(arrived.map(({ id }) => id)).toEqual([expect.any(String), ...ids]);
  expect(arrived[0].type).toBe('webhook.ping');
});

test('a failed lookup is retried', async () => {
  zone['flaky.test'] = [PUBLIC];
  const hook = await rig.subscribe({ url: 'https://flaky.test/in' });
  delete zone['flaky.test'];
  rig.clock.advance(1000);
  await hook.emit();
  const [failed] = await hook.logged(1);
  expect(failed).toMatchObject({ outcome: 'retryable', reason: 'dns_error' });
  zone['flaky.test'] = [PUBLIC];
  rig.skipTo(failed.nextAttemptAt);
  await hook.drained();
  expect((await hook.read()).lastDelivery.outcome).toBe('success');
});

test('a URL reads back as it was given, and another spelling of it is no move', async () => {
  const hook = await rig.subscribe({ url: 'https://Hooks.test:443' });
  expect((await hook.read()).url).toBe('https://Hooks.test:443');
  expect((await rig.admin.post(hook.route, { url: 'https://hooks.test/' })).body.state).toBe('enabled');
  expect((await rig.admin.post(hook.route, { url: 'https://hooks.test:443/new' })).body.url).toBe(
    'https://hooks.test:443/new',
  );
});
