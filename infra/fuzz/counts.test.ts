import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { json } from 'node:stream/consumers';
import { LOOPBACK } from '@postern/testing/services/ports';
import { createAgent, createDraft } from '@postern/testing/transfers';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { startCappedServer } from './capped-server.ts';

const MIB = 1024 * 1024;
const server = await startCappedServer({
  SEND_RATE_LIMIT: '0',
  WEBHOOK_RATE_CREATE_PER_MIN: '0',
  WEBHOOK_RATE_TEST_PER_MIN: '0',
  TRANSFER_QUOTA_BYTES: String(32 * MIB),
  WAIT_MAX_PER_PROCESS: '150',
});
afterAll(async () => expect(await server.stop()).toEqual({ code: 0, stderr: '' }));
const { admin, receiver, sql } = server;
const peer = await server.createIdentity();

const task = { to: peer.address, subject: 'Task', body: 'Do it' };
const send = (from, to) => from.post('/v1/send', { from: from.address, to: to.address, subject: 'Hi', text: 'Hi' });

async function subscribe({ address }) {
  const answer = await admin.post('/v1/webhooks', { url: receiver.url, address, events: ['mail.received'] });
  onTestFinished(() => admin.delete(`/v1/webhooks/${answer.body.id}`));
  return answer;
}

async function taskSteps(me, body) {
  const { id } = (await me.post('/v1/tasks', task)).body;
  return { id, next: () => me.post(`/v1/tasks/${id}/state`, { state: 'working', body }) };
}

// Each row gives the call that adds one more.
test.each([
  ['4 subscriptions of an address', 4, '409 webhook_limit_reached', (me) => () => subscribe(me)],
  ['16 subscriptions', 16, '409 webhook_limit_reached', () => async () => subscribe(await server.createIdentity())],
  [
    '64 ancestors of a task',
    64,
    '409 task_parent_invalid',
    async (me) => {
      let last = await me.post('/v1/tasks', task);
      return async () => {
        last = await me.post('/v1/tasks', { ...task, parentTaskId: last.body.id });
        return last;
      };
    },
  ],
  [
    '1,000 steps of a task',
    1,
    '409 task_history_full',
    async (me) => {
      const { id, next } = await taskSteps(me, 'More');
      await sql`
        insert into task_steps select task_id, step, message from task_steps, generate_series(1, 998) step
        where task_id = ${id}`;
      return next;
    },
  ],
  ['8 MiB of history', 5, '409 task_history_full', async (me) => (await taskSteps(me, 'é'.repeat(1e6))).next],
  [
    "a sender's quota",
    2,
    '413 quota_exceeded',
    (me) => {
      const sizes = [16 * MIB, 16 * MIB, 1];
      return async () => me.put(`${await createDraft(me, {})}/files/a`, Buffer.alloc(sizes.shift()));
    },
  ],
  [
    '25 quick answers',
    25,
    '429 reply_loop',
    (me) => async () => {
      await send(peer, me);
      return send(me, peer);
    },
  ],
])('takes %s: %i calls, and answers the next with %s', async (_name, calls, refusal, prepare) => {
  const next = await prepare(await server.createIdentity());
  for (let index = 1; index <= calls; index++) {
    const { status, body } = await next();
    expect(status, `call ${index}: ${body.error}`).toBeLessThan(300);
  }
  const { status, body } = await next();
  expect(`${status} ${body.error}`).toBe(refusal);
});

describe('at once', () => {
  /** A request that stays open: an upload is begun and not ended, and an answer is not read. */
  function hold({ token, url = server.url }, method, path, body) {
    const open = request(url + path, { method, headers: { Authorization: `Bearer ${token}` }, agent: false });
    open.on('error', () => {}).on('response', (answer) => answer.on('error', () => {}));
    if (method === 'PUT') open.write(Buffer.alloc(256 * 1024));
    else open.end(body && JSON.stringify(body));
    onTestFinished(() => void open.destroy());
    return open;
  }

  const stream = (me) => hold(me, 'GET', '/v1/events/stream');
  const wait = (me) => hold(me, 'POST', '/v1/messages/wait', { address: me.address, timeoutSec: 60 });
  const waits = async () => Number(/^postern_open_waits (\d+)/m.exec((await admin.get('/metrics')).body)[1]);

  async function uploads(me) {
    const path = await createDraft(me, {});
    const begun = () => sql`select from transfer_files where transfer_id = ${path.split('/').at(-1)}`;
    return [(index) => hold(me, 'PUT', `${path}/files/${index}`), async () => (await begun()).count];
  }

  async function downloads(me) {
    const agent = await createAgent(server, receiver);
    // More than the sockets' buffers take.
    const path = await createDraft(me, { a: Buffer.alloc(32 * MIB) });
    await me.post(`${path}/finalize`, { recipients: [agent.did] });
    let begun = 0;
    const count = ({ statusCode }) => {
      if (statusCode === 200) begun++;
    };
    return [() => hold(agent, 'GET', `${path}/files/a`).on('response', count), () => begun];
  }

  // Each row gives what opens one more, and what counts those that the server holds.
  test.each([
    ['waits and streams of a caller', 100, 'too_many_waits', (me) => [(i) => (i % 2 ? wait : stream)(me), waits]],
    [
      'waits and streams of a process',
      150,
      'too_many_waits',
      (me) => [(i) => (i % 2 ? stream(admin) : wait(me)), waits],
    ],
    ['uploads', 32, 'too_many_uploads', uploads],
    ['downloads', 32, 'too_many_downloads', downloads],
  ])('%s: holds %i, and refuses one more as %s', async (_name, limit, error, prepare) => {
    const [open, countHeld] = await prepare(await server.createIdentity());
    await expect.poll(countHeld).toBe(0);
    for (let index = 0; index < limit; index++) open(index);
    await expect.poll(countHeld).toBe(limit);
    const [answer] = await once(open(limit), 'response');
    expect([answer.statusCode, (await json(answer)).error]).toEqual([429, error]);
  });

  test('a heap too small for 20,000 streams refuses the rest, and goes on working', async () => {
    const small = await startCappedServer({ WAIT_MAX_PER_CALLER: '20000' }, 96);
    onTestFinished(async () => expect(await small.stop()).toEqual({ code: 0, stderr: '' }));
    const me = { ...(await small.createIdentity()), url: small.url };
    let refused;
    for (let round = 0; round < 50 && !refused; round++) {
      const answers = await Promise.all(Array.from({ length: 100 }, () => once(stream(me), 'response')));
      refused = answers.flat().find(({ statusCode }) => statusCode !== 200);
    }
    expect(await json(refused)).toMatchObject({ error: 'too_many_waits' });
    expect((await send(me, me)).status).toBe(200);
  });

  async function dial() {
    const socket = connect(server.smtpPort, LOOPBACK).setEncoding('utf8');
    onTestFinished(() => void socket.destroy());
    const say = async (line) => {
      if (line) socket.write(`${line}\r\n`);
      return Number((await once(socket, 'data'))[0].slice(0, 3));
    };
    return { greeting: await say(), say };
  }

  test('SMTP takes 200 recipients of a mail, and answers one more with 452', async () => {
    const { say } = await dial();
    await say('HELO client.test');
    await say('MAIL FROM:<a@elsewhere.test>');
    const codes = [];
    for (let index = 0; index <= 200; index++)
      codes.push(await say(`RCPT TO:<${peer.address.replace('@', `+${index}@`)}>`));
    expect(codes).toEqual([...Array(200).fill(250), 452]);
    expect([await say('DATA'), await say('Subject: Hello\r\n\r\nHello\r\n.'), await say('QUIT')]).toEqual([
      354, 250, 221,
    ]);
  });

  test('SMTP holds 1,000 connections, and answers one more with 421', async () => {
    const greetings = [];
    for (let round = 0; round < 4; round++) {
      greetings.push(...(await Promise.all(Array.from({ length: 250 }, dial))).map(({ greeting }) => greeting));
    }
    expect([...greetings, (await dial()).greeting]).toEqual([...Array(1000).fill(220), 421]);
  });
});
