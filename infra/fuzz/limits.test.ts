import { httpClient } from '@postern/testing/client';
import { spawnPostern } from '@postern/testing/command';
import { startDnsServer } from '@postern/testing/dns-server';
import { ADMIN_KEY, BASE_ENV } from '@postern/testing/postern';
import { freePort, LOOPBACK } from '@postern/testing/services/ports';
import { createDatabase } from '@postern/testing/services/postgres';
import { scratchFolder } from '@postern/testing/services/scratch';
import { createTransport } from 'nodemailer';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { MCP_ACCEPT } from './targets.ts';

const [KIB, MIB] = [1024, 1024 * 1024];
const HEAP_CAP_MB = 256;
const [from, to] = ['ann@agents.test', 'bob@agents.test'];

let database, scratch, dns, command, admin, ann, smtp;
beforeAll(async () => {
  [database, scratch, dns] = await Promise.all([createDatabase(), scratchFolder('limits'), startDnsServer()]);
  const [port, smtpPort] = await Promise.all([freePort(), freePort()]);
  command = spawnPostern(['up'], {
    nodeFlags: [`--max-old-space-size=${HEAP_CAP_MB}`],
    env: {
      ...BASE_ENV,
      DATABASE_URL: database.url,
      DATA_DIR: scratch.path,
      DNS_SERVERS: dns.address,
      PORT: String(port),
      SMTP_LISTEN_PORT: String(smtpPort),
      SEND_RATE_LIMIT: '0',
      LIST_RATE_PER_MIN: '0',
      TRANSFER_MAX_BYTES: String(64 * MIB),
    },
  });
  await command.printed(/Ctrl-C/);
  const url = `http://${LOOPBACK}:${port}`;
  admin = httpClient(url, ADMIN_KEY);
  ann = httpClient(url, (await admin.post('/v1/identities', { localpart: 'ann' })).body.token);
  await admin.post('/v1/identities', { localpart: 'bob' });
  smtp = createTransport({ host: LOOPBACK, port: smtpPort, ignoreTLS: true });
});
afterEach(async () => expect((await admin.get('/healthz')).status).toBe(200));
afterAll(async () => {
  const { code, stderr } = await command.stop();
  await Promise.all([database.drop(), scratch.remove(), dns.close()]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
});

const x = (length) => 'x'.repeat(length);
const list = (length, item) => Array.from({ length }, (_, index) => (typeof item === 'function' ? item(index) : item));
const nested = (depth) => (depth === 0 ? 1 : [nested(depth - 1)]);
const padded = (body, bytes) => JSON.stringify(body).padEnd(bytes);
const inDays = (days) => new Date(Date.now() + days * 86_400_000 - 60_000).toISOString();

const mail = { from, to, subject: 'Hello', text: 'Hello' };
const task = { to, subject: 'Task', body: 'Do it' };
const send = (fields) => ann.post('/v1/send', { ...mail, ...fields });
const file = (bytes) => ({ filename: 'a.bin', content: Buffer.alloc(bytes, 7).toString('base64') });
const notify = (fields) => ann.post('/v1/notify', { target: `agent:${from}`, title: 'Hi', message: 'Hi', ...fields });
const finish = async (result) =>
  admin.post(`/v1/tasks/${(await ann.post('/v1/tasks', task)).body.id}/state`, {
    from: to,
    state: 'completed',
    result,
  });
const action = (args) => ({ type: 'tool', name: 'pay', arguments: args });
const ask = (args, expiresAt = inDays(1)) =>
  ann.post('/v1/tasks', { to, subject: 'May I', kind: 'approval', approval: { action: action(args), expiresAt } });
const draft = async () => `/v1/transfers/${(await ann.post('/v1/transfers')).body.id}`;
const rpc = (body) => ann.post('/mcp', body, { headers: MCP_ACCEPT });
async function repeat(times, call) {
  for (let index = 1; index < times; index++) await call(index);
  return call(times);
}

describe(`postern up, with ${HEAP_CAP_MB} MB of heap`, () => {
  test.each([
    ['bytes of a request', MIB, 413, (n) => admin.post('/v1/identities', padded({}, n))],
    ['messages a page', 200, 400, (n) => ann.get(`/v1/messages?address=${from}&limit=${n}`)],
    ['audit entries a page', 1000, 400, (n) => admin.get(`/v1/audit/events?limit=${n}`)],
    [
      'children of an identity',
      50,
      403,
      async (n) => {
        const { token } = (await admin.post('/v1/identities', { scopes: ['read:messages', 'identities:create'] })).body;
        return repeat(n, () => admin.post('/v1/identities', {}, { headers: { Authorization: `Bearer ${token}` } }));
      },
    ],
    [
      'policy entries',
      1000,
      400,
      (n) => admin.put(`/v1/identities/${from}/policy`, { blockFrom: list(n, (i) => `a${i}@elsewhere.test`) }),
    ],
    ['recipients', 50, 400, (n) => send({ cc: list(n, to) })],
    ['characters of a subject', 998, 400, (n) => send({ subject: '漢'.repeat(n) })],
    [
      'characters of text and HTML',
      1e6,
      400,
      (n) => send({ text: '漢'.repeat(n), html: '<b>'.repeat(n / 3).padEnd(n) }),
    ],
    ['attachments', 100, 400, (n) => send({ attachments: list(n, file(100)) })],
    ['MiB of attachments', 18, 413, (n) => send({ attachments: [file(n * MIB)] })],
    ['bytes of a request to send', 32 * MIB, 413, (n) => ann.post('/v1/send', padded(mail, n))],
    ['characters of a task', 1e6, 400, (n) => ann.post('/v1/tasks', { ...task, body: '漢'.repeat(n) })],
    ['bytes of a task request', 4 * MIB, 413, (n) => ann.post('/v1/tasks', padded(task, n))],
    ['bytes of a result', MIB, 400, (n) => finish(x(n - 2))],
    ['numbers in a result', MIB / 2 - 1, 400, (n) => finish(list(n, 0))],
    ['levels of a result', 32, 400, (n) => finish(nested(n))],
    ['bytes of an action', 64 * KIB, 400, (n) => ask(x(n - JSON.stringify(action('')).length))],
    ['levels of an action', 10, 400, (n) => ask(nested(n - 1))],
    ['days for an approval', 30, 400, (n) => ask({}, inDays(n))],
    ['characters of a notification', 4000, 400, (n) => notify({ message: x(n) })],
    ['characters of its title', 256, 400, (n) => notify({ title: x(n) })],
    ['tags', 5, 400, (n) => notify({ tags: list(n, x(64)) })],
    ['seconds of a transfer', 90 * 86_400, 400, (n) => ann.post('/v1/transfers', { expires_in: n })],
    ['characters of a file name', 255, 400, async (n) => ann.put(`${await draft()}/files/${'漢'.repeat(n)}`, 'a')],
    ['bytes of a transfer', 64 * MIB, 413, async (n) => ann.put(`${await draft()}/files/a`, Buffer.alloc(n))],
    [
      'files of a transfer',
      100,
      413,
      (n) => draft().then((path) => repeat(n, (i) => ann.put(`${path}/files/${i}`, 'a'))),
    ],
    ['messages of an MCP batch', 20, 413, (n) => rpc(list(n, (id) => ({ jsonrpc: '2.0', id, method: 'ping' })))],
    [
      'bytes of an OAuth client',
      16 * KIB,
      413,
      (n) => admin.post('/oauth/register', padded({ redirect_uris: ['https://a.test/'] }, n)),
    ],
  ])('%s: takes %i, and answers one more with %i', async (_name, limit, refusal, call) => {
    const atLimit = await call(limit);
    expect(atLimit.status, JSON.stringify(atLimit.body).slice(0, 300)).toBeLessThan(300);
    expect((await call(limit + 1)).status).toBe(refusal);
  });

  const head = `From: a@elsewhere.test\r\nTo: ${to}\r\nSubject: Big\r\n`;
  const deliver = (raw) => smtp.sendMail({ raw, envelope: { from: 'a@elsewhere.test', to } });
  async function stored(raw) {
    const id = (await deliver(raw)).response.split(' ').at(-1);
    const { status, body } = await admin.get(`/v1/messages/${id}?address=${to}`);
    expect([status, body.subject]).toEqual([200, 'Big']);
    return body;
  }
  const filled = (bytes, line, type = 'text/plain') =>
    `${`${head}Content-Type: ${type}\r\n\r\n`.padEnd(bytes - 3, `${line}\r\n`)}x\r\n`.replace(/\rx\r\n$/, 'xx\r\n');
  const multipart = (boundary, parts) =>
    `Content-Type: multipart/mixed; boundary=${boundary}\r\n\r\n${parts.map((part) => `--${boundary}\r\n${part}\r\n`).join('')}--${boundary}--\r\n`;
  const levels = (depth) => (depth === 0 ? '\r\nHello' : multipart(`b${depth}x`, [levels(depth - 1)]));

  test('SMTP takes a mail of 25 MiB, and answers one byte more with 552', async () => {
    expect((await stored(filled(25 * MIB, 'some words '.repeat(7)))).parseError).toBeFalsy();
    await expect(deliver(filled(25 * MIB + 1, x(76)))).rejects.toMatchObject({ responseCode: 552 });
  });

  test.each([
    ['parts', 1000, 'too_many_parts', (n) => multipart('b', list(n, '\r\nHello'))],
    ['levels', 50, 'too_deep', levels],
    ['KiB of headers', 1023, 'unreadable', (n) => `${`X-A: ${x(505)}\r\n`.repeat(2 * n)}\r\nHello\r\n`],
  ])('%s of a mail: reads %i, and keeps a mail with more as %s', async (_name, limit, mark, build) => {
    expect((await stored(head + build(limit))).parseError).toBeFalsy();
    expect((await stored(head + build(limit + 1))).parseError).toBe(mark);
  });

  test.each([
    ['open tags', '<div><table><a href="https://a.test/">', 'text/html'],
    ['empty lines', '', 'text/plain'],
  ])('keeps a mail that is 25 MiB of %s', (_name, line, type) => stored(filled(25 * MIB, line, type)));

  test.each([
    ['words', 'some words '.repeat(7), {}, 200],
    ['brackets, as HTML', '<'.repeat(76), { html: '<p>Look</p>' }, 413],
  ])('forwards 18 million characters of %s, or refuses', async (_name, line, note, expected) => {
    const { id } = await stored(filled(18e6, line));
    expect((await admin.post(`/v1/messages/${id}/forward`, { address: to, to: from, ...note })).status).toBe(expected);
  });

  test.each([
    ['empty objects', () => `{"attachments":[${'{},'.repeat(10e6)}{}]}`],
    ['numbers', () => `{"to":[${'0,'.repeat(15e6)}0]}`],
    ['brackets', () => '['.repeat(15e6) + ']'.repeat(15e6)],
    ['unknown fields', () => `{${list(2e6, (i) => `"k${i}":0`)}}`],
    ['fewer unknown fields', () => `{${list(370_000, (i) => `"k${i}":0`)}}`],
    ['wrong attachments', () => JSON.stringify({ ...mail, attachments: list(370_000, {}) })],
    ['references', () => JSON.stringify({ ...mail, references: 'a '.repeat(15e6) })],
    ['one address', () => JSON.stringify({ ...mail, to: `a@${'a.'.repeat(15e6)}test` })],
    ['wrong recipients', () => JSON.stringify({ ...mail, to: list(740_000, 'a') })],
    [
      'spaced base64',
      () => JSON.stringify({ ...mail, attachments: [{ filename: 'a', content: `${'A '.repeat(15e6)}!` }] }),
    ],
  ])('briefly refuses a request that is full of %s', async (_name, build) => {
    const body = build();
    const { status, body: answer } = await ann.post('/v1/send', body);
    expect([400, 413]).toContain(status);
    expect(JSON.stringify(answer).length).toBeLessThan(16 * KIB);
    const overMcp = await rpc(
      `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"mail_send","arguments":${body}}}`,
    );
    expect(overMcp.status).toBeLessThan(500);
    expect(JSON.stringify(overMcp.body).length).toBeLessThan(32 * KIB);
  });
});
