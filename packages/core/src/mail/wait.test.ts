import { startPostern } from '@postern/testing/postern';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { countOpenWaits } from '../operations/waiting.ts';

let postern;
let second;
beforeAll(async () => {
  postern = await startPostern({ env: { WAIT_MAX_PER_CALLER: '3', MCP_MAX_WAIT_SECONDS: '30' } });
  second = await postern.another({ roles: ['api'] });
});
afterAll(() => postern.stop());

const wait = (agent, body = {}, options = {}) =>
  agent.post('/v1/messages/wait', { address: agent.address, timeoutSec: 30, ...body }, options);
const opened = (server, count) => expect.poll(() => countOpenWaits(server.ctx)).toBe(count);
const signUp = (agent, code) =>
  postern.deliver({ to: agent.address, subject: `${code} is your code`, text: `Your verification code is ${code}` });

describe.concurrent('without since', () => {
  test('gives each mail to a caller once, newest first, and leaves it unseen', async () => {
    const agent = await postern.createIdentity();
    await postern.deliver({ to: agent.address, subject: 'first', text: 'a' });
    await postern.deliver({ to: agent.address, subject: 'second', text: 'b' });
    expect((await wait(agent)).body).toMatchObject({ subject: 'second', seen: false, source: 'external' });
    expect((await wait(agent)).body.subject).toBe('first');
    expect((await postern.admin.post('/v1/messages/wait', { address: agent.address })).body.subject).toBe('second');

    const expired = await wait(agent, { timeoutSec: 1 });
    expect(expired).toMatchObject({ status: 408, body: { error: 'timeout', timeoutSec: 1 } });
    expect(expired.body.recent.map((mail) => mail.reason)).toEqual(['already_returned', 'already_returned']);
  });

  test('never returns a code that a newer one replaced', async () => {
    const agent = await postern.createIdentity();
    await signUp(agent, '111222');
    await signUp(agent, '333444');
    expect((await wait(agent)).body.otp.codes).toEqual(['333444']);
    expect((await wait(agent, { timeoutSec: 1 })).body.recent[1]).toMatchObject({ reason: 'superseded' });
  });

  test('says in the timeout which mail came and why it did not match', async () => {
    const agent = await postern.createIdentity();
    await postern.deliver({ from: 'news@example.org', to: agent.address, subject: 'Welcome', text: 'hello' });
    expect((await wait(agent, { subjectContains: 'verify', timeoutSec: 1 })).body.recent).toEqual([
      { id: expect.any(String), from: 'news@example.org', subject: 'Welcome', reason: 'subjectContains_mismatch' },
    ]);
  });

  test('matches senders and subjects in any case, beyond ASCII too', async () => {
    const agent = await postern.createIdentity();
    await postern.deliver({
      from: 'Équipe <team@example.org>',
      to: agent.address,
      subject: 'BESTÄTIGE die Straße',
      text: 'x',
    });
    const found = await wait(agent, { fromContains: 'éQUIPE', subjectContains: 'bestätige die STRASSE' });
    expect(found.status).toBe(200);
  });

  test('`from` reads the address, never the display name', async () => {
    const agent = await postern.createIdentity();
    await postern.deliver({ from: 'a@bank.example', to: agent.address, subject: 'real', text: 'x' });
    await postern.deliver({
      from: '"a@bank.example" <a@notbank.example>',
      to: agent.address,
      subject: 'fake',
      text: 'x',
    });
    expect((await wait(agent, { from: '@Bank.example' })).body.subject).toBe('real');
    expect((await wait(agent, { from: 'a@bank.example', timeoutSec: 1 })).status).toBe(408);
  });

  test('a wait for a link leaves a code for the next wait', async () => {
    const agent = await postern.createIdentity();
    await signUp(agent, '555666');
    expect((await wait(agent, { otpKind: 'link', timeoutSec: 1 })).body.recent[0].reason).toBe('otpKind_mismatch');
    expect((await wait(agent, { otpKind: 'code' })).body.otp.codes).toEqual(['555666']);
  });

  test('a retry with the same Idempotency-Key gets the same mail', async () => {
    const agent = await postern.createIdentity();
    await postern.deliver({ to: agent.address, subject: 'one', text: 'a' });
    const headers = { 'Idempotency-Key': 'retry' };
    const first = await wait(agent, {}, { headers });
    await postern.deliver({ to: agent.address, subject: 'two', text: 'b' });
    const again = await wait(agent, { timeoutSec: 5 }, { headers });
    expect(again.body).toEqual(first.body);
    expect(again.headers.get('idempotent-replayed')).toBe('true');
  });
});

test('with since it gives the oldest match after it, repeatably', async () => {
  const agent = await postern.createIdentity();
  const since = (await agent.get(`/v1/messages?address=${agent.address}`)).body.nextCursor;
  const time = postern.clock.now().toISOString();
  await postern.deliver({ to: agent.address, subject: 'one', text: 'a' });
  await postern.deliver({ to: agent.address, subject: 'two', text: 'b' });
  const first = await wait(agent, { since });
  expect(first.body.subject).toBe('one');
  expect((await wait(agent, { since: time })).body.subject).toBe('one');
  expect((await wait(agent, { since: first.body.cursor })).body.subject).toBe('two');
});

test('mail that arrives at one process wakes a wait on another', async () => {
  const agent = await postern.createIdentity();
  const waiting = wait({ ...second.as(agent.token), address: agent.address }, { timeoutSec: 600 });
  await opened(second, 1);
  await signUp(agent, '482913');
  const found = await waiting;
  expect(found.body.otp.codes).toEqual(['482913']);
  expect(found.headers.get('x-oae-wait-timeout-sec')).toBe('30');
});

test('a caller that hung up frees its slot and was given nothing', async () => {
  const agent = await postern.createIdentity();
  const hangUp = new AbortController();
  const abandoned = [1, 2, 3].map(() => wait(agent, {}, { signal: hangUp.signal }).catch(() => {}));
  await opened(postern, 3);
  expect(await wait(agent)).toMatchObject({ status: 429, body: { error: 'too_many_waits', retryAfterSec: 1 } });
  hangUp.abort();
  await Promise.all(abandoned);
  await opened(postern, 0);
  await postern.deliver({ to: agent.address, subject: 'kept', text: 'a' });
  expect((await wait(agent)).body.subject).toBe('kept');
});

test('rotating the token ends its wait at once, on any process', async () => {
  const agent = await postern.createIdentity();
  const waiting = wait(agent);
  await opened(postern, 1);
  await second.admin.post(`/v1/identities/${agent.address}/token`);
  expect((await waiting).status).toBe(401);
});

test('shutdown answers open waits with a 503 to retry', async () => {
  const agent = await postern.createIdentity();
  const leaving = await postern.another({ roles: ['api'] });
  const waiting = wait({ ...leaving.as(agent.token), address: agent.address });
  await opened(leaving, 1);
  await leaving.stop();
  expect(await waiting).toMatchObject({ status: 503, body: { error: 'shutting_down' } });
});

test('seen mail and mail older than the lookback are passed over', async () => {
  const agent = await postern.createIdentity();
  await postern.deliver({ to: agent.address, subject: 'old', text: 'a' });
  postern.clock.advance(901_000);
  await postern.deliver({ to: agent.address, subject: 'handled', text: 'a' });
  const [{ id }] = (await agent.get(`/v1/messages?address=${agent.address}`)).body.messages;
  expect((await agent.post(`/v1/messages/${id}/seen`, { address: agent.address, seen: true })).body).toEqual({
    id,
    seen: true,
  });
  expect((await wait(agent, { timeoutSec: 1 })).body.recent.map((mail) => mail.reason)).toEqual(['seen', 'too_old']);
});
