import { z } from 'zod';
import { belongsToEvent, eventSeqOf, parseDeliveryId, publicDeliveryId } from '../delivery/delivery-id.ts';
import { isHeld } from '../delivery/endpoint.ts';
import { FORMATS } from '../delivery/formats/formats.ts';
import { deliverAgain } from '../delivery/replay.ts';
import { isOverlapping, signingSecrets } from '../delivery/secrets.ts';
import type { Attempt, Delivery, Endpoint } from '../delivery/tables.ts';
import { operation } from '../operations/operation.ts';
import { timeSchema } from '../operations/schemas.ts';
import type { Context } from '../platform/context.ts';
import type { Fragment, Sql } from '../platform/database.ts';
import { ApiError } from '../platform/errors.ts';
import { transaction } from '../platform/transaction.ts';
import { precondition, requireNotDisabled } from './access.ts';
import { attemptSchema } from './schemas.ts';
import { attemptView } from './view.ts';

const deliveryInput = z.strictObject({ deliveryId: z.string().min(1).max(200) });

export const deliverySchema = z
  .object({
    deliveryId: z.string(),
    webhookId: z.string(),
    address: z.string(),
    url: z.string(),
    eventId: z.string(),
    type: z.string(),
    state: z
      .enum(['pending', 'held', 'delivered', 'dead_letter', 'failed'])
      .describe('`held` waits behind a tripped breaker. `failed` is a ping, or a dead letter that was replayed.'),
    nextAttemptAt: timeSchema.nullable(),
    attempts: z.array(attemptSchema).describe('Oldest first.'),
  })
  .meta({ id: 'Delivery' });

interface EventText {
  seq: number;
  eventId: string;
  type: string;
  createdAt: Date;
  data: string;
  preview: string | null;
}

/** All that is known of one delivery. */
interface Trail {
  id: string;
  endpoint: Endpoint;
  queued?: Delivery;
  log: Attempt[];
}

const findEvent = async (sql: Sql, where: Fragment): Promise<EventText | undefined> =>
  (
    await sql<
      EventText[]
    >`select seq, id as event_id, type, created_at, data::text, preview::text from events where ${where}`
  )[0];

/** `matches` follows a column of delivery ids. */
export async function findTrails(sql: Sql, matches: () => Fragment): Promise<Trail[]> {
  // In this order, a delivery that ends meanwhile shows in the log.
  const [queue, log] = await sql.batch([
    sql<Delivery[]>`select * from deliveries where id ${matches()}`,
    sql<Attempt[]>`select * from attempts where delivery_id ${matches()} order by id`,
  ]);
  const owners = new Map([
    ...log.map((row) => [row.deliveryId, row.endpointId] as const),
    ...queue.map((row) => [row.id, row.endpointId] as const),
  ]);
  const endpoints = await sql<Endpoint[]>`select * from endpoints where id = any(${[...owners.values()]}::int8[])`;
  return [...owners].flatMap(([id, endpointId]) => {
    const endpoint = endpoints.find((candidate) => candidate.id === endpointId);
    const queued = queue.find((row) => row.id === id);
    return endpoint ? [{ id, endpoint, queued, log: log.filter((row) => row.deliveryId === id) }] : [];
  });
}

async function openDelivery(sql: Sql, deliveryId: string): Promise<Trail & { event?: EventText }> {
  const id = parseDeliveryId(deliveryId);
  const [trail] = id ? await findTrails(sql, () => sql`= ${id}`) : [];
  if (!trail) throw new ApiError(404, 'delivery_not_found');
  if (trail.endpoint.state === 'deleted') throw new ApiError(404, 'webhook_not_found');
  return { ...trail, event: await findEvent(sql, sql`seq = ${eventSeqOf(trail.id)}`) };
}

function stateOf({ endpoint, queued, log }: Trail) {
  if (log.some(({ outcome }) => outcome === 'success')) return 'delivered';
  if (log.some(({ deadLetter }) => deadLetter)) return 'dead_letter';
  if (!queued) return 'failed';
  return isHeld(endpoint) ? 'held' : 'pending';
}

export function deliveryView(
  trail: Trail,
  event: Pick<EventText, 'eventId' | 'type'> | undefined,
): z.input<typeof deliverySchema> {
  const { endpoint, queued, log } = trail;
  const state = stateOf(trail);
  const waitsFor = queued && (state === 'pending' || state === 'held') ? [queued.dueAt, queued.startedAt] : undefined;
  return {
    deliveryId: publicDeliveryId(trail.id),
    webhookId: endpoint.publicId,
    address: endpoint.address,
    url: endpoint.url,
    eventId: (event ?? log[0])?.eventId ?? '',
    type: (event ?? log[0])?.type ?? '',
    state,
    nextAttemptAt: waitsFor ? new Date(Math.max(...[...waitsFor, endpoint.resumeAt].map(Number))).toISOString() : null,
    attempts: log.map((row) => attemptView(row, endpoint.publicId)),
  };
}

/** Rebuilt from the stored event, as it would go out now. */
function requestView(ctx: Context, { id, endpoint, log }: Trail, event: EventText) {
  const format = FORMATS[endpoint.format];
  const preview = endpoint.contentScope === 'preview' ? event.preview : null;
  const parcel = { ...event, id, preview, sentBefore: log.length > 1 };
  const body = format.body(parcel, endpoint, ctx.settings);
  if (!body) return null;
  const now = (log.at(-1)?.at ?? ctx.clock.now()).getTime();
  const secrets = signingSecrets(ctx, endpoint, isOverlapping(endpoint, now));
  const flat = format.headers(parcel, endpoint, { body, secrets, now });
  const headers = Object.fromEntries(flat.flatMap((name, index) => (index % 2 ? [] : [[name, flat[index + 1] ?? '']])));
  return { headers, body: body.toString() };
}

export const getDelivery = operation({
  id: 'getDelivery',
  method: 'GET',
  path: '/v1/webhooks/deliveries/:deliveryId',
  summary: 'Read a delivery',
  description: 'Its state, every attempt, and its request.',
  access: 'admin',
  precondition,
  input: deliveryInput,
  output: deliverySchema.extend({
    request: z
      .object({ headers: z.record(z.string(), z.string()), body: z.string() })
      .nullable()
      .describe("Rebuilt with the subscription's present scope and secret. Null when the event is gone or too large."),
  }),
  errors: { 404: ['delivery_not_found', 'webhook_not_found', 'webhooks_disabled'] },
  async handler(ctx, { deliveryId }) {
    const { event, ...trail } = await openDelivery(ctx.sql, deliveryId);
    return { ...deliveryView(trail, event), request: event ? requestView(ctx, trail, event) : null };
  },
});

export const listEventDeliveries = operation({
  id: 'listEventDeliveries',
  method: 'GET',
  path: '/v1/webhooks/deliveries',
  summary: "List an event's deliveries",
  description: 'To every subscription, redeliveries included. An unknown event has none.',
  access: 'admin',
  precondition,
  input: z.strictObject({ eventId: z.string().trim().toLowerCase().min(1).max(200) }),
  output: z.object({ deliveries: z.array(deliverySchema) }),
  errors: { 404: ['webhooks_disabled'] },
  async handler({ sql }, { eventId }) {
    const event = await findEvent(sql, sql`id = ${eventId}`);
    const trails = event ? await findTrails(sql, () => belongsToEvent(sql, sql`${event.seq}::int8`)) : [];
    const live = trails.filter(({ endpoint }) => endpoint.state !== 'deleted');
    return { deliveries: live.map((trail) => deliveryView(trail, event)) };
  },
});

function eventGone(type = ''): ApiError {
  if (type === 'mail.received') return new ApiError(404, 'message_not_found');
  return type === 'approval.requested'
    ? new ApiError(404, 'task_not_found')
    : new ApiError(409, 'delivery_not_replayable');
}

export const redeliver = operation({
  id: 'redeliver',
  method: 'POST',
  path: '/v1/webhooks/deliveries/:deliveryId/redeliver',
  summary: 'Send a delivery again',
  description: 'Queues a new delivery of the same event, with a new ladder of retries.',
  access: 'admin',
  precondition,
  input: deliveryInput,
  output: z.object({ ok: z.literal(true), deliveryId: z.string(), eventId: z.string() }),
  errors: {
    404: ['delivery_not_found', 'webhook_not_found', 'message_not_found', 'task_not_found', 'webhooks_disabled'],
    409: ['webhook_disabled', 'delivery_not_replayable'],
  },
  handler: (ctx, { deliveryId }) =>
    transaction(ctx, async (tx) => {
      const { endpoint, log, event } = await openDelivery(tx.sql, deliveryId);
      requireNotDisabled(endpoint);
      if (!event) throw eventGone(log[0]?.type);
      const [id = ''] = await deliverAgain(tx, endpoint.id, [event.seq]);
      return { ok: true as const, deliveryId: publicDeliveryId(id), eventId: event.eventId };
    }),
});
