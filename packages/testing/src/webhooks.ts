import { randomUUID } from 'node:crypto';
import { type NewEvent, publish } from '@postern/core/delivery/publish';
import { requireIdentity } from '@postern/core/identities/find';
import { transaction } from '@postern/core/platform/transaction';
import { expect } from 'vitest';
import { type PosternOptions, startPostern, type TestIdentity } from './postern.ts';
import { type Behaviour, type Received, startReceiver } from './receiver.ts';

const isPing = (request: Received) => request.body.includes('"webhook.ping"');

/** A server whose webhooks may go to a loopback receiver, with the limits that would get in a test's way lifted. */
export async function startWebhookRig(options: PosternOptions = {}) {
  const receiver = await startReceiver();
  const postern = await startPostern({
    // No jitter.
    random: () => 0.5,
    ...options,
    env: {
      WEBHOOKS_ENABLED: 'true',
      WEBHOOK_ALLOW_PRIVATE_TARGETS: 'true',
      WEBHOOK_ALLOWED_PORTS: `443,${receiver.port}`,
      WEBHOOK_MAX_SUBSCRIPTIONS: '0',
      WEBHOOK_RATE_CREATE_PER_MIN: '0',
      WEBHOOK_RATE_TEST_PER_MIN: '0',
      ...options.env,
    },
  });
  const { admin, ctx, clock } = postern;

  /** Publishes `mail.received` events whose `data.n` counts from `first`, and gives their ids. */
  const emit = (address: string, count = 1, event: Partial<NewEvent> = {}, first = 0) =>
    transaction(ctx, async (tx) => {
      const identity = await requireIdentity(tx, address);
      return Array.from({ length: count }, (_, index) =>
        publish(tx, { type: 'mail.received', identity, ...event, data: { address, n: first + index, ...event.data } }),
      );
    });

  /** Subscribes a path of its own as the admin, for a new identity unless one is given, and waits until it is verified. */
  async function subscribe(body: object = {}, given?: TestIdentity) {
    const owner = given ?? (await postern.createIdentity());
    const path = `/${randomUUID()}`;
    const request = { url: receiver.url + path, address: owner.address, events: ['mail.received'], ...body };
    const created = await admin.post('/v1/webhooks', request);
    expect(created.status, JSON.stringify(created.body)).toBe(201);
    const route = `/v1/webhooks/${created.body.id}`;
    const read = async () => (await admin.get(route)).body;
    const isEvent = (received: Received) => received.path === path && !isPing(received);
    const log = async () => (await admin.get(`${route}/deliveries?limit=100`)).body.deliveries.toReversed();
    let emitted = 0;
    await expect.poll(read).toMatchObject({ state: 'enabled' });
    return {
      id: created.body.id as string,
      secret: created.body.secret as string,
      owner,
      path,
      route,
      read,
      answer: (behaviour: Behaviour) => receiver.answer(behaviour, path),
      emit(count = 1, event: Partial<NewEvent> = {}) {
        emitted += count;
        return emit(owner.address, count, event, emitted - count);
      },
      /** The requests so far, pings aside. */
      requests: () => receiver.requests.filter(isEvent),
      received: (count: number) => receiver.waitFor(count, isEvent),
      pings: (count: number) => receiver.waitFor(count, (received) => received.path === path && isPing(received)),
      /** The delivery log after the first ping, oldest first, once it has `count` rows. */
      async logged(count: number) {
        await expect.poll(async () => (await log()).length).toBeGreaterThan(count);
        return (await log()).slice(1);
      },
      drained: () => expect.poll(read).toMatchObject({ pendingCount: 0 }),
      deadLetters: async () =>
        (await admin.get(`/v1/webhooks/dead-letters?webhookId=${created.body.id}&limit=100`)).body.deadLetters,
    };
  }

  return {
    ...postern,
    receiver,
    emit,
    subscribe,
    skipTo: (time: string | number) => clock.advance(Math.max(0, new Date(time).getTime() - clock.now().getTime())),
    async stop() {
      await receiver.close();
      await postern.stop();
    },
  };
}

export type WebhookRig = Awaited<ReturnType<typeof startWebhookRig>>;
