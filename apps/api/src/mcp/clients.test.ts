import { countOpenWaits } from '@postern/core/operations/waiting';
import { connectMcp, httpTransport, RELEASES, stdioTransport, unfenced } from '@postern/testing/mcp';
import { ADMIN_KEY, startPostern, type TestPostern } from '@postern/testing/postern';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';

let postern: TestPostern;
beforeAll(async () => {
  postern = await startPostern({ roles: ['api', 'watcher'], env: { TASK_LEASES_ENABLED: 'true' } });
});
afterAll(() => postern.stop());

const WAYS = RELEASES.flatMap((release) => [
  { release, over: 'HTTP', transport: httpTransport },
  { release, over: 'stdio', transport: stdioTransport },
]);

describe.each(WAYS)('the $release client over $over', ({ release, transport }) => {
  async function connect(token: string) {
    const client = await connectMcp(release, transport(release, postern.url, token));
    onTestFinished(client.close);
    return client;
  }
  const openWaits = () => expect.poll(() => countOpenWaits(postern.ctx));

  test('signs up and completes a task', async () => {
    const admin = await connect(ADMIN_KEY);
    const { address, token } = await admin.call('mail_new_identity', { name: 'Signer' });
    const agent = await connect(token);
    expect(agent.instructions).toContain(address);

    const waiting = agent.call('mail_wait_for', { subjectContains: 'verify' });
    await openWaits().toBe(1);
    await postern.deliver({ to: address, subject: 'Verify your email', text: 'Your verification code is 482913.' });
    const mail = await waiting;
    expect(mail.otp.codes).toEqual(['482913']);
    expect(unfenced(mail.subject)).toBe('Verify your email');
    expect(await agent.call('mail_mark_seen', { id: mail.id })).toEqual({ id: mail.id, seen: true });

    const boss = await postern.createIdentity();
    const outcome = admin.call('task_create', {
      from: boss.address,
      to: address,
      subject: 'Add',
      body: '2+2',
      wait: true,
    });
    const { task, leaseToken } = await agent.call('task_claim_next');
    await agent.call('task_update', { id: task.id, state: 'completed', result: { sum: 4 }, leaseToken });
    expect(await outcome).toMatchObject({ state: 'completed', result: { sum: 4 } });

    const refused = await agent.attempt('mail_list_messages', { address: boss.address });
    expect(refused).toMatchObject({ isError: true, body: { error: 'forbidden: token is scoped to another address' } });
  });

  test('loses no mail to a wait that it cancelled', async () => {
    const { address, token } = await postern.createIdentity();
    const agent = await connect(token);
    const cancel = new AbortController();
    const waiting = agent.call('mail_wait_for', {}, cancel.signal);
    await openWaits().toBe(1);
    cancel.abort();
    await expect(waiting).rejects.toThrow();
    await openWaits().toBe(0);
    await postern.deliver({ to: address, subject: 'Sign in', text: 'Your code is 771204' });
    expect((await agent.call('mail_wait_for')).otp.codes).toEqual(['771204']);
  });
});
