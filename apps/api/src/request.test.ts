import { once } from 'node:events';
import { request } from 'node:http';
import { startPostern } from '@postern/testing/postern';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';

let postern;
beforeAll(async () => {
  postern = await startPostern({ roles: ['api'] });
});
afterAll(() => postern.stop());

const toolCall = (name, args) => ({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: args } });

test.each([
  ['/v1/send', (mail) => mail],
  ['/mcp', (mail) => toolCall('mail_send', mail)],
])('a token that is rotated while a body is on its way to %s does nothing', async (path, bodyOf) => {
  const [sender, other] = await Promise.all([postern.createIdentity(), postern.createIdentity()]);
  const headers = {
    Authorization: `Bearer ${sender.token}`,
    Accept: 'application/json, text/event-stream',
    'Content-Type': 'application/json',
  };
  // Looking a token up is the first thing that asks for the time.
  const now = vi.spyOn(postern.clock, 'now');
  const slow = request(postern.url + path, { method: 'POST', headers });
  slow.write(' ');
  await expect.poll(() => now.mock.calls.length).toBeGreaterThan(0);
  now.mockRestore();
  await postern.admin.post(`/v1/identities/${sender.address}/token`);

  slow.end(JSON.stringify(bodyOf({ from: sender.address, to: other.address, subject: 'Late', text: 'x' })));
  const [response] = await once(slow, 'response');
  expect(response.resume().statusCode).toBe(401);
  expect((await other.get(`/v1/messages?address=${other.address}`)).body.messages).toEqual([]);
});
