import { ADMIN_KEY, startPostern, type TestPostern } from '@postern/testing/postern';
import { canRun } from '@postern/testing/services/can-run';
import { startRedis } from '@postern/testing/services/redis';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';

let postern: TestPostern;
beforeAll(async () => {
  postern = await startPostern();
});
afterAll(() => postern.stop());

async function signedIn(server: TestPostern, token: string) {
  const { headers } = await server.as().post('/ui/api/session', { token });
  return { headers: { Cookie: headers.get('set-cookie').split(';')[0] } };
}

test('the page is never cached and allows only its own files, which are cached for good', async () => {
  const page = await postern.as().get('/ui/tasks/anything');
  expect(page.headers.get('cache-control')).toBe('no-store');
  expect(page.headers.get('content-security-policy')).toMatch(
    /^default-src 'none'; script-src 'self'; .*frame-ancestors 'none'$/,
  );
  const script = await postern.as().get(/src="(\/ui\/assets\/[^"]+)"/.exec(page.body)[1]);
  expect(Object.fromEntries(script.headers)).toMatchObject({
    'cache-control': 'public, max-age=31536000, immutable',
    'content-encoding': 'gzip',
    'content-type': expect.stringContaining('javascript'),
  });
  for (const path of ['/ui/assets/missing.js', '/ui/assets/..%2F..%2Fpostern.js', '/ui/api/nothing']) {
    expect((await postern.as().get(path)).status, path).toBe(404);
  }
});

test('with UI_ENABLED=false there is no dashboard', async () => {
  const closed = await postern.another({ roles: ['api'], env: { UI_ENABLED: 'false' } });
  for (const path of ['/ui', '/ui/queues']) expect((await closed.admin.get(path)).status).toBe(404);
});

test('Bull Board is for admins only', async () => {
  const identity = await signedIn(postern, (await postern.createIdentity()).token);
  for (const path of ['/ui/queues', '/ui/queues/api/queues']) {
    expect([(await postern.as().get(path)).status, (await postern.as().get(path, identity)).status]).toEqual([
      401, 403,
    ]);
  }
});

async function checkBoard(server: TestPostern) {
  const admin = await signedIn(server, ADMIN_KEY);
  for (const action of ['pause', 'empty', 'obliterate']) {
    expect((await server.as().put(`/ui/queues/api/queues/chores/${action}`, {}, admin)).status).toBe(405);
  }
  expect((await server.as().get('/ui/queues/api/queues', admin)).body.queues).toMatchObject([
    { name: 'deliveries', isPaused: false },
    { name: 'chores', isPaused: false },
  ]);
}

test('Bull Board reads the PostgreSQL backend and changes nothing', () => checkBoard(postern));

test.runIf(await canRun('redis'))('and Redis, whose outage leaves the other metrics readable', async () => {
  const redis = await startRedis();
  const server = await startPostern({ roles: ['api'], env: { REDIS_URL: redis.url } });
  onTestFinished(() => server.stop());
  await checkBoard(server);
  await redis.stop();
  const { body } = await server.admin.get('/metrics');
  expect(body).toContain('\npostern_queue_up 0\n');
  expect(body).toContain('\npostern_dead_letters 0\n');
});

test("a mail's page is for its readers only", async () => {
  const [owner, stranger] = [await postern.createIdentity(), await postern.createIdentity()];
  await postern.deliver({ to: owner.address, html: '<p>Private</p>' });
  const [{ id }] = (await owner.get(`/v1/messages?address=${owner.address}`)).body.messages;
  const read = (client, address: string) => client.get(`/v1/messages/${id}/page?address=${address}`);
  expect((await read(owner, owner.address)).body).toContain('<p>Private</p>');
  expect([(await read(stranger, owner.address)).status, (await read(stranger, stranger.address)).status]).toEqual([
    403, 404,
  ]);
});
