import { oauthFlow } from '@postern/testing/oauth';
import { startPostern, type TestIdentity, type TestPostern } from '@postern/testing/postern';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { countOpenWaits } from '../operations/waiting.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../platform/clock.ts';
import { expireOAuth } from './grants.ts';

let postern: TestPostern;
let flow: Awaited<ReturnType<typeof oauthFlow>>;
let agent: TestIdentity;
beforeAll(async () => {
  postern = await startPostern({ roles: ['api'], env: { OAUTH_RATE_PER_MIN: '0', UI_SIGN_IN_RATE_PER_MIN: '0' } });
});
beforeEach(async () => {
  flow = await oauthFlow(postern, { client_name: 'Notebook' });
  agent = await postern.createIdentity();
});
afterAll(() => postern.stop());

const statusWith = async (token: string, server = postern) =>
  (await server.as(token).get(`/v1/messages?address=${agent.address}`)).status;

test('a code gives tokens for one identity, for an hour, stored only as hashes', async () => {
  const { body, headers } = await flow.redeem(await flow.code(agent.address));
  expect(body).toMatchObject({ token_type: 'Bearer', expires_in: 3600, scope: 'mcp' });
  expect(headers.get('cache-control')).toBe('no-store');
  expect(await statusWith(body.access_token)).toBe(200);
  expect(await statusWith(body.refresh_token)).toBe(401);
  expect((await postern.as(body.access_token).get('/v1/identities')).status).toBe(403);
  expect((await postern.as().post('/ui/api/session', { token: body.access_token })).status).toBe(401);
  expect(JSON.stringify(await postern.ctx.sql`select * from oauth_tokens`)).not.toContain(body.access_token.slice(4));

  const audit = await postern.admin.get(`/v1/audit/events?address=${agent.address}&event=oauth.token.code`);
  expect(audit.body.events).toMatchObject([{ outcome: 'ok', clientId: flow.clientId }]);
  await postern.clock.advance(HOUR);
  expect(await statusWith(body.access_token)).toBe(401);
});

test('a replayed code revokes what it gave', async () => {
  const code = await flow.code(agent.address);
  const { body } = await flow.redeem(code);
  expect((await flow.redeem(code)).body.error).toBe('invalid_grant');
  expect(await statusWith(body.access_token)).toBe(401);
  expect((await flow.refresh(body.refresh_token)).body.error).toBe('invalid_grant');
});

test('of racing redemptions, one gets tokens', async () => {
  const code = await flow.code(agent.address);
  const answers = await Promise.all([1, 2, 3, 4].map(() => flow.redeem(code)));
  expect(answers.map((answer) => answer.status).sort()).toEqual([200, 400, 400, 400]);
});

test.each([
  [{ code_verifier: 'v'.repeat(43) }, 'invalid_grant'],
  [{ code_verifier: undefined }, 'invalid_request'],
  [{ redirect_uri: 'https://client.example/other' }, 'invalid_grant'],
  [{ client_id: 'client_other' }, 'invalid_grant'],
  [{ client_id: 'a\0b' }, 'invalid_request'],
  [{ resource: 'https://elsewhere.example/mcp' }, 'invalid_target'],
  [{ resource: 'not a url' }, 'invalid_target'],
  [{ resource: undefined }, 'invalid_request'],
  [{ grant_type: 'password' }, 'unsupported_grant_type'],
])('redeeming with %j is %s, and costs the real client nothing', async (changes, error) => {
  const code = await flow.code(agent.address);
  expect(await flow.redeem(code, changes)).toMatchObject({ status: 400, body: { error } });
  expect((await flow.redeem(code)).status).toBe(200);
});

test('a code expires, and is no other kind of token', async () => {
  const code = await flow.code(agent.address);
  expect((await flow.refresh(code)).body.error).toBe('invalid_grant');
  expect(await statusWith(code)).toBe(401);
  await postern.clock.advance(5 * MINUTE);
  expect((await flow.redeem(code)).body.error).toBe('invalid_grant');
});

test('racing refreshes get one successor; reuse after a minute ends the grant', async () => {
  const first = await flow.tokens(agent.address);
  const [a, b] = await Promise.all([flow.refresh(first.refresh_token), flow.refresh(first.refresh_token)]);
  expect(a.body.refresh_token).not.toBe(first.refresh_token);
  expect([b.body.access_token, b.body.refresh_token]).toEqual([a.body.access_token, a.body.refresh_token]);
  await postern.clock.advance(30 * SECOND);
  expect((await flow.refresh(first.refresh_token)).body.refresh_token).toBe(a.body.refresh_token);
  expect(await statusWith(a.body.access_token)).toBe(200);

  await postern.clock.advance(31 * SECOND);
  expect((await flow.refresh(first.refresh_token)).body.error).toBe('invalid_grant');
  expect(await statusWith(a.body.access_token)).toBe(401);
  expect((await flow.refresh(a.body.refresh_token)).status).toBe(400);
});

test('revoking needs the bound client, and a refresh token takes its descendants along', async () => {
  const revoke = (token: string, client_id?: string) => flow.postForm('/oauth/revoke', { token, client_id });
  const first = await flow.tokens(agent.address);
  const { body: second } = await flow.refresh(first.refresh_token);
  for (const client of ['client_other', undefined]) expect((await revoke(first.access_token, client)).status).toBe(200);
  expect(await statusWith(first.access_token)).toBe(200);

  await revoke(first.access_token, flow.clientId);
  expect([await statusWith(first.access_token), await statusWith(second.access_token)]).toEqual([401, 200]);
  await revoke(first.refresh_token, flow.clientId);
  expect(await statusWith(second.access_token)).toBe(401);
  expect((await flow.refresh(second.refresh_token)).status).toBe(400);
});

test('revoking a grant ends its open wait and leaves the identity its own token', async () => {
  const [revoked, kept] = [await flow.tokens(agent.address), await flow.tokens(agent.address)];
  const list = `/v1/oauth/grants?address=${agent.address}&limit=1`;
  const { nextCursor } = (await postern.admin.get(list)).body;
  const { grants } = (await postern.admin.get(`${list}&cursor=${nextCursor}`)).body;
  expect(grants).toMatchObject([{ address: agent.address, clientName: 'Notebook' }]);

  const wait = postern.as(revoked.access_token).post('/v1/messages/wait', { address: agent.address });
  await expect.poll(() => countOpenWaits(postern.ctx)).toBe(1);
  await postern.admin.delete(`/v1/oauth/grants/${grants[0].id}`);
  expect((await wait).status).toBe(401);
  expect([await statusWith(kept.access_token), await statusWith(agent.token)]).toEqual([200, 200]);
  expect((await postern.admin.delete(`/v1/oauth/grants/${grants[0].id}`)).status).toBe(404);
});

test("tokens follow their identity's scopes and die with it", async () => {
  const { access_token, refresh_token } = await flow.tokens(agent.address);
  await postern.admin.post(`/v1/identities/${agent.address}/token`, { scopes: [] });
  expect(await statusWith(access_token)).toBe(403);
  await postern.admin.delete(`/v1/identities/${agent.address}`);
  await postern.createIdentity({ localpart: agent.address.split('@')[0] });
  expect(await statusWith(access_token)).toBe(401);
  expect((await flow.refresh(refresh_token)).status).toBe(400);
});

test('a token holds on every process of its server, and under no other URL', async () => {
  const { access_token } = await flow.tokens(agent.address);
  expect(await statusWith(access_token, await postern.another())).toBe(200);
  const moved = await postern.another({ env: { MCP_PUBLIC_URL: 'https://elsewhere.example' } });
  expect(await statusWith(access_token, moved)).toBe(401);
});

test('unused clients go after a day, idle grants after 30 and idle clients after 90', async () => {
  const unused = await oauthFlow(postern);
  const { refresh_token } = await flow.tokens(agent.address);
  async function clientsAfter(ms: number) {
    await postern.clock.advance(ms);
    await expireOAuth.run(postern.ctx, new AbortController().signal);
    const ids = [flow.clientId, unused.clientId];
    return (await postern.ctx.sql`select id from oauth_clients where id = any(${ids})`).map((row) => row.id);
  }
  expect(await clientsAfter(DAY)).toEqual([flow.clientId]);
  expect(await clientsAfter(29 * DAY)).toEqual([flow.clientId]);
  expect((await flow.refresh(refresh_token)).status).toBe(400);
  expect(await postern.ctx.sql`select from oauth_tokens`).toHaveLength(0);
  expect(await clientsAfter(60 * DAY)).toEqual([]);
});
