import { codeIn, createAgent, createDraft, linkIn, mailTo } from '@postern/testing/transfers';
import { afterAll, expect, test } from 'vitest';
import { startCappedServer } from './capped-server.ts';
import { MCP_ACCEPT } from './targets.ts';

// Every other rate is at its default. These would take thousands of calls.
const server = await startCappedServer({ TASK_RATE_LIMIT: '10', TASK_UPDATE_RATE_LIMIT: '20' });
afterAll(async () => expect(await server.stop()).toEqual({ code: 0, stderr: '' }));
const { admin, receiver, relay, sql } = server;
const stranger = server.as();
const peer = await createAgent(server, receiver);

const task = { to: peer.address, subject: 'Task', body: 'Do it' };
const note = { title: 'Hi', message: 'Hi' };
const send = (me, to) => me.post('/v1/send', { from: me.address, to, subject: 'Hello', text: 'Hello' });
const callTool = (client, name, input = {}) =>
  client.post(
    '/mcp',
    { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: input } },
    { headers: MCP_ACCEPT },
  );

async function subscribe({ address }) {
  const { body } = await admin.post('/v1/webhooks', { url: receiver.url, address, events: ['task.created'] });
  return `/v1/webhooks/${body.id}`;
}

let people = 0;
async function sendLink(me) {
  const person = `person${people++}@elsewhere.test`;
  await me.post(`${await createDraft(me, { a: 'a' })}/finalize`, { recipients: [person] });
  return { person, path: linkIn(await mailTo(relay, person, 1)).pathname };
}

/** Makes `times` calls that must be taken, and gives the answer to one more. */
async function onePast(times, call, taken = (status) => status < 400) {
  for (let index = 1; index <= times; index++) {
    const { status, body } = await call(index);
    expect(taken(status), `call ${index}: ${status} ${JSON.stringify(body).slice(0, 300)}`).toBe(true);
  }
  return call(times + 1);
}

const [MINUTE, HOUR] = [60, 3600];
const nothing = () => {};

test.each([
  ['message lists', 60, MINUTE, (me) => me.get(`/v1/messages?address=${me.address}`)],
  ['mails', 20, HOUR, (me) => send(me, peer.address)],
  ['tasks', 10, HOUR, (me) => me.post('/v1/tasks', task)],
  [
    'task updates',
    20,
    HOUR,
    (me, { body }) => me.post(`/v1/tasks/${body.id}/state`, { state: 'working' }),
    (me) => me.post('/v1/tasks', task),
  ],
  ['alerts to the human', 10, HOUR, (me) => me.post('/v1/notify', { ...note, target: 'user' })],
  ['webhook writes', 10, MINUTE, (me, hook) => me.post(hook, { description: 'Mine' }), subscribe],
  ['webhook reads', 10, MINUTE, (me, hook) => me.get(hook), subscribe],
  ['webhook pings', 3, MINUTE, (me, hook) => me.post(`${hook}/test`), subscribe],
  ['secret rotations', 3, MINUTE, (_me, hook) => admin.post(`${hook}/rotate`, { force: true }), subscribe],
  ['reading tool calls', 60, MINUTE, (me) => callTool(me, 'transfer_list')],
  ['writing tool calls', 20, MINUTE, (me) => callTool(me, 'transfer_create')],
  ['new transfers', 120, MINUTE, (me) => me.post('/v1/transfers')],
  ['agent look-ups', 120, MINUTE, () => stranger.get(`/v1/agents/u/${peer.did.slice(-36)}`)],
  ['OAuth requests', 30, MINUTE, () => stranger.post('/oauth/register', { redirect_uris: ['https://a.test/'] })],
  ['dashboard sign-ins', 30, MINUTE, (me) => stranger.post('/ui/api/session', { token: me.token })],
])(
  '%s: takes %i in %i s, and tells the next when to come back',
  async (_name, limit, windowSec, call, prepare = nothing) => {
    const me = await server.createIdentity({ canNotifyUser: true });
    const prepared = await prepare(me);
    expectWait(await onePast(limit, () => call(me, prepared)), windowSec);
  },
);

function expectWait({ status, headers, body }, windowSec) {
  expect([status, JSON.stringify(body)]).toEqual([429, expect.stringMatching(/rate_limited|Too many requests/)]);
  const waitSec = Number(headers.get('retry-after'));
  expect(waitSec).toBeGreaterThan(windowSec - MINUTE);
  expect(waitSec).toBeLessThanOrEqual(windowSec);
}

test('takes 200 recipients an hour', async () => {
  const me = await server.createIdentity();
  const fifty = Array.from({ length: 50 }, (_, index) => `a${index}@elsewhere.test`);
  expectWait(await onePast(4, (index) => send(me, index <= 4 ? fifty : peer.address)), HOUR);
});

test("takes 1,000 notes an hour to an agent's own route", async () => {
  const me = await server.createIdentity();
  const notify = () => me.post('/v1/notify', { ...note, target: `agent:${me.address}` });
  await notify();
  await sql`update rate_windows set expiries = array_fill(expiries[1], '{999}') where key like 'notify-agent:%'`;
  expectWait(await onePast(1, notify), HOUR);
});

test('takes 120 requests a minute to /mcp without a token', async () => {
  expectWait(
    await onePast(
      120,
      () => callTool(stranger, 'transfer_list'),
      (status) => status === 401,
    ),
    MINUTE,
  );
});

test('a link mails 5 codes an hour and 20 in all, and a code allows 5 tries', async () => {
  const { person, path } = await sendLink(await server.createIdentity());
  const askForCode = () => stranger.post(`${path}/code`);
  async function tryAfterWrongOnes(wrong, nthMail) {
    await askForCode();
    const code = codeIn(await mailTo(relay, person, nthMail));
    const enter = (typed) => stranger.post(`${path}/verify`, `code=${typed}`);
    for (let index = 0; index < wrong; index++) await enter(code === '000000' ? '111111' : '000000');
    return (await enter(code)).status;
  }
  expect([await tryAfterWrongOnes(4, 2), await tryAfterWrongOnes(5, 3)]).toEqual([303, 403]);
  const refusals = [];
  for (const left of [3, 5, 5, 5, 0]) {
    refusals.push(await onePast(left, askForCode));
    await sql`delete from rate_windows where key like 'transfer-%'`;
  }
  expect(refusals.map(({ status }) => status)).toEqual(Array(5).fill(429));
  expect(refusals.at(-1).body).not.toBe(refusals[0].body);
});

test('takes 120 requests a minute for download pages', async () => {
  const { path } = await sendLink(await server.createIdentity());
  await sql`delete from rate_windows where key like 'transfer-%'`;
  expectWait(await onePast(120, () => stranger.get(path)), MINUTE);
});
