import { oauthFlow, REDIRECT_URI } from '@postern/testing/oauth';
import { createDraft, manifestFor, register } from '@postern/testing/transfers';
import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { HEAP_CAP_MB, startCappedServer } from './capped-server.ts';
import { MCP_ACCEPT } from './targets.ts';

const [KIB, MIB] = [1024, 1024 * 1024];
const [from, to] = ['ann@agents.test', 'bob@agents.test'];

const server = await startCappedServer({
  SEND_RATE_LIMIT: '0',
  LIST_RATE_PER_MIN: '0',
  WEBHOOK_RATE_CREATE_PER_MIN: '0',
  WEBHOOK_RATE_TEST_PER_MIN: '0',
  TRANSFER_MAX_BYTES: String(64 * MIB),
  TASK_LEASES_ENABLED: 'true',
});
const { admin, smtp, receiver, publisher } = server;
const ann = await server.createIdentity({ localpart: 'ann' });
const bob = await server.createIdentity({ localpart: 'bob' });
afterEach(async () => expect((await admin.get('/healthz')).status).toBe(200));
afterAll(async () => expect(await server.stop()).toEqual({ code: 0, stderr: '' }));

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
const ask = (args, expiresAt = inDays(1), names = {}) =>
  ann.post('/v1/tasks', {
    to,
    subject: 'May I',
    kind: 'approval',
    approval: { action: { ...action(args), ...names }, expiresAt },
  });
const draft = async () => `/v1/transfers/${(await ann.post('/v1/transfers')).body.id}`;
const rpc = (body) => ann.post('/mcp', body, { headers: MCP_ACCEPT });
const subscribe = async (fields) => {
  const { address } = await server.createIdentity();
  return admin.post('/v1/webhooks', { url: receiver.url, address, events: ['task.created'], ...fields });
};
const outsiders = (length) => list(length, (i) => `a${i}@elsewhere.test`);
async function fetchClient(bytes) {
  const client_id = `${publisher.url}/${bytes}.json`;
  const document = padded({ client_id, client_name: 'App', redirect_uris: [REDIRECT_URI] }, bytes);
  publisher.answer((_request, response) => void response.end(document));
  return (await oauthFlow(server)).open({ client_id });
}
async function addFileOverMcp(text) {
  const input = { id: (await ann.post('/v1/transfers')).body.id, name: 'a', text };
  const { body } = await rpc({
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name: 'transfer_add_file', arguments: input },
  });
  return { status: body.result.isError ? JSON.parse(body.result.content[0].text).status : 200, body };
}
async function repeat(times, call) {
  for (let index = 1; index < times; index++) await call(index);
  return call(times);
}

describe(`postern up, with ${HEAP_CAP_MB} MB of heap`, () => {
  test.each([
    ['bytes of a request', MIB, 413, (n) => admin.post('/v1/identities', padded({}, n))],
    ['messages a page', 200, 400, (n) => ann.get(`/v1/messages?address=${from}&limit=${n}`)],
    ['events a page', 200, 400, (n) => ann.get(`/v1/events?limit=${n}`)],
    ['tasks a page', 200, 400, (n) => ann.get(`/v1/tasks?limit=${n}`)],
    ['notifications a page', 1000, 400, (n) => ann.get(`/v1/notify/messages?topic=self&limit=${n}`)],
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
    ['policy entries', 1000, 400, (n) => admin.put(`/v1/identities/${from}/policy`, { blockFrom: outsiders(n) })],
    ...['to', 'cc', 'bcc', 'replyTo'].map((field) => [
      `addresses in ${field}`,
      50,
      400,
      (n) => send({ [field]: outsiders(n) }),
    ]),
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
    ["characters of a task's subject", 998, 400, (n) => ann.post('/v1/tasks', { ...task, subject: '漢'.repeat(n) })],
    [
      'seconds of a lease',
      3600,
      400,
      async (n) => bob.post(`/v1/tasks/${(await ann.post('/v1/tasks', task)).body.id}/claim`, { leaseSec: n }),
    ],
    ['bytes of a task request', 4 * MIB, 413, (n) => ann.post('/v1/tasks', padded(task, n))],
    ['bytes of a result', MIB, 400, (n) => finish(x(n - 2))],
    ['numbers in a result', MIB / 2 - 1, 400, (n) => finish(list(n, 0))],
    ['levels of a result', 32, 400, (n) => finish(nested(n))],
    ['bytes of an action', 64 * KIB, 400, (n) => ask(x(n - JSON.stringify(action('')).length))],
    ['levels of an action', 10, 400, (n) => ask(nested(n - 1))],
    ["characters of an action's type", 200, 400, (n) => ask({}, inDays(1), { type: x(n) })],
    ["characters of an action's name", 200, 400, (n) => ask({}, inDays(1), { name: x(n) })],
    ['days for an approval', 30, 400, (n) => ask({}, inDays(n))],
    ['characters of a notification', 4000, 400, (n) => notify({ message: x(n) })],
    ['characters of its title', 256, 400, (n) => notify({ title: x(n) })],
    ['tags', 5, 400, (n) => notify({ tags: list(n, x(64)) })],
    ['characters of a tag', 64, 400, (n) => notify({ tags: [x(n)] })],
    ["characters of a webhook's description", 1000, 400, (n) => subscribe({ description: x(n) })],
    ['requests in flight to a webhook', 256, 400, (n) => subscribe({ maxInFlight: n })],
    [
      'bytes of a manifest',
      64 * KIB,
      400,
      async (n) => register(ann, receiver, 'ann', padded(manifestFor((await ann.get('/v1/me')).body.did), n)),
    ],
    [
      'recipients of a transfer',
      50,
      400,
      async (n) => ann.post(`${await createDraft(ann, { a: 'a' })}/finalize`, { recipients: outsiders(n) }),
    ],
    ['characters of a file over MCP', 4e6, 400, (n) => addFileOverMcp(x(n))],
    ['characters of three bytes in such a file', 4e6, 400, (n) => addFileOverMcp('漢'.repeat(n))],
    ["bytes of a client's metadata document", 16 * KIB, 400, fetchClient],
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

  test.each([
    ['values', 750_000, (n) => ({ numbers: list(n - 3, 0) }), /request_too_large/],
    ['levels', 64, (n) => ({ deep: nested(n - 1) }), /levels/],
  ])('%s of JSON: reads %i, and not one more', async (_name, limit, build, refusal) => {
    const answer = async (n) => JSON.stringify((await ann.post('/v1/send', build(n))).body);
    expect(await answer(limit)).toMatch(/Unrecognized key/);
    expect(await answer(limit + 1)).toMatch(refusal);
  });

  test('a receiver may answer with 4 KiB, and one byte more fails the delivery', async () => {
    async function ping(bytes) {
      receiver.answer((_request, response) => void response.end(x(bytes)), `/${bytes}`);
      const { id } = (await subscribe({ url: `${receiver.url}/${bytes}` })).body;
      return (await admin.post(`/v1/webhooks/${id}/test`)).body;
    }
    expect(await ping(4 * KIB)).toMatchObject({ outcome: 'success' });
    expect(await ping(4 * KIB + 1)).toMatchObject({ outcome: 'permanent', reason: 'response_too_large' });
  });

  test.each([
    ['bytes', 4 * KIB, (n) => x(n - 2)],
    ['levels', 4, nested],
  ])("%s of an approval's arguments: a webhook shows %i, and leaves out more", async (name, limit, build) => {
    const path = `/arguments/${name}`;
    const fields = { url: receiver.url + path, address: to, events: ['approval.requested'], contentScope: 'preview' };
    await subscribe(fields);
    for (const n of [limit, limit + 1]) await ask(build(n));
    const sent = await receiver.waitFor(
      2,
      (request) => request.path === path && request.json().type !== 'webhook.ping',
    );
    expect(sent.map((request) => request.json().data.actionArguments)).toEqual([build(limit), undefined]);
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
    ['subject', 998, x],
    ['to', 4096, (n) => list(16, (i) => `${String(i).padEnd(i ? 247 : n - 3847, 'x')}@a.test`).join(', ')],
  ])("a mail's %s keeps %i characters", async (field, limit, build) => {
    for (const value of [build(limit), build(limit + 1)]) {
      const id = (await deliver(`${field}: ${value}\r\n\r\nHello\r\n`)).response.split(' ').at(-1);
      expect((await admin.get(`/v1/messages/${id}?address=${to}`)).body[field]).toBe(value.slice(0, limit));
    }
  });

  test('8 DKIM signatures are checked, and one more is a permerror', async () => {
    const signature = `DKIM-Signature: v=1; a=rsa-sha256; d=elsewhere.test; s=a; h=from; bh=${x(43)}=; b=${x(344)}\r\n`;
    const verdict = async (n) => (await stored(`${signature.repeat(n)}${head}\r\nHello\r\n`)).auth.dkim;
    expect([await verdict(8), await verdict(9)]).toEqual([expect.stringMatching(/^(fail|neutral)$/), 'permerror']);
  });

  const link = (length) => 'https://a.test/'.padEnd(length, 'x');
  const longId = (bytes) => `<${x(bytes - 9)}@a.test>`;
  test.each([
    [
      'addresses of a list',
      200,
      200,
      (n) => `Cc: ${list(n, (i) => `a${i}@a.test`).join(',\r\n ')}\r\n\r\n`,
      ({ cc }) => cc.split(',').length,
    ],
    [
      'bytes of a Message-ID',
      998,
      0,
      (n) => `Message-ID: ${longId(n)}\r\n\r\n`,
      ({ messageId }) => messageId?.length ?? 0,
    ],
    [
      'links',
      200,
      200,
      (n) => `\r\n${list(n, (i) => `https://a.test/${i}\r\n`).join('')}`,
      ({ links }) => links.length,
    ],
    ['characters of a link', 8192, 0, (n) => `\r\n${link(n)}\r\n`, ({ links }) => links.join('').length],
  ])('%s in a mail: shows %i, and of one more %i', async (_name, limit, beyond, build, measure) => {
    expect(measure(await stored(head + build(limit)))).toBe(limit);
    expect(measure(await stored(head + build(limit + 1)))).toBe(beyond);
  });

  test.each([
    ['bytes', MIB, (n) => '<b>Hello</b>'.padEnd(n, ' word')],
    ['levels', 512, (n) => `${'<div>'.repeat(n - 1)}<b>Hello</b>`],
  ])("%s of HTML: a mail's page shows %i, and more as text", async (_name, limit, build) => {
    async function page(n) {
      const encoded = Buffer.from(build(n)).toString('base64').replace(/.{76}/g, '$&\r\n');
      const { id } = await stored(
        `${head}Content-Type: text/html\r\nContent-Transfer-Encoding: base64\r\n\r\n${encoded}`,
      );
      return (await admin.get(`/v1/messages/${id}/page?address=${to}`)).body;
    }
    expect((await page(limit)).includes('<b>Hello</b>')).toBe(true);
    expect((await page(limit + 1)).match(/(<b>)?Hello/)[0]).toBe('Hello');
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
