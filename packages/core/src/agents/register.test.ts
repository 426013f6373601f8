import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { startPostern } from '@postern/testing/postern';
import { misbehave, startReceiver } from '@postern/testing/receiver';
import { agentEnv, createAgent, manifestFor, register } from '@postern/testing/transfers';
import { afterAll, expect, test } from 'vitest';

const host = await startReceiver();
const postern = await startPostern({ roles: ['api'], env: agentEnv(host) });
afterAll(() => Promise.all([postern.stop(), host.close()]));

async function newcomer() {
  const identity = await postern.createIdentity();
  const { did } = (await identity.get('/v1/me')).body;
  const profile = () => postern.as().get(`/v1/agents/u/${did.slice(-36)}`);
  return { ...identity, did, profile, publish: (manifest) => register(identity, host, randomUUID(), manifest) };
}

const jwk = (type, options, half = 'publicKey') => generateKeyPairSync(type, options)[half].export({ format: 'jwk' });

test('the secret is shown once and kept; the key is refreshed; unregistering ends it all', async () => {
  const me = await newcomer();
  expect((await me.get('/v1/me')).body).toEqual({ address: me.address, did: me.did, agent: null });
  expect(me.did).toMatch(/^agent:agents\.test\/u\/[0-9a-f-]{36}$/);
  expect((await me.profile()).status).toBe(404);

  const first = await me.publish({ ...manifestFor(me.did), name: 'Ada', capabilities: ['files'] });
  expect(first.status).toBe(201);
  const secret = first.body.webhook_secret;
  expect(secret.length).toBeGreaterThan(31);

  const manifest = { ...manifestFor(me.did), schema_version: 1, name: 'Ada II', capabilities: { files: true } };
  const again = await me.publish(manifest);
  expect(again).toMatchObject({ status: 200, body: { registered_at: first.body.registered_at } });
  const { schema_version, ...profile } = manifest;
  expect((await me.profile()).body).toEqual(profile);

  const [{ dump }] = await postern.ctx.sql`
    select concat((select json_agg(a) from agents a), (select json_agg(e) from endpoints e)) as dump`;
  const shown = [again, await me.get('/v1/me'), await postern.admin.get('/v1/agents')].map(({ body }) => body);
  for (const form of [secret.slice(-24), Buffer.from(secret).toString('hex')]) {
    expect(dump + JSON.stringify(shown)).not.toContain(form);
  }

  expect((await me.delete('/v1/me/agent')).status).toBe(200);
  const afterwards = [me.profile(), me.delete('/v1/me/agent'), me.post('/v1/me/agent/secret')];
  expect((await Promise.all(afterwards)).map(({ status }) => status)).toEqual([404, 404, 404]);
  expect((await me.publish(manifest)).body.webhook_secret).not.toBe(secret);
});

test('of simultaneous first registrations, one gets a secret', async () => {
  const me = await newcomer();
  const answers = await Promise.all([1, 2, 3, 4].map(() => me.publish(manifestFor(me.did))));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 201]);
});

test('a bad manifest names its field and changes nothing', async () => {
  const [me, other] = [await newcomer(), await newcomer()];
  const good = manifestFor(me.did);
  await me.publish(`\uFEFF${JSON.stringify({ ...good, schema_version: '1.0', did: me.did.toUpperCase(), name: 7 })}`);
  const before = (await me.get('/v1/me')).body;
  expect(before.agent).toMatchObject({ did: me.did, name: null, capabilities: [] });

  const cases = [
    ['schema_version', { schema_version: '2' }],
    ['schema_version', { schema_version: undefined }],
    ['did', { did: other.did }],
    ['did', { did: 'did:web:example.org', also_known_as: [me.did] }],
    ['did', { did: 'did:web:127.0.0.1%3A1', also_known_as: [me.did] }],
    ['also_known_as', { did: `did:web:127.0.0.1%3A${host.port}`, also_known_as: [other.did] }],
    ['signing_key_jwk', { signing_key_jwk: undefined }],
    ['signing_key_jwk', { signing_key_jwk: jwk('ed25519', {}, 'privateKey') }],
    ['signing_key_jwk', { signing_key_jwk: { kty: 'oct', k: 'c2VjcmV0' } }],
    ['signing_key_jwk', { signing_key_jwk: jwk('x25519') }],
    ['signing_key_jwk', { signing_key_jwk: jwk('rsa', { modulusLength: 1024 }) }],
    ['signing_key_jwk', { signing_key_jwk: { ...jwk('ec', { namedCurve: 'P-256' }), y: good.signing_key_jwk.x } }],
    ['name', { name: 'a\0b' }],
    ['agent_url', { padding: 'x'.repeat(65_536) }],
    ['agent_url', '<html>'],
    ['deep', `{"deep": ${'['.repeat(20_000)}${']'.repeat(20_000)}}`],
  ];
  for (const [field, change] of cases) {
    const { status, body } = await me.publish(typeof change === 'string' ? change : { ...good, ...change });
    expect([status, body.error, body.details[0].path]).toEqual([400, 'invalid_manifest', [field]]);
  }
  for (const behaviour of [404, 302, misbehave.endless, misbehave.reset]) {
    host.answer(behaviour, '/broken');
    const answer = await me.post('/v1/me/agent', { agent_url: `${host.url}/broken`, agent_inbox_url: host.url });
    expect(answer.body).toMatchObject({ error: 'invalid_manifest', details: [{ path: ['agent_url'] }] });
  }
  expect((await me.get('/v1/me')).body).toEqual(before);
});

test('a did:web has one owner, however it is spelled', async () => {
  const [me, other] = [await newcomer(), await newcomer()];
  const did = `did:web:127.0.0.1%3A${host.port}:ada`;
  expect((await me.publish({ ...manifestFor(did), also_known_as: [me.did] })).status).toBe(201);
  expect((await me.profile()).body.did).toBe(did);
  const rival = await other.publish({ ...manifestFor(did.toLowerCase()), also_known_as: [other.did] });
  expect(rival).toMatchObject({ status: 409, body: { error: 'did_taken' } });
  expect((await other.get('/v1/me')).body.agent).toBeNull();
});

test('both URLs follow the webhook rules, and nothing is fetched from a refused one', async () => {
  const { token } = await newcomer();
  const fetched = host.requests.length;
  const attempt = async (server, urls) =>
    (await server.as(token).post('/v1/me/agent', { agent_url: host.url, agent_inbox_url: host.url, ...urls })).body;
  expect(await attempt(postern, { agent_inbox_url: `${host.url}/?a` })).toEqual({
    error: 'invalid_webhook_url',
    details: 'query_string_forbidden',
    field: 'agent_inbox_url',
  });
  for (const env of [{ ALLOW_PRIVATE_FETCH: '', WEBHOOK_ALLOW_PRIVATE_TARGETS: 'true' }, { OAE_PUBLIC_EDGE: 'true' }]) {
    const strict = await postern.another({ env, network: { resolve: async () => ['127.0.0.1'] } });
    expect(await attempt(strict, {})).toMatchObject({ details: 'http_requires_private_targets' });
    const named = await attempt(strict, { agent_url: `https://inside.test:${host.port}/` });
    expect(named).toEqual({ error: 'webhook_target_forbidden', field: 'agent_url' });
  }
  expect(host.requests).toHaveLength(fetched);
});

test('admins page through agents and have no self', async () => {
  const agents = [await createAgent(postern, host), await createAgent(postern, host)];
  const seen = [];
  for (let cursor = ''; cursor !== null; ) {
    const { body } = await postern.admin.get(`/v1/agents?limit=1&cursor=${cursor}`);
    seen.push(...body.agents.map((agent) => agent.did));
    cursor = body.next_cursor;
  }
  expect(seen.slice(-2)).toEqual(agents.map((agent) => agent.did));
  expect([(await agents[0].get('/v1/agents')).status, (await postern.admin.get('/v1/me')).status]).toEqual([403, 403]);
});

test('look-ups are rate-limited', async () => {
  postern.clock.advance(61_000);
  const visitor = (await postern.another({ env: { TRANSFER_PUBLIC_RATE_PER_MIN: '2' } })).as();
  const statuses = [];
  for (const uuid of ['nonsense', randomUUID(), randomUUID()])
    statuses.push((await visitor.get(`/v1/agents/u/${uuid}`)).status);
  expect(statuses).toEqual([404, 404, 429]);
});
