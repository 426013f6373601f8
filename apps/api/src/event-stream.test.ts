import { countOpenWaits } from '@postern/core/operations/waiting';
import { startPostern } from '@postern/testing/postern';
import { afterAll, beforeAll, expect, test } from 'vitest';

let postern;
let second;
beforeAll(async () => {
  postern = await startPostern();
  second = await postern.another({ roles: ['api'] });
});
afterAll(() => postern.stop());

async function open(server, token, query = '', headers = {}) {
  const hangUp = new AbortController();
  const response = await fetch(`${server.url}/v1/events/stream${query}`, {
    headers: { Authorization: `Bearer ${token}`, ...headers },
    signal: hangUp.signal,
  });
  let text = '';
  const ended = (async () => {
    for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) text += chunk;
  })().catch(() => {});
  return {
    status: response.status,
    ended,
    close: () => hangUp.abort(),
    events: () => [...text.matchAll(/^data: (.*)\n\n/gm)].map((match) => JSON.parse(match[1])),
    lastId: () => [...text.matchAll(/^id: (.*)$/gm)].at(-1)?.[1],
  };
}
const mail = (agent, subject) =>
  postern.deliver({ to: agent.address, subject, text: 'Your verification code is 482913' });
const subjectsOf = (events) => events.map((event) => event.data.subject);

test('the log gives v1 envelopes at metadata scope, page by page', async () => {
  const [agent, other] = await Promise.all([postern.createIdentity(), postern.createIdentity()]);
  await mail(agent, '482913 is your code');
  await mail(other, 'not yours');
  await mail(agent, 'second');

  const first = (await agent.get('/v1/events?limit=1')).body;
  expect(first.events).toEqual([
    {
      id: expect.stringMatching(/^evt_/),
      type: 'mail.received',
      payloadVersion: 'v1',
      createdAt: expect.any(String),
      domain: 'agents.test',
      data: expect.objectContaining({ object: 'mail', address: agent.address, containsSecurityCode: true }),
    },
  ]);
  expect(JSON.stringify(first)).not.toContain('482913');
  const rest = (await agent.get(`/v1/events?since=${first.nextCursor}`)).body;
  expect(subjectsOf(rest.events)).toEqual(['second']);
  expect((await agent.get(`/v1/events?since=${rest.nextCursor}`)).body.events).toEqual([]);
  expect(subjectsOf((await agent.get(`/v1/events?since=${rest.events[0].createdAt}`)).body.events)).toEqual(['second']);
  expect(
    subjectsOf(
      (await agent.get(`/v1/messages?address=${agent.address}&since=${first.events[0].data.cursor}`)).body.messages.map(
        (data) => ({ data }),
      ),
    ),
  ).toEqual(['second']);

  expect((await postern.admin.get('/v1/events')).body.events).toHaveLength(3);
  expect((await other.get(`/v1/events?address=${agent.address}`)).status).toBe(403);
  expect((await other.get(`/v1/events?since=${first.nextCursor}`)).body).toEqual({ error: 'invalid_cursor' });
  expect((await agent.get('/v1/events?types=mail.lost')).status).toBe(400);
});

test('a scoped token and a delegate see only mail.received', async () => {
  const [agent, delegate] = await Promise.all([postern.createIdentity(), postern.createIdentity()]);
  const scoped = await postern.createIdentity({ scopes: ['read:messages', 'messages:send'] });
  await agent.post('/v1/delegations', { mailbox: agent.address, grantee: delegate.address });
  await agent.post('/v1/send', { from: agent.address, to: scoped.address, subject: 'a', text: 'x' });
  await scoped.post('/v1/send', { from: scoped.address, to: agent.address, subject: 'b', text: 'x' });
  const typesFor = async (reader, query = '') =>
    (await reader.get(`/v1/events?${query}`)).body.events.map((event) => event.type);
  expect(await typesFor(agent)).toEqual(['mail.sent', 'mail.received']);
  expect(await typesFor(agent, 'types=mail.sent')).toEqual(['mail.sent']);
  expect(await typesFor(scoped)).toEqual(['mail.received']);
  expect(await typesFor(delegate, `address=${agent.address}`)).toEqual(['mail.received']);
});

test('events of several types come in the order of the log, each once', async () => {
  const [agent, other] = await Promise.all([postern.createIdentity(), postern.createIdentity()]);
  for (let round = 0; round < 2; round++) {
    await agent.post('/v1/send', { from: agent.address, to: other.address, subject: 'a', text: 'x' });
    await other.post('/v1/send', { from: other.address, to: agent.address, subject: 'b', text: 'x' });
    await other.post('/v1/tasks', { to: agent.address, subject: 'c', body: 'x' });
  }
  const path = '/v1/events?types=task.created,mail.sent,mail.sent&limit=3';
  const first = (await agent.get(path)).body;
  const rest = (await agent.get(`${path}&since=${first.nextCursor}`)).body;
  expect(first.events.map((event) => event.type)).toEqual(['mail.sent', 'task.created', 'mail.sent']);
  expect(rest.events.map((event) => event.type)).toEqual(['task.created']);
});

test('a stream resumes on another process and misses nothing, even if it had seen no event', async () => {
  const agent = await postern.createIdentity();
  await mail(agent, 'before');
  const quiet = await open(postern, agent.token);
  await expect.poll(quiet.lastId).toBeDefined();
  quiet.close();
  await mail(agent, 'in the gap');

  const resumed = await open(second, agent.token, '', { 'Last-Event-ID': quiet.lastId() });
  await mail(agent, 'live');
  await expect.poll(() => subjectsOf(resumed.events())).toEqual(['in the gap', 'live']);
  resumed.close();
  await expect.poll(() => countOpenWaits(second.ctx) + countOpenWaits(postern.ctx)).toBe(0);
});

test('revocation closes a stream', async () => {
  const [agent, delegate] = await Promise.all([postern.createIdentity(), postern.createIdentity()]);
  const grant = (await agent.post('/v1/delegations', { mailbox: agent.address, grantee: delegate.address })).body;
  const [own, delegated] = await Promise.all([
    open(second, agent.token),
    open(second, delegate.token, `?address=${agent.address}`),
  ]);
  await agent.delete(`/v1/delegations/${grant.id}`);
  await delegated.ended;
  await postern.admin.post(`/v1/identities/${agent.address}/token`);
  await own.ended;
  expect((await open(second, agent.token)).status).toBe(401);
  expect((await open(second, delegate.token, `?address=${agent.address}`)).status).toBe(403);
});
