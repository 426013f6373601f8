import { DAY, MINUTE } from '@postern/core/platform/clock';
import { ADMIN_KEY, startPostern, type TestPostern } from '@postern/testing/postern';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';

let postern: TestPostern;
beforeAll(async () => {
  const env = {
    LIST_RATE_PER_MIN: '2',
    UI_SIGN_IN_RATE_PER_MIN: '5',
    WEBHOOKS_ENABLED: 'true',
    WEBHOOK_RATE_CREATE_PER_MIN: '1',
  };
  postern = await startPostern({ roles: ['api'], env });
});
beforeEach(() => postern.clock.advance(MINUTE));
afterAll(() => postern.stop());

async function signIn(token: string, headers = {}) {
  const answer = await postern.as().post('/ui/api/session', { token }, { headers });
  const setCookie = answer.headers.get('set-cookie') ?? '';
  return { ...answer, setCookie, withCookie: { headers: { Cookie: setCookie.split(';')[0] as string } } };
}

test('a token becomes a cookie that opens /ui/api/v1, until sign-out', async () => {
  const { body, setCookie, withCookie, headers } = await signIn(` ${ADMIN_KEY}\n`);
  expect(body).toEqual({ kind: 'admin' });
  expect(setCookie).toMatch(/; Path=\/ui; HttpOnly; SameSite=Lax$/);
  expect(headers.get('x-frame-options')).toBe('DENY');

  const browser = postern.as();
  const { body: made } = await browser.post('/ui/api/v1/identities', { localpart: 'by-cookie' }, withCookie);
  const tier = await browser.get(`/ui/api/v1/identities/${encodeURIComponent(made.address)}/push-tier`, withCookie);
  expect(tier.body.address).toBe('by-cookie@agents.test');
  expect((await browser.get('/ui/api/v1/nothing', withCookie)).status).toBe(404);
  expect((await browser.get('/v1/identities', withCookie)).status).toBe(401);
  expect((await postern.admin.get('/ui/api/v1/identities')).status).toBe(401);

  expect((await browser.delete('/ui/api/session', withCookie)).headers.get('set-cookie')).toContain('Max-Age=0');
  expect((await browser.get('/ui/api/session', withCookie)).status).toBe(401);
});

test("an identity's session has its rights, no list limit, and ends with its token", async () => {
  const { address, token } = await postern.createIdentity({ scopes: ['read:messages'] });
  const { withCookie } = await signIn(token);
  const get = (path: string) => postern.as().get(`/ui/api${path}`, withCookie);
  expect((await get('/session')).body).toEqual({ kind: 'identity', address, scopes: ['read:messages'] });
  expect((await get('/v1/identities')).status).toBe(403);
  for (let reads = 0; reads < 4; reads++) expect((await get(`/v1/messages?address=${address}`)).status).toBe(200);
  await postern.admin.post(`/v1/identities/${address}/token`);
  expect((await get('/session')).status).toBe(401);
});

test('the cookie opens downloads, webhook reads without limit, and a stream that ends with the session', async () => {
  const agent = await postern.createIdentity();
  const { withCookie } = await signIn(ADMIN_KEY);
  const get = (path: string) => fetch(`${postern.url}/ui/api/v1${path}`, withCookie);
  const send = (subject: string) =>
    agent.post('/v1/send', { from: agent.address, to: agent.address, subject, text: '.' });
  for (let reads = 0; reads < 4; reads++) expect((await get('/webhooks')).status).toBe(200);

  const stream = await get('/events/stream');
  expect(stream.headers.get('content-type')).toContain('text/event-stream');
  await send('First');
  const [{ id }] = (await agent.get(`/v1/messages?address=${agent.address}`)).body.messages;
  expect(await (await get(`/messages/${id}/raw?address=${agent.address}`)).text()).toContain('Subject: First');
  await postern.as().delete('/ui/api/session', withCookie);
  await send('Second');
  expect(await stream.text()).not.toContain('Second');
});

test('a session ends with its admin key, or after a week', async () => {
  const { withCookie } = await signIn(ADMIN_KEY);
  const rekeyed = await postern.another({ env: { API_KEYS: 'another-admin-key-0123456789' } });
  expect((await rekeyed.as().get('/ui/api/session', withCookie)).status).toBe(401);
  expect((await postern.as().get('/ui/api/session', withCookie)).status).toBe(200);
  await postern.clock.advance(7 * DAY);
  expect((await postern.as().get('/ui/api/session', withCookie)).status).toBe(401);
});

test.each([
  [{ 'Sec-Fetch-Site': 'cross-site' }],
  [{ 'Sec-Fetch-Site': 'same-site' }],
  [{ Origin: 'https://elsewhere.example' }],
  [{ Origin: 'null' }],
])('a request with %j is refused', async (foreign) => {
  const { withCookie } = await signIn(ADMIN_KEY, { Origin: postern.url });
  const headers = { ...withCookie.headers, ...foreign };
  expect((await postern.as().post('/ui/api/v1/identities', {}, { headers })).status).toBe(403);
  expect((await signIn(ADMIN_KEY, foreign)).status).toBe(403);
});

test('the cookie is Secure behind TLS', async () => {
  const { setCookie } = await signIn(ADMIN_KEY, { Origin: 'https://mail.example', 'Sec-Fetch-Site': 'same-origin' });
  expect(setCookie).toContain('; Secure');
});

test('guesses are limited, the right one too', async () => {
  for (let guess = 0; guess < 5; guess++) expect((await signIn(`guess-${guess}`)).status).toBe(401);
  expect((await signIn(ADMIN_KEY)).status).toBe(429);
});

test('UI_ENABLED=false leaves nothing under /ui', async () => {
  const { withCookie } = await signIn(ADMIN_KEY);
  const headless = (await postern.another({ env: { UI_ENABLED: 'false' } })).as();
  expect((await headless.post('/ui/api/session', { token: ADMIN_KEY })).status).toBe(404);
  expect((await headless.get('/ui/api/v1/identities', withCookie)).status).toBe(404);
});
