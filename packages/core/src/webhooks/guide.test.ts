import { spawn } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { REPOSITORY } from '@postern/testing/dist';
import { acceptsConnections, freePort } from '@postern/testing/services/ports';
import { startWebhookRig } from '@postern/testing/webhooks';
import { expect, onTestFinished, test } from 'vitest';

test('the receiver in docs/webhooks.md takes what Postern signs, and nothing else', async () => {
  const port = await freePort();
  const rig = await startWebhookRig({ env: { WEBHOOK_ALLOWED_PORTS: String(port) } });
  onTestFinished(rig.stop);
  const { address } = await rig.createIdentity();
  const url = `http://localhost:${port}/`;
  const { id, secret } = (await rig.admin.post('/v1/webhooks', { url, address, events: ['mail.received'] })).body;

  const [, source] = /```js\n(.*?)```/s.exec(await readFile(join(REPOSITORY, 'docs/webhooks.md'), 'utf8'));
  const program = source.replace('listen(8080)', `listen(${port}, '127.0.0.1')`);
  const receiver = spawn(process.execPath, ['--input-type=module', '-e', program], { env: { WEBHOOK_SECRET: secret } });
  onTestFinished(() => void receiver.kill());
  await expect.poll(() => acceptsConnections(port)).toBe(true);

  const probe = async () => (await rig.admin.post(`/v1/webhooks/${id}/test`)).body.status;
  expect(await probe()).toBe(204);
  expect((await fetch(`http://127.0.0.1:${port}/`, { method: 'POST', body: '{}' })).status).toBe(401);
  await rig.admin.post(`/v1/webhooks/${id}/rotate`);
  expect(await probe()).toBe(204);
  await rig.admin.post(`/v1/webhooks/${id}/rotate`, { force: true });
  expect(await probe()).toBe(401);
});
