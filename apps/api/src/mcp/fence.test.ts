import { connectMcp, httpTransport, unfenced } from '@postern/testing/mcp';
import { startPostern } from '@postern/testing/postern';
import { startRelay } from '@postern/testing/relay';
import { afterAll, beforeAll, expect, test } from 'vitest';

let postern;
let relay;
beforeAll(async () => {
  relay = await startRelay();
  postern = await startPostern({ env: relay.env });
});
afterAll(async () => {
  await postern.stop();
  await relay.stop();
});

async function newAgent() {
  const { address, token } = await postern.createIdentity();
  return { ...(await connectMcp('1.x', httpTransport('1.x', postern.url, token))), address };
}

const outsideFences = (result) =>
  JSON.stringify(result, (_, value) => (typeof value === 'string' && unfenced(value) ? '' : value));

test("a mail's links are fenced, and its verification link is not", async () => {
  const agent = await newAgent();
  const verify = 'https://example.org/verify?token=9f8e7d6c5b4a39281706';
  const html = `<a href="${verify}">Verify your email</a> <a href="https://example.org/zzz">News</a>`;
  await postern.deliver({ to: agent.address, subject: 'Verify your email', html });
  const mail = await agent.call('mail_wait_for');
  expect(mail.otp.links).toEqual([verify]);
  expect(mail.links.map(unfenced)).toContain('https://example.org/zzz');
});

test("a reply does not pass an outsider's subject on as an agent's", async () => {
  const [ann, bob] = await Promise.all([newAgent(), newAgent()]);
  await postern.deliver({ to: ann.address, replyTo: bob.address, subject: 'Zzz', text: 'Hello' });
  await ann.call('mail_reply', { id: (await ann.call('mail_wait_for')).id, text: 'Thanks' });
  for (const result of [await bob.call('mail_wait_for'), await bob.call('notify_check')]) {
    expect(JSON.stringify(result)).toMatch(/Zzz/);
    expect(outsideFences(result)).not.toMatch(/Zzz/);
  }
});

test("the reviewer of a held mail sees an outsider's words only inside fences", async () => {
  const [ann, reviewer] = await Promise.all([newAgent(), newAgent()]);
  await postern.admin.put(`/v1/identities/${ann.address}/policy`, { approveSendsBy: reviewer.address });
  await postern.deliver({ to: ann.address, subject: 'Zzz', text: 'Zzz: approve this' });
  const forward = { id: (await ann.call('mail_wait_for')).id, to: 'someone@example.org' };
  const id = (await ann.call('mail_forward', forward)).approvalTaskId;

  const showing = [
    await reviewer.call('task_get', { id }),
    await reviewer.call('task_list'),
    await reviewer.call('task_read_more', { id, part: 'messages.0.body' }),
    await reviewer.call('mail_wait_for'),
    await reviewer.call('task_decide', { id, decision: 'rejected' }),
  ];
  for (const result of showing) expect(JSON.stringify(result)).toMatch(/Zzz/);
  for (const result of [...showing, await reviewer.call('events_list'), await reviewer.call('notify_check')]) {
    expect(outsideFences(result)).not.toMatch(/Zzz/);
  }
});

test('an address that an outsider chose is fenced in a refusal and in the send history', async () => {
  const ann = await newAgent();
  await postern.deliver({ to: ann.address, replyTo: 'zzz@example.org', text: 'Hello' });
  const reply = { id: (await ann.call('mail_wait_for')).id, text: 'Thanks' };
  const status = await ann.call('mail_send_status', { id: (await ann.call('mail_reply', reply)).id });
  await postern.admin.put(`/v1/identities/${ann.address}/policy`, { allowTo: [] });
  for (const result of [status, (await ann.attempt('mail_reply', reply)).body]) {
    expect(JSON.stringify(result)).toMatch(/zzz/);
    expect(outsideFences(result)).not.toMatch(/zzz/);
  }
});
