import { oauthFlow } from '@postern/testing/oauth';
import { ADMIN_KEY } from '@postern/testing/postern';
import { createAgent } from '@postern/testing/transfers';
import { startWebhookRig } from '@postern/testing/webhooks';
import { afterAll, beforeAll, expect, test } from 'vitest';
import document from '../openapi.json' with { type: 'json' };
import { Postern } from './index.ts';

const resolve = (schema) => (schema?.$ref ? document.components.schemas[schema.$ref.split('/').at(-1)] : schema);
const PAGED = Object.values(document.paths)
  .flatMap((methods) => Object.values(methods))
  .filter(({ responses }) => {
    const fields = resolve(responses[200]?.content?.['application/json']?.schema)?.properties ?? {};
    return 'nextCursor' in fields || 'next_cursor' in fields;
  })
  .map(({ operationId }) => operationId);

let server;
let postern;

beforeAll(async () => {
  server = await startWebhookRig({ env: { ALLOW_PRIVATE_FETCH: 'true', LIST_RATE_PER_MIN: '0' } });
  postern = new Postern({ url: server.url, token: ADMIN_KEY });
});
afterAll(() => server.stop());

/** Makes three of everything. Gives, for each paged operation, the field that holds its items, and its input. */
async function fill() {
  const [{ address }, peer, hook, oauth] = await Promise.all([
    server.createIdentity(),
    server.createIdentity(),
    server.subscribe(),
    oauthFlow(server),
  ]);
  const task = { from: address, to: peer.address, subject: 'Work', body: 'x' };
  const parent = await postern.createTask(task);
  const mail = { from: address, to: peer.address, subject: 'Talk', text: 'x' };
  const first = await postern.sendMail(mail);
  hook.answer(400);
  await hook.emit(3);
  for (const n of [1, 2, 3]) {
    await oauth.tokens((await createAgent(server, server.receiver)).address);
    await postern.createTask({ ...task, parentTaskId: parent.id });
    await postern.createTransfer({ from: address });
    await postern.sendMail({ ...mail, inReplyTo: first.messageId });
    await server.deliver({ to: address, subject: `Mail ${n}`, text: 'x' });
    await postern.setPolicy({ address: hook.owner.address, blockFrom: ['@example.org'] });
    await server.deliver({ to: hook.owner.address, subject: `Held ${n}`, text: 'x' });
    await server.ctx.sql`
      insert into suppressions (address, reason, send_id, created_at)
      values (${`gone${n}@example.org`}, '550', ${first.id}, ${server.clock.now()})`;
  }
  await expect.poll(hook.deadLetters).toHaveLength(3);

  return {
    listIdentities: ['identities'],
    listMessages: ['messages', { address }],
    listAllMail: ['messages'],
    listEvents: ['events', { address }],
    listWebhookDeliveries: ['deliveries', { id: hook.id }],
    listDeadLetters: ['deadLetters'],
    listTasks: ['tasks'],
    listTaskChildren: ['children', { id: parent.id }],
    listNotifications: ['messages', { topic: `agent:${peer.address}` }],
    listAuditEvents: ['events'],
    listAgents: ['agents'],
    listTransfers: ['transfers'],
    listGrants: ['grants'],
    listSends: ['items'],
    listThreads: ['threads', { address }],
    getThread: ['messages', { address, id: first.threadId }],
    listQuarantine: ['messages'],
    listSuppressions: ['suppressions'],
  };
}

test('paginate gives every item of every paged operation once', async () => {
  const cases = await fill();
  expect(Object.keys(cases).sort()).toEqual(PAGED.sort());
  for (const [id, [field, input]] of Object.entries(cases)) {
    const whole = (await postern[id]({ ...input, limit: 100 }))[field];
    const paged = [];
    for await (const item of postern.paginate(id, { ...input, limit: 2 })) paged.push(item);
    expect.soft(whole.length, id).toBeGreaterThan(2);
    expect.soft(paged, id).toEqual(id === 'listNotifications' ? whole.toReversed() : whole);
  }
});
