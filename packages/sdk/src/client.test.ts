import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { REPOSITORY } from '@postern/testing/dist';
import { ADMIN_KEY, startPostern } from '@postern/testing/postern';
import { freePort } from '@postern/testing/services/ports';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Postern, PosternConnectionError, PosternError } from './index.ts';

let server;
let postern;
beforeAll(async () => {
  server = await startPostern({ env: { MCP_MAX_WAIT_SECONDS: '1', LIST_RATE_PER_MIN: '0', SEND_RATE_LIMIT: '3' } });
  postern = new Postern({ url: server.url, token: ADMIN_KEY });
});
afterAll(() => server.stop());

const collect = async (items) => {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
};

test("waits for a code past the server's own limit, passing over mail without one", async () => {
  const timeouts = {};
  const timedOut = new Promise((resolve) => Object.assign(timeouts, { resolve }));
  const watching = new Postern({
    url: server.url,
    token: ADMIN_KEY,
    fetch: (...request) =>
      fetch(...request).then((response) => (response.status === 408 && timeouts.resolve()) || response),
  });
  const inbox = await watching.createInbox();
  const code = inbox.waitForCode();
  await server.deliver({ to: inbox.address, subject: 'Welcome', text: 'Hello there' });
  await timedOut;
  await server.deliver({ to: inbox.address, subject: 'Sign in', text: 'Your verification code is 482913' });
  expect(await code).toBe('482913');
  await expect(inbox.waitForLink({ timeoutSec: 1 })).rejects.toMatchObject({
    code: 'timeout',
    body: { recent: expect.any(Array) },
  });
});

test('errors are typed and say what was wrong', async () => {
  const error = await postern.createIdentity({ localpart: 'no spaces' }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(PosternError);
  expect(error).toMatchObject({ status: 400, code: 'invalid_request', message: expect.stringContaining('localpart') });
  const unreachable = new Postern({ url: `http://127.0.0.1:${await freePort()}`, maxRetries: 0 });
  await expect(unreachable.listIdentities()).rejects.toBeInstanceOf(PosternConnectionError);
  await expect(postern.getTask({ id: '..' })).rejects.toThrow(TypeError);
});

test('a send whose answer is lost is retried and happens once', async () => {
  const [from, to] = await Promise.all([postern.createInbox(), postern.createInbox()]);
  let answersToLose = 2;
  const flaky = new Postern({
    url: server.url,
    token: from.token,
    async fetch(...request) {
      const response = await fetch(...request);
      if (answersToLose-- > 0) throw new TypeError('fetch failed');
      return response;
    },
  });
  await flaky.sendMail({ from: from.address, to: to.address, subject: 'once', text: 'x' });
  expect((await to.client.listMessages({ address: to.address })).messages).toHaveLength(1);
});

test('waits out a short Retry-After, and throws on a long one', async () => {
  const limited = await server.another({ roles: ['api'], env: { LIST_RATE_PER_MIN: '1' } });
  const { address, token } = await postern.createInbox();
  const impatient = new Postern({ url: limited.url, token, maxRetryWaitSec: 5 });
  await impatient.listMessages({ address });
  await expect(impatient.listMessages({ address })).rejects.toMatchObject({
    status: 429,
    retryAfterSec: expect.any(Number),
  });
  server.clock.advance(57_000);
  expect((await impatient.listMessages({ address })).messages).toEqual([]);
});

test('paginate walks every kind of list', async () => {
  const { address, client } = await postern.createInbox();
  for (const subject of ['1', '2', '3', '4']) await server.deliver({ to: address, subject, text: 'x' });
  const subjects = async (input) =>
    (await collect(client.paginate('listMessages', { address, limit: 2, ...input }))).map((mail) => mail.subject);
  expect(await subjects({})).toEqual(['4', '3', '2', '1']);
  expect(await subjects({ since: '2000-01-01T00:00:00Z' })).toEqual(['1', '2', '3', '4']);
  expect(await collect(client.paginate('listEvents', { limit: 3 }))).toHaveLength(4);
  expect(await collect(postern.paginate('listIdentities', { limit: 2 }))).toEqual(
    (await postern.listIdentities()).identities,
  );
});

test('the event stream survives a restart without a gap, and throws once access is gone', async () => {
  const env = { PORT: String(await freePort()) };
  const first = await server.another({ roles: ['api'], env });
  const { address, token } = await postern.createInbox();
  const connections = [];
  const stream = new Postern({ url: first.url, token }).streamEvents(
    {},
    { onConnection: (up) => connections.push(up) },
  );
  const next = stream.next();
  await expect.poll(() => connections).toEqual([true]);
  await first.stop();
  await server.deliver({ to: address, subject: 'while down', text: 'x' });
  await server.another({ roles: ['api'], env });
  expect((await next).value.data.subject).toBe('while down');
  await postern.deleteIdentity({ address });
  await expect(stream.next()).rejects.toMatchObject({ status: 401 });
});

test('its tarball installs elsewhere, with working types', { timeout: 240_000 }, async () => {
  const folder = await mkdtemp(join(tmpdir(), 'postern-sdk-'));
  const run = (command, args, cwd = folder) =>
    promisify(execFile)(command, args, {
      cwd,
      env: { ...process.env, POSTERN_URL: server.url, POSTERN_TOKEN: ADMIN_KEY },
    });
  await run('npm', ['pack', '--pack-destination', folder], join(REPOSITORY, 'packages/sdk'));
  await writeFile(join(folder, 'package.json'), '{"type":"module"}');
  await run('sh', ['-c', 'npm install --prefer-offline --no-audit --no-fund ./*.tgz']);
  await writeFile(
    join(folder, 'main.ts'),
    `import { Postern, verifyWebhook } from '@postern/sdk';
    const postern = new Postern();
    const address: string = (await postern.createIdentity({ localpart: 'packed' })).address;
    // @ts-expect-error: the address is required
    await postern.listMessages({}).catch(() => {});
    console.log(address, typeof verifyWebhook);`,
  );
  await run(join(REPOSITORY, 'node_modules/.bin/tsc'), ['--strict', '--module', 'nodenext', 'main.ts']);
  expect((await run(process.execPath, ['main.js'])).stdout).toBe('packed@agents.test function\n');
  await rm(folder, { recursive: true });
});

test('a quiet stream can still be stopped after a garbage collection', async () => {
  setFlagsFromString('--expose-gc');
  const stop = new AbortController();
  let connected = false;
  const onConnection = (state) => {
    connected = state;
  };
  const events = collect(postern.streamEvents({ types: ['mail.bounced'] }, { signal: stop.signal, onConnection }));
  await expect.poll(() => connected).toBe(true);
  runInNewContext('gc')();
  stop.abort();
  await expect.poll(() => connected).toBe(false);
  expect(await events).toEqual([]);
});
