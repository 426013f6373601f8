import { startWebhookRig } from '@postern/testing/webhooks';
import { afterAll, expect, test } from 'vitest';

const rig = await startWebhookRig({
  env: { WEBHOOK_RESPONSE_MAX_BYTES: '32', WEBHOOK_MAX_CONCURRENT: '3', WEBHOOK_TIMESTAMP_TOLERANCE_SEC: '60' },
});
afterAll(() => rig.stop());

async function logOf(answers: string[]) {
  const hook = await rig.subscribe();
  hook.answer((request, response) => void response.end(answers[request.json().data.n]));
  await hook.emit(answers.length);
  return hook.logged(answers.length);
}

test('the log keeps a response as it came, whatever it would mean in an array', async () => {
  const answers = ['', 'NULL', 'null', '', '"', '\\', '\\"', '{a,b}', '},{', "';--", ' a\r\n\t', '語😀', ''];
  expect((await logOf(answers)).map((row) => row.response)).toEqual(answers.map((answer) => answer || null));
});

test('WEBHOOK_RESPONSE_MAX_BYTES is the longest response that counts', async () => {
  expect((await logOf(['x'.repeat(32), 'x'.repeat(33)])).map((row) => row.reason)).toEqual([
    null,
    'response_too_large',
  ]);
});

test('WEBHOOK_TIMESTAMP_TOLERANCE_SEC is what a subscription advises', async () => {
  expect((await (await rig.subscribe()).read()).timestampToleranceSec).toBe(60);
});

test('WEBHOOK_MAX_CONCURRENT bounds the requests in flight', async () => {
  const hook = await rig.subscribe({ maxInFlight: 10 });
  const held = [];
  hook.answer(() => new Promise((answer) => held.push(answer)));
  await hook.emit(10);
  await hook.received(3);
  await hook.read();
  expect(held).toHaveLength(3);
  hook.answer(200);
  for (const answer of held) answer(200);
  await hook.drained();
});
