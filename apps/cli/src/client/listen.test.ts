import { verifyWebhook } from '@postern/sdk/verify';
import { spawnPostern } from '@postern/testing/command';
import { startPostern } from '@postern/testing/postern';
import { misbehave, startReceiver } from '@postern/testing/receiver';
import { scratchFolder } from '@postern/testing/services/scratch';
import { afterAll, beforeAll, expect, test } from 'vitest';

let server;
let receiver;
let scratch;
beforeAll(async () => {
  [server, receiver, scratch] = await Promise.all([startPostern(), startReceiver(), scratchFolder('listen')]);
});
afterAll(() => Promise.all([server.stop(), receiver.close(), scratch.remove()]));

test('forwards every event in order and signed, across an outage of the receiver and its own death', async () => {
  const { address, token } = await server.createIdentity();
  const env = { POSTERN_URL: server.url, POSTERN_TOKEN: token, XDG_STATE_HOME: scratch.path };
  const listen = (...more) =>
    spawnPostern(['listen', '--forward-to', `${receiver.url}/hook`, '--json', ...more], { env });
  const mail = (subject) => server.deliver({ to: address, subject, text: 'x' });
  const taken = [];
  const take = (request) => {
    taken.push(request.json().data.subject);
    return 200;
  };

  receiver.answer(misbehave.reset);
  await mail('one');
  const first = listen('--since', '1h');
  await receiver.waitFor(1);
  receiver.answer(503);
  await mail('two');
  await receiver.waitFor(receiver.requests.length + 1);
  receiver.answer(take);
  await first.printed(/"two"/);
  const { stderr } = await first.stop('SIGKILL');

  await mail('three');
  const second = listen();
  await second.printed(/"three"/);
  await second.stop();

  expect(taken).toEqual(['one', 'two', 'three']);
  const secret = /whs_\w+/.exec(stderr)?.[0];
  for (const request of receiver.requests) expect(verifyWebhook({ ...request, secret })).toBe(true);
  expect(receiver.requests[1].headers['x-oae-delivery']).toBe(receiver.requests[0].headers['x-oae-delivery']);
});
