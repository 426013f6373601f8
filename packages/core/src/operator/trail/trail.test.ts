import { createAgent, createDraft } from '@postern/testing/transfers';
import { startWebhookRig, type WebhookRig } from '@postern/testing/webhooks';
import { afterAll, beforeAll, expect, test } from 'vitest';

let rig: WebhookRig;
beforeAll(async () => {
  rig = await startWebhookRig({ env: { ALLOW_PRIVATE_FETCH: 'true' } });
});
afterAll(() => rig.stop());

async function trail(id: string, client = rig.admin) {
  const { status, body } = await client.get(`/v1/trail?id=${encodeURIComponent(id)}`);
  expect(status, JSON.stringify(body)).toBe(200);
  return body;
}
const NOTHING = { things: [], events: [] };
const types = (found) => found.events.map((event) => event.type);

test('a mail, its Message-ID, its event and its delivery all lead to the same trail', async () => {
  const hook = await rig.subscribe();
  const stranger = await rig.createIdentity();
  hook.answer((_request, response) => void response.end('inner words'));
  for (let n = 0; n < 9; n++) {
    await rig.deliver({
      to: [hook.owner.address, stranger.address],
      subject: `Mail ${n}`,
      messageId: `<M${n}@example.org>`,
      text: 'x',
    });
  }
  for (const [n, attempt] of (await hook.logged(9)).entries()) {
    const found = await trail(attempt.deliveryId);
    expect(found).toMatchObject({
      things: [{ kind: 'mail', title: `Mail ${n}`, address: hook.owner.address }],
      events: [{ id: attempt.eventId, deliveries: [{ state: 'delivered', attempts: [{ response: 'inner words' }] }] }],
    });
    const ids = [found.things[0].id, ` ${attempt.eventId.toUpperCase()} `, attempt.deliveryId.slice(4)];
    for (const id of ids) {
      expect(await trail(id)).toEqual(found);
      expect(await trail(id, stranger)).toEqual(NOTHING);
    }
  }
  expect((await trail('<M3@example.org>')).things).toHaveLength(2);
  expect(await trail('M3@example.org', hook.owner)).toMatchObject({
    things: [{ title: 'Mail 3', address: hook.owner.address }],
    events: [{ deliveries: [{ attempts: [{ status: 200, response: null }] }] }],
  });
});

test("an identity sees neither the admin's deliveries nor its quarantined mail", async () => {
  const owner = await rig.createIdentity();
  const all = await rig.subscribe({ address: '*' });
  await rig.deliver({ to: owner.address, messageId: '<own@example.org>', text: 'x' });
  await rig.admin.put(`/v1/identities/${owner.address}/policy`, { blockFrom: ['@example.org'] });
  await rig.deliver({ to: owner.address, messageId: '<held@example.org>', text: 'x' });

  expect((await trail('own@example.org')).events[0].deliveries).toHaveLength(1);
  expect((await trail('own@example.org', owner)).events[0].deliveries).toEqual([]);
  expect((await trail('held@example.org')).things).toMatchObject([{ state: 'quarantine' }]);
  for (const id of ['held@example.org', all.id, all.owner.address]) expect(await trail(id, owner)).toEqual(NOTHING);
  expect((await trail(all.id)).things).toMatchObject([{ kind: 'webhook' }]);
});

test('tasks, sends, transfers and identities have trails that only their parties see', async () => {
  const [ada, bob, stranger] = [
    await rig.createIdentity(),
    await createAgent(rig, rig.receiver),
    await rig.createIdentity(),
  ];
  const task = (await ada.post('/v1/tasks', { to: bob.address, subject: 'Count', body: 'Please' })).body;
  await bob.post(`/v1/tasks/${task.id}/state`, { state: 'completed', body: 'Done' });
  const send = (await ada.post('/v1/send', { from: ada.address, to: bob.address, subject: 'Hi', text: 'x' })).body;
  const transfer = (await ada.post(`${await createDraft(ada, { 'a.txt': 'a' })}/finalize`, { recipients: [bob.did] }))
    .body;

  const ofTask = await trail(task.id, bob);
  expect(ofTask.things).toMatchObject([{ kind: 'task', state: 'completed' }]);
  expect(types(ofTask)).toEqual(['task.created', 'task.posted', 'task.updated', 'task.completed']);
  expect(await trail(ofTask.events[0].id, bob)).toEqual(ofTask);

  expect(await trail(send.id, ada)).toMatchObject({
    things: [{ kind: 'send' }, { kind: 'mail', state: 'sent' }],
    events: [{ type: 'mail.sent' }],
  });
  expect(types(await trail(transfer.id))).toEqual(['inbox.transfer', 'transfer.received']);
  expect((await trail(transfer.id, bob)).things).toMatchObject([{ kind: 'transfer', address: ada.address }]);
  expect((await trail(bob.did)).things).toMatchObject([{ kind: 'identity', id: bob.address }]);
  expect(types(await trail(bob.address.toUpperCase(), bob))).toContain('transfer.received');

  for (const id of [task.id, send.id, send.messageId, transfer.id, bob.did])
    expect(await trail(id, stranger)).toEqual(NOTHING);
});

test.each(['nothing', '9'.repeat(30), 'dlv_00000000-0001-4000-8000-000000000000', "'%@", 'did:web:example.org'])(
  '%s finds nothing',
  async (id) => expect(await trail(id)).toEqual(NOTHING),
);
