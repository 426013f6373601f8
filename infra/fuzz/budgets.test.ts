import { hash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { startCappedServer } from './capped-server.ts';
import { MCP_ACCEPT } from './targets.ts';

const MIB = 1024 * 1024;
const server = await startCappedServer({ SEND_RATE_LIMIT: '0' });
afterAll(async () => expect(await server.stop()).toEqual({ code: 0, stderr: '' }));
const [me, peer] = [await server.createIdentity(), await server.createIdentity()];

const atOnce = (length, call) => Promise.all(Array.from({ length }, (_, index) => call(index)));
const deliver = async (raw) =>
  (await server.smtp.sendMail({ raw, envelope: { from: 'a@elsewhere.test', to: me.address } })).response
    .split(' ')
    .at(-1);
const sha256 = (bytes) => hash('sha256', bytes);
const request = ({ token }, path, body) =>
  fetch(server.url + path, {
    method: body ? 'POST' : 'GET',
    headers: { Authorization: `Bearer ${token}` },
    body: body && JSON.stringify(body),
  });
const download = async (owner, path) =>
  sha256(Buffer.from(await (await request(owner, `/v1/messages/${path}?address=${owner.address}`)).arrayBuffer()));

const file = randomBytes(12 * MIB);
const withFile = Buffer.from(
  'Subject: File\r\nContent-Type: application/octet-stream\r\nContent-Disposition: attachment; filename=a.bin\r\n' +
    `Content-Transfer-Encoding: base64\r\n\r\n${file.toString('base64').replace(/.{76}/g, '$&\r\n')}\r\n`,
);
const fileId = await deliver(withFile);

describe('four mails of 16 MiB at once get through whole', () => {
  async function expectPeerGets(subject, send) {
    expect(await atOnce(4, async () => (await send()).status)).toEqual(Array(4).fill(200));
    const { messages } = (await peer.get(`/v1/messages?address=${peer.address}`)).body;
    const copies = messages.filter((message) => message.subject === subject);
    expect(await Promise.all(copies.map(({ id }) => download(peer, `${id}/attachments/1`)))).toEqual(
      Array(4).fill(sha256(file)),
    );
  }

  test('as mail over SMTP, and as its downloads', async () => {
    const ids = await atOnce(4, () => deliver(withFile));
    expect(await atOnce(4, (index) => download(me, `${ids[index]}/raw`))).toEqual(Array(4).fill(sha256(withFile)));
  });

  test('as request bodies', () => {
    const attachments = [{ filename: 'a.bin', content: file.toString('base64') }];
    const body = JSON.stringify({ from: me.address, to: peer.address, subject: 'Sent', text: 'Look', attachments });
    return expectPeerGets('Sent', () => me.post('/v1/send', body));
  });

  test('as forwards', () =>
    expectPeerGets('Fwd: File', () =>
      me.post(`/v1/messages/${fileId}/forward`, { address: me.address, to: peer.address }),
    ));
});

test('past its budget a large download waits for its turn, and a small one does not', async () => {
  const smallId = await deliver('Subject: Small\r\n\r\nHello\r\n');
  const begun = [];
  // Never read, so each keeps its share. One fits the budget, and one may overdraw it.
  const held = await atOnce(3, () => {
    const url = `${server.url}/v1/messages/${fileId}/raw?address=${me.address}`;
    const open = get(url, { headers: { Authorization: `Bearer ${me.token}` }, agent: false });
    onTestFinished(() => void open.destroy());
    return open.on('error', () => {}).on('response', (answer) => begun.push(answer.on('error', () => {})));
  });
  await expect.poll(() => begun.length).toBe(2);
  for (let round = 0; round < 50; round++) {
    expect((await me.get(`/v1/messages/${smallId}/raw?address=${me.address}`)).status).toBe(200);
  }
  expect(begun).toHaveLength(2);
  const last = held.find((open) => !open.res);
  for (const answer of begun) answer.destroy();
  expect((await once(last, 'response'))[0].statusCode).toBe(200);
});

describe('more copies of a long text than the heap holds are asked for at once', async () => {
  const TEXT_BYTES = 16 * MIB;
  const { cursor: since } = (await me.get(`/v1/messages/${await deliver('\r\nHello\r\n')}?address=${me.address}`)).body;
  const text = ''.padEnd(TEXT_BYTES, 'some words ');
  const id = await deliver(`From: a@elsewhere.test\r\nSubject: Long\r\n\r\n${text}\r\n`);
  const { address } = me;

  test('as a message, a thread, a wait and a page', async () => {
    const ways = [
      [`/v1/messages/${id}?address=${address}`],
      [`/v1/threads/${id}`],
      ['/v1/messages/wait', { address, since }],
      [`/v1/messages/${id}/page?address=${address}`],
    ];
    const answers = await atOnce(12, async (index) => {
      const answer = await request(server.admin, ...ways[index % ways.length]);
      let bytes = 0;
      for await (const chunk of answer.body) bytes += chunk.length;
      return [answer.status, bytes > TEXT_BYTES];
    });
    expect(answers).toEqual(Array(12).fill([200, true]));
  });

  test('in one MCP batch', async () => {
    const params = { name: 'mail_read_more', arguments: { id, offset: TEXT_BYTES - 10 } };
    const batch = await atOnce(20, (index) => ({ jsonrpc: '2.0', id: index, method: 'tools/call', params }));
    const { body } = await me.post('/mcp', batch, { headers: MCP_ACCEPT });
    expect(body.map(({ result }) => result.structuredContent.text)).toEqual(
      Array(20).fill(expect.stringContaining(text.slice(-10))),
    );
  });
});

test('a text that is many times longer once escaped is read whole', async () => {
  // The odd length puts slices' ends inside the pairs of the emoji.
  const text = `${'\u0001<<'.repeat(7 * MIB + 1)}${'😀'.repeat(70_000)}\n`;
  const id = await deliver(`Content-Type: text/plain; charset=utf-8\r\n\r\n${text.replace('\n', '\r\n')}`);
  const message = await me.get(`/v1/messages/${id}?address=${me.address}`);
  expect(sha256(message.body.text)).toBe(sha256(text));
  const page = await me.get(`/v1/messages/${id}/page?address=${me.address}`);
  expect(page.body.endsWith(`<pre>${text.split('<').join('&lt;')}</pre>`)).toBe(true);
});
