import { readFile } from 'node:fs/promises';
import { ADMIN_KEY, startPostern } from '@postern/testing/postern';
import { startReceiver } from '@postern/testing/receiver';
import { scratchFolder } from '@postern/testing/services/scratch';
import { ACTION, taskParties } from '@postern/testing/tasks';
import { agentEnv, createAgent } from '@postern/testing/transfers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { attachment, NotApprovedError, Postern, saveTransfer } from './index.ts';

let server;
let host;
const as = ({ token }) => new Postern({ url: server.url, token });
beforeAll(async () => {
  host = await startReceiver();
  server = await startPostern({ env: { ...agentEnv(host), MCP_MAX_WAIT_SECONDS: '1' } });
});
afterAll(() => Promise.all([server.stop(), host.close()]));

test('requireApproval returns for an approval, and throws for everything else', async () => {
  const { boss, worker } = await taskParties(server);
  const ask = (options?) =>
    as(boss)
      .requireApproval({ to: worker.address, subject: 'Ship?', action: ACTION }, options)
      .catch((error) => error);
  async function askAndThen(act) {
    const outcome = ask();
    const open = async () => (await as(worker).listTasks({ state: 'input-required' })).tasks;
    await expect.poll(open).toHaveLength(1);
    await act((await open())[0].id);
    return outcome;
  }
  const decide = (decision) => askAndThen((id) => as(worker).decideTask({ id, decision }));

  expect(await decide('approved')).toMatchObject({ result: { decision: 'approved' } });
  const rejected = await decide('rejected');
  expect(rejected).toBeInstanceOf(NotApprovedError);
  expect(rejected).toMatchObject({ decision: 'rejected', task: { state: 'completed' } });
  expect(await ask({ timeoutSec: 2 })).toMatchObject({ name: 'NotApprovedError', decision: 'pending' });

  const [{ id }] = (await as(worker).listTasks({ state: 'input-required' })).tasks;
  await as({ token: ADMIN_KEY }).deleteIdentity({ address: worker.address });
  await expect(as(boss).waitUntilApproved(id)).rejects.toMatchObject({ decision: 'cancelled' });
});

test('sends files to an agent, which saves them', async () => {
  const [sender, agent, scratch] = await Promise.all([
    server.createIdentity(),
    createAgent(server, host),
    scratchFolder('in'),
  ]);
  const files = [new File(['a,b'], '../q3.csv'), new File(['hello'], 'note.txt')];
  await expect(as(sender).sendFiles({ recipients: [agent.did], files: [files[1], files[1]] })).rejects.toThrow(
    'Two files',
  );
  const { id } = await as(sender).sendFiles({ recipients: [agent.did], files });

  const progress = [];
  const saved = await saveTransfer(
    as(agent),
    { id, folder: scratch.path },
    { onProgress: (step) => progress.push(step) },
  );
  expect((await Promise.all(saved.map(({ path }) => readFile(path, 'utf8')))).sort()).toEqual(['a,b', 'hello']);
  expect(progress.at(-1)).toMatchObject({ bytes: 8, totalBytes: 8 });
  await scratch.remove();
});

test('attaches a file to a mail', async () => {
  const { boss, worker } = await taskParties(server);
  const attachments = [await attachment(new File(['a,b'], 'q3.csv'))];
  await as(boss).sendMail({ from: boss.address, to: worker.address, subject: 'Q3', text: 'x', attachments });
  const mail = await as(worker).inbox(worker.address).waitForMessage();
  expect(mail.attachments).toMatchObject([{ filename: 'q3.csv', size: 3 }]);
});
