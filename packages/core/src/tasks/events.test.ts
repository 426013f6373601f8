import { ACTION, taskParties } from '@postern/testing/tasks';
import { startWebhookRig } from '@postern/testing/webhooks';
import { afterAll, beforeAll, expect, test } from 'vitest';

let rig;
beforeAll(async () => {
  rig = await startWebhookRig();
});
afterAll(() => rig.stop());

const bodies = async (subscription, count) => (await subscription.received(count)).map((request) => request.json());

test('approval.requested shows the arguments only at preview scope, and only within their bounds', async () => {
  const { worker, newApproval } = await taskParties(rig);
  const events = ['approval.requested'];
  const metadata = await rig.subscribe({ events }, worker);
  const preview = await rig.subscribe({ events, contentScope: 'preview' }, worker);
  const given = [ACTION.arguments, [[[[1]]]], [[[[[1]]]]], 'x'.repeat(4094), 'x'.repeat(4095)];
  const ids = [];
  for (const value of given) ids.push(await newApproval({ action: { ...ACTION, arguments: value } }));

  async function argumentsSeenBy(subscription) {
    const received = await bodies(subscription, ids.length);
    return ids.map((id) => received.find(({ data }) => data.taskId === id).data.actionArguments);
  }
  expect(await argumentsSeenBy(metadata)).toEqual(ids.map(() => undefined));
  expect(await argumentsSeenBy(preview)).toEqual([given[0], given[1], undefined, given[3], undefined]);
});

test('a relay subscription follows a task from posting to its end', async () => {
  const { boss, worker, newTask } = await taskParties(rig);
  const events = ['task.posted', 'task.accepted', 'task.completed'];
  const subscription = await rig.subscribe({ events, signatureScheme: 'relay' }, boss);
  const id = await newTask();
  for (const state of ['working', 'completed']) await worker.post(`/v1/tasks/${id}/state`, { state, body: 'private' });
  const received = await bodies(subscription, 3);
  expect(received.map((body) => body.idempotency_key).sort()).toEqual([
    `task.accepted:${worker.address}:${boss.address}:${id}`,
    `task.completed:${worker.address}:${boss.address}:${id}`,
    `task.posted:${boss.address}:${worker.address}:${id}`,
  ]);
  expect(JSON.stringify(received)).not.toContain('private');
});
