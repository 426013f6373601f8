import { HOUR } from '@postern/core/platform/clock';
import { oauthFlow, REDIRECT_URI, returned } from '@postern/testing/oauth';
import { startPostern, type TestPostern } from '@postern/testing/postern';
import { type Receiver, startReceiver } from '@postern/testing/receiver';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';

let postern: TestPostern;
let site: Receiver;
let flow: Awaited<ReturnType<typeof oauthFlow>>;
beforeAll(async () => {
  const env = { OAUTH_RATE_PER_MIN: '0', UI_SIGN_IN_RATE_PER_MIN: '0', ALLOW_PRIVATE_FETCH: 'true' };
  [postern, site] = await Promise.all([startPostern({ roles: ['api'], env }), startReceiver()]);
});
beforeEach(async () => {
  flow = await oauthFlow(postern, { redirect_uris: [REDIRECT_URI, 'http://127.0.0.1/cb?app=1'] });
});
afterAll(() => Promise.all([postern.stop(), site.close()]));

test('the metadata names the configured origin, or the loopback name that the client used', async () => {
  const resource = await postern.as().get('/.well-known/oauth-protected-resource');
  expect(resource.body).toMatchObject({ resource: `${postern.url}/mcp`, authorization_servers: [postern.url] });
  expect(resource.headers.get('access-control-allow-origin')).toBe('*');
  expect((await postern.as().get('/.well-known/oauth-protected-resource/mcp')).body).toEqual(resource.body);

  const byName = postern.url.replace('127.0.0.1', 'localhost');
  const path = '/.well-known/oauth-authorization-server';
  expect(await (await fetch(byName + path)).json()).toMatchObject({ issuer: byName });
  const edge = await postern.another({ env: { MCP_PUBLIC_URL: 'https://mail.example/' } });
  expect((await edge.as().get(path)).body).toMatchObject({
    issuer: 'https://mail.example',
    authorization_endpoint: 'https://mail.example/authorize',
    code_challenge_methods_supported: ['S256'],
    authorization_response_iss_parameter_supported: true,
    client_id_metadata_document_supported: true,
  });
});

test('/authorize leads to a page that shows a stranger or an identity only the sign-in form', async () => {
  const query = flow.query({ client_id: `${site.url}/never.json` });
  const entry = await postern.as().get(`/authorize?${query}`);
  expect([entry.status, entry.headers.get('location')]).toEqual([302, `/ui/oauth/authorize?${query}`]);
  expect((await postern.as().get(`/ui/oauth/authorize?${query}`)).body).toContain('name="token"');

  const session = await postern.as().post('/ui/api/session', { token: (await postern.createIdentity()).token });
  const headers = { Cookie: session.headers.get('set-cookie')?.split(';')[0] ?? '' };
  expect((await postern.as().get(`/ui/oauth/authorize?${query}`, { headers })).status).toBe(403);
  expect((await postern.admin.get(`/ui/oauth/authorize?${query}`)).body).not.toContain('ticket');
  expect(site.requests).toEqual([]);
});

test.each([
  { client_id: 'client_unknown' },
  { redirect_uri: `${REDIRECT_URI}/more` },
  { redirect_uri: 'https://client.example:8443/callback' },
  { redirect_uri: 'http://127.0.0.1:1@elsewhere.example/cb?app=1' },
  { redirect_uri: undefined },
])('%j is an error page, never a redirect', async (changes) => {
  const page = await flow.open(changes);
  expect([page.status, page.headers.get('location')]).toEqual([400, null]);
});

test.each([
  [{ code_challenge_method: 'plain' }, 'invalid_request'],
  [{ code_challenge: undefined }, 'invalid_request'],
  [{ response_type: 'token' }, 'unsupported_response_type'],
  [{ resource: undefined }, 'invalid_target'],
  [{ resource: 'https://elsewhere.example/mcp' }, 'invalid_target'],
])('%j goes back to a client on this computer as %s', async (changes, error) => {
  const answer = await flow.open({ ...changes, redirect_uri: 'http://127.0.0.1/cb?app=1' });
  expect(returned(answer)).toMatchObject({ error, state: 'a b&c', iss: postern.url });
});

test('an error goes to a site by itself only once the owner has approved that client there', async () => {
  const unseen = 'https://unseen.example/callback';
  const own = await oauthFlow(postern, { redirect_uris: [REDIRECT_URI, unseen] });
  const faulty = { response_type: 'token' };
  const page = await own.open(faulty);
  expect([page.status, page.headers.get('location')]).toEqual([400, null]);
  const link = new URL(/<a href="(.*?)"/.exec(page.body)[1].replaceAll('&amp;', '&'));
  expect(link.origin + link.pathname).toBe(REDIRECT_URI);
  const fields = Object.fromEntries(link.searchParams);
  expect(fields).toMatchObject({ error: 'unsupported_response_type', state: 'a b&c', iss: postern.url });

  await own.tokens();
  expect(returned(await own.open(faulty))).toEqual(fields);
  expect((await own.open({ ...faulty, redirect_uri: unseen })).status).toBe(400);
  expect((await flow.open(faulty)).status).toBe(400);
});

test('a loopback redirect may use any port and keeps its query; a denial creates nothing', async () => {
  const page = await flow.open({ redirect_uri: 'http://127.0.0.1:49152/cb?app=1' });
  expect(page.body).toContain('Any program on this computer');
  const denied = await flow.submit(page, { decision: 'deny', localpart: 'denied' });
  expect(returned(denied)).toEqual({ app: '1', error: 'access_denied', state: 'a b&c', iss: postern.url });
  expect((await postern.admin.get('/v1/identities/denied@agents.test/push-tier')).status).toBe(404);
});

test('a bad choice of identity shows the form again', async () => {
  await postern.createIdentity({ localpart: 'taken' });
  let page = await flow.open();
  for (const choice of [{ localpart: 'Taken' }, { localpart: 'a b' }, { address: 'nobody@agents.test' }]) {
    page = await flow.submit(page, { decision: 'approve', ...choice });
    expect([page.status, page.body.includes('role="alert"')]).toEqual([400, true]);
  }
  expect(returned(await flow.submit(page, { decision: 'approve', localpart: 'free' })).code).toBeDefined();
});

test('the form holds only for its own session, for a while', async () => {
  const page = await flow.open();
  expect((await (await oauthFlow(postern)).submit(page, { decision: 'approve' })).status).toBe(403);
  expect((await flow.submit(page, { decision: 'approve', ticket: undefined })).status).toBe(403);
  await postern.clock.advance(HOUR);
  expect((await flow.submit(page, { decision: 'approve' })).status).toBe(400);
});

describe('dynamic registration', () => {
  const register = (metadata: object, server = postern) => server.as().post('/oauth/register', metadata);

  test.each([
    'javascript:alert(1)',
    'data:text/html,x',
    'http://client.example/',
    `${REDIRECT_URI}#x`,
    '/cb',
    'a.b:\n',
  ])('refuses the redirect %j', async (uri) =>
    expect((await register({ redirect_uris: [uri] })).body.error).toBe('invalid_redirect_uri'),
  );

  test('makes every client public, and takes native apps', async () => {
    const redirect_uris = ['cursor://anysphere.cursor-mcp/oauth/callback', 'com.example.app:/cb'];
    const answer = await register({ redirect_uris, token_endpoint_auth_method: 'client_secret_post', extra: 1 });
    expect(answer).toMatchObject({ status: 201, body: { redirect_uris, token_endpoint_auth_method: 'none' } });
    expect((await register({})).body.error).toBe('invalid_client_metadata');
  });

  test('is bounded in number without dropping a client in use, and in rate', async () => {
    const { sql } = postern.ctx;
    await flow.tokens();
    await sql`
      insert into oauth_clients (id, name, redirect_uris, expires_at)
      select n, '', '{}', ${postern.clock.now()} from generate_series(1, 1000) n`;
    const limited = await postern.another({ env: { OAUTH_RATE_PER_MIN: '1' } });
    expect((await register({ redirect_uris: [REDIRECT_URI] }, limited)).status).toBe(201);
    expect((await register({ redirect_uris: [REDIRECT_URI] }, limited)).status).toBe(429);
    expect(await sql`select from oauth_clients where not used`).toHaveLength(1000);
    expect((await flow.open()).status).toBe(200);
  });
});

describe('client ID metadata documents', () => {
  function publish(changes: object, status = 200) {
    const client_id = `${site.url}/client.json`;
    const document = { client_id, client_name: 'Published', redirect_uris: [REDIRECT_URI], ...changes };
    site.answer((_, response) => void response.writeHead(status, { Location: '/moved' }).end(JSON.stringify(document)));
    return { client_id };
  }

  test('a client that prefers a key but can do without is accepted', async () => {
    const methods = { token_endpoint_auth_method: 'private_key_jwt', token_endpoint_auth_methods_supported: ['none'] };
    expect((await flow.open(publish(methods))).body).toContain('<bdi>Published</bdi>');
  });

  test.each([
    [{ client_id: 'https://client.example/client.json' }, 200, 'names another client_id'],
    [{ client_secret: 'x' }, 200, 'must not be published'],
    [{ token_endpoint_auth_method: 'private_key_jwt' }, 200, 'authentication method none'],
    [{ redirect_uris: ['https://client.example/other'] }, 200, 'redirect_uri'],
    [{ padding: 'x'.repeat(20_000) }, 200, 'larger than'],
    [{}, 302, 'status 302'],
  ])('refusal %#', async (changes, status, reason) => {
    expect(await flow.open(publish(changes, status))).toMatchObject({
      status: 400,
      body: expect.stringContaining(reason),
    });
  });

  test.each([{ ALLOW_PRIVATE_FETCH: 'false' }, { OAE_PUBLIC_EDGE: 'true' }])(
    '%j fetches nothing private',
    async (env) => {
      const guarded = await oauthFlow(await postern.another({ env }));
      const before = site.connections + site.requests.length;
      expect((await guarded.open(publish({}))).body).toContain('does not fetch');
      expect(site.connections + site.requests.length).toBe(before);
    },
  );
});
