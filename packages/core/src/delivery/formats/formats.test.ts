import { createHmac } from 'node:crypto';
import { verifyInboxDelivery, verifyRelayWebhook, verifyStandardWebhook, verifyWebhook } from '@postern/sdk/verify';
import { BASE_ENV } from '@postern/testing/postern';
import { startWebhookRig } from '@postern/testing/webhooks';
import { Webhook } from 'standardwebhooks';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { requireIdentity } from '../../identities/find.ts';
import { transaction } from '../../platform/transaction.ts';
import { createInbox, inboxStates, removeInbox, rotateInboxSecret, sendToInbox } from '../inbox.ts';

const rig = await startWebhookRig({ env: { ALLOW_PRIVATE_FETCH: 'true' } });
afterAll(() => rig.stop());
const { admin } = rig;

const hmac = (key: string, text: string) => createHmac('sha256', key).update(text).digest('hex');
const derived = (root: string, id: string, epoch: number) => `whs_${hmac(root, `webhook-signing-v1\n${id}\n${epoch}`)}`;
const signed = (request, secret) => ({ ...request, secret, now: +rig.clock.now() });

async function next(hook, event?) {
  const count = hook.requests().length + 1;
  await hook.emit(1, event);
  return (await hook.received(count)).at(-1);
}

function expectSignatures({ headers, body }, secrets: string[]) {
  const [, time] = /^t=(\d+),/.exec(headers['x-oae-signature']);
  expect(headers['x-oae-signature']).toBe(
    [`t=${time}`, ...secrets.map((key) => `v1=${hmac(key, `${time}.${body}`)}`)].join(','),
  );
}

// First, while the clock is still the real one, which the reference library reads.
test('standard: the standardwebhooks package accepts it, with either secret during a rotation', async () => {
  const hook = await rig.subscribe({ signatureScheme: 'standard' });
  const { secret } = (await admin.post(`${hook.route}/rotate`)).body;
  const request = await next(hook, { data: { subject: 'Grüße 🦊' } });
  for (const key of [hook.secret, secret]) {
    expect(key).toMatch(/^whsec_/);
    expect(new Webhook(key).verify(request.body, request.headers)).toMatchObject({
      id: request.headers['webhook-id'],
      type: 'mail.received',
      timestamp: request.json().createdAt,
    });
    expect(verifyStandardWebhook(signed(request, key))).toBe(true);
  }
});

describe('v1', () => {
  test('metadata carries no text, code or link; preview adds them', async () => {
    const plain = await rig.subscribe();
    const preview = await rig.subscribe({ contentScope: 'preview' }, plain.owner);
    const text = 'Your code is 482913. Or confirm at https://example.org/verify?token=abcdef123456';
    await rig.deliver({ from: 'Acme <hi@example.org>', to: plain.owner.address, subject: 'Your code is 482913', text });
    const [[low], [high]] = await Promise.all([plain.received(1), preview.received(1)]);
    expect(Object.keys(low.json())).toEqual(['id', 'type', 'payloadVersion', 'createdAt', 'domain', 'data']);
    expect(low.json().data).toMatchObject({
      object: 'mail',
      from: { address: 'hi@example.org', name: 'Acme' },
      to: [plain.owner.address],
      containsSecurityCode: true,
      autoSubmitted: null,
    });
    expect(low.body).not.toMatch(/482913|abcdef123456/);
    expect(high.json()).toEqual({
      ...low.json(),
      data: {
        ...low.json().data,
        subject: 'Your code is 482913',
        textPreview: text,
        securityCodes: ['482913'],
        links: ['https://example.org/verify?token=abcdef123456'],
      },
    });
    expect(
      (await plain.owner.get(`/v1/messages/${low.json().data.messageId}?address=${plain.owner.address}`)).status,
    ).toBe(200);
  });

  test('a payload that cannot be made to fit is a dead letter, and no fault of the receiver', async () => {
    const hook = await rig.subscribe();
    await hook.emit(1, { data: { cursor: 'x'.repeat(16_384) } });
    await hook.drained();
    expect(await hook.deadLetters()).toMatchObject([{ reason: 'payload_too_large', durationMs: null }]);
    expect([hook.requests(), (await hook.read()).consecutiveFailures]).toEqual([[], 0]);
  });

  test('a rotated secret signs too until its overlap ends', async () => {
    const hook = await rig.subscribe();
    expect(hook.secret).toBe(derived(BASE_ENV.TASK_SIGNING_SECRET, hook.id, 0));
    const revealed = await admin.get(`${hook.route}/secret`);
    expect(revealed.headers.get('cache-control')).toBe('no-store');
    expect(revealed.body).toEqual({
      id: hook.id,
      secret: hook.secret,
      secretPrefix: `${hook.secret.slice(0, 8)}…`,
      epoch: 0,
      overlapUntil: null,
    });
    expectSignatures(await next(hook), [hook.secret]);

    const rotate = (body?) => admin.post(`${hook.route}/rotate`, body, { headers: { 'Idempotency-Key': hook.id } });
    const first = (await rotate()).body;
    expect((await rotate()).body).toEqual({ ...first, epoch: 1, secret: null });
    expect(Date.parse(first.overlapUntil) - Date.parse((await hook.read()).rotatedAt)).toBe(86_400_000);
    expectSignatures(await next(hook), [first.secret, hook.secret]);

    const early = await admin.post(`${hook.route}/rotate`, { force: false });
    expect([early.status, early.body]).toEqual([
      409,
      { error: 'rotation_window_open', overlapUntil: first.overlapUntil },
    ]);
    const second = (await admin.post(`${hook.route}/rotate`, { force: true })).body;
    expectSignatures(await next(hook), [second.secret, first.secret]);
    rig.skipTo(second.overlapUntil);
    const request = await next(hook);
    expectSignatures(request, [second.secret]);
    expect([first, second].map(({ secret }) => verifyWebhook(signed(request, secret)))).toEqual([false, true]);
  });

  test.each([
    ['', 3],
    ['0', 2],
  ])('with a previous root and an overlap of %j, a rotation gives %i signatures', async (overlap, count) => {
    const [root, previous] = ['new', 'old'].map((word) => word.repeat(11));
    const env = {
      WEBHOOK_SIGNING_SECRET: root,
      WEBHOOK_SIGNING_SECRET_PREVIOUS: previous,
      WEBHOOK_ROTATION_OVERLAP_MS: overlap,
    };
    const own = await startWebhookRig({ env });
    onTestFinished(own.stop);
    const hook = await own.subscribe();
    expectSignatures(await next(hook), [derived(root, hook.id, 0), derived(previous, hook.id, 0)]);
    const { secret, overlapUntil } = (await own.admin.post(`${hook.route}/rotate`)).body;
    expect(overlapUntil === null).toBe(count === 2);
    expectSignatures(await next(hook), [secret, ...(count === 3 ? [hook.secret] : []), derived(previous, hook.id, 1)]);
  });
});

describe('relay', () => {
  const relay = { signatureScheme: 'relay', events: ['message.sent', 'mail.received'] };

  test('the body and its signature stay the same across retries, while Date moves on', async () => {
    const hook = await rig.subscribe({ ...relay, secret: 'chosen by me', contentScope: 'preview' });
    hook.answer(500);
    const data = { object: 'message', from_agent: 'alice@agents.test', to_agent: hook.owner.address, message_id: '7' };
    const first = await next(hook, { type: 'message.sent', data, preview: { content: 'hello' } });
    expect(first.json()).toMatchObject({
      event: 'message.sent',
      timestamp: expect.stringMatching(/^\d{4}-.*Z$/),
      delivery_id: expect.stringMatching(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/),
      idempotency_key: `message.sent:alice@agents.test:${hook.owner.address}:7`,
      from_agent: 'alice@agents.test',
      message_id: '7',
      content: 'hello',
    });
    expect(first.headers).toMatchObject({
      'x-relay-event': 'message.sent',
      'x-relay-webhook-id': hook.id,
      'x-relay-delivery-id': first.json().delivery_id,
      'x-relay-signature': `sha256=${hmac('chosen by me', first.body)}`,
    });
    expect(first.headers['x-relay-retry']).toBeUndefined();

    hook.answer(200);
    await hook.logged(1);
    rig.clock.advance(600_000);
    const [, second] = await hook.received(2);
    expect([second.body, second.headers['x-relay-retry']]).toEqual([first.body, '1']);
    expect([first, second].map((request) => verifyRelayWebhook(signed(request, 'chosen by me')))).toEqual([
      false,
      true,
    ]);

    await admin.post(`/v1/webhooks/deliveries/${first.json().delivery_id}/redeliver`);
    const again = (await hook.received(3))[2].json();
    expect(again.idempotency_key).toBe(first.json().idempotency_key);
    expect(again.delivery_id).not.toBe(first.json().delivery_id);
  });

  test('each party gets a relay event, a subscription to everyone gets it once, and metadata has no content', async () => {
    const hooks = await Promise.all([
      rig.subscribe(relay),
      rig.subscribe(relay),
      rig.subscribe({ ...relay, address: '*' }),
    ]);
    const data = { from_agent: hooks[0].owner.address, to_agent: hooks[1].owner.address, message_id: '8' };
    for (const party of hooks.slice(0, 2))
      await party.emit(1, { type: 'message.sent', data, preview: { content: 'hello' } });
    for (const hook of hooks) {
      await hook.drained();
      expect(hook.requests().map((request) => request.json())).toMatchObject([data]);
      expect(hook.requests()[0].body).not.toContain('hello');
    }
  });

  test('mail between two identities and a task reach both parties', async () => {
    const events = ['message.sent', 'task.posted', 'task.accepted', 'task.completed'];
    const hooks = await Promise.all([1, 2].map(() => rig.subscribe({ ...relay, events, contentScope: 'preview' })));
    const [alice, bob] = hooks.map((hook) => hook.owner);
    await alice.post('/v1/send', { from: alice.address, to: bob.address, subject: 'Hi', text: 'hello' });
    const { id } = (await alice.post('/v1/tasks', { to: bob.address, subject: 'Count', body: 'to three' })).body;
    for (const state of ['working', 'completed']) await bob.post(`/v1/tasks/${id}/state`, { state });
    for (const hook of hooks) {
      expect((await hook.received(4)).map((request) => request.json())).toMatchObject([
        { event: 'message.sent', from_agent: alice.address, to_agent: bob.address, content: 'hello' },
        { event: 'task.posted', idempotency_key: `task.posted:${alice.address}:${bob.address}:${id}` },
        { event: 'task.accepted', task_id: id },
        { event: 'task.completed', task_id: id },
      ]);
    }
  });

  test('content is the whole text, or as much as fits and a flag', async () => {
    const events = ['message.sent', 'task.posted'];
    const hook = await rig.subscribe({ ...relay, events, contentScope: 'preview' });
    const [alice, bob] = [await rig.createIdentity(), hook.owner];
    const [long, huge] = ['word '.repeat(2000).trim(), '語"😀'.repeat(9000)];
    for (const text of [long, huge]) {
      await alice.post('/v1/send', { from: alice.address, to: bob.address, subject: 'Hi', text });
      await alice.post('/v1/tasks', { to: bob.address, subject: 'Read', body: text });
    }
    const requests = await hook.received(4);
    for (const request of requests.slice(0, 2)) {
      expect(request.json().content).toBe(long);
      expect(request.json()).not.toHaveProperty('content_truncated');
    }
    for (const request of requests.slice(2)) {
      const { content, content_truncated } = request.json();
      expect([huge.startsWith(content), content.isWellFormed(), content_truncated]).toEqual([true, true, true]);
      expect(16_384 - Buffer.byteLength(request.body)).toBeOneOf([0, 1, 2, 3]);
    }
  });

  test("Postern's own events are flat too, and a rotation takes effect at once", async () => {
    const hook = await rig.subscribe(relay);
    const { secret, overlapUntil } = (await admin.post(`${hook.route}/rotate`)).body;
    await rig.deliver({ to: hook.owner.address, subject: 'Hi', text: 'there' });
    const [request] = await hook.received(1);
    const { idempotency_key, message_id, data } = request.json();
    expect(idempotency_key).toBe(`mail.received:sender@example.org:${hook.owner.address}:${message_id}`);
    expect([data.subject, overlapUntil]).toEqual(['Hi', null]);
    expect([hook.secret, secret].map((key) => verifyRelayWebhook(signed(request, key)))).toEqual([false, true]);
  });

  test('different events of one moment have different idempotency keys', async () => {
    const hook = await rig.subscribe({ ...relay, events: ['task.updated', 'mail.bounced'] });
    await hook.emit(2, { type: 'task.updated', data: { taskId: 'the-task' } });
    await hook.emit(2, { type: 'mail.bounced', data: { messageId: '7' } });
    const bodies = (await hook.received(4)).map((request) => request.json());
    expect(new Set(bodies.map((body) => body.idempotency_key)).size).toBe(4);
    for (const { event, from_agent, to_agent, message_id, idempotency_key } of bodies) {
      expect(idempotency_key).toBe(`${event}:${from_agent}:${to_agent}:${message_id}`);
    }
  });

  test('a chosen secret is neither stored readably nor given away by its prefix', async () => {
    const hook = await rig.subscribe({ ...relay, secret: 'hunter22' });
    const [{ sealedSecret }] = await rig.ctx.sql`select sealed_secret from endpoints where public_id = ${hook.id}`;
    expect([sealedSecret.includes('hunter22'), (await hook.read()).secretPrefix]).toEqual([false, 'hu…']);
  });
});

test("an agent's inbox gets its body unchanged, through the same ladder", async () => {
  const { ctx } = rig;
  const owner = await rig.createIdentity();
  const target = { url: new URL('/inbox', rig.receiver.url), isPrivate: true };
  const inbox = await transaction(ctx, async (tx) => createInbox(tx, await requireIdentity(tx, owner.address), target));
  const body = { event: 'transfer.received', files: Array(500).fill({ name: 'a'.repeat(100) }) };
  const send = () => transaction(ctx, (tx) => sendToInbox(tx, inbox.id, body));
  const stateOf = async (id) => (await inboxStates(ctx, [id])).get(id);
  const received = (count) => rig.receiver.waitFor(count, ({ path }) => path === '/inbox');

  rig.receiver.answer(503, '/inbox');
  const sent = await send();
  const [first] = await received(1);
  expect([first.json(), verifyInboxDelivery(signed(first, inbox.secret)), await stateOf(sent)]).toEqual([
    body,
    true,
    'pending',
  ]);
  const secret = await transaction(ctx, (tx) => rotateInboxSecret(tx, inbox.id));
  rig.receiver.answer(200, '/inbox');
  rig.clock.advance(5000);
  const [, second] = await received(2);
  expect(second.headers['x-postern-delivery-id']).toBe(first.headers['x-postern-delivery-id']);
  expect([inbox.secret, secret].map((key) => verifyInboxDelivery(signed(second, key)))).toEqual([false, true]);
  await expect.poll(() => stateOf(sent)).toBe('delivered');
  expect((await owner.get('/v1/webhooks')).body.webhooks).toEqual([]);

  rig.receiver.answer(410, '/inbox');
  const refused = await send();
  await expect.poll(() => stateOf(refused)).toBe('dead_lettered');
  rig.receiver.answer(503, '/inbox');
  const abandoned = await send();
  await transaction(ctx, (tx) => removeInbox(tx, inbox.id));
  expect(await stateOf(abandoned)).toBe('dead_lettered');
});
