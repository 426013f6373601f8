import { z } from 'zod';
import { belongsToEvent } from '../../delivery/delivery-id.ts';
import { operation } from '../../operations/operation.ts';
import { timeSchema } from '../../operations/schemas.ts';
import type { Context } from '../../platform/context.ts';
import { deliverySchema, deliveryView, findTrails } from '../../webhooks/delivery.ts';
import { findEvent, findEventsOf, subjectOf, type TrailEvent } from './events.ts';
import { findThings, type Thing, thingSchema, type Viewer } from './things.ts';

const distinct = <Item extends { id: string }>(items: Item[]) => [
  ...new Map(items.map((item) => [item.id, item])).values(),
];

async function withRelated(ctx: Context, viewer: Viewer, things: Thing[]): Promise<Thing[]> {
  const related = [...new Set(things.flatMap((thing) => thing.related))];
  return distinct([...things, ...(await Promise.all(related.map((id) => findThings(ctx, viewer, id)))).flat()]);
}

async function eventView({ sql }: Context, viewer: Viewer, event: TrailEvent) {
  const trails = await findTrails(sql, () => belongsToEvent(sql, sql`${event.seq}::int8`));
  const deliveries = trails
    .filter(({ endpoint }) => endpoint.state !== 'deleted' && (viewer === undefined || endpoint.identityId === viewer))
    .map((trail) => deliveryView(trail, { eventId: event.id, type: event.type }));
  // A receiver may be on a private network, so its words are for admins alone.
  if (viewer !== undefined) for (const attempt of deliveries.flatMap((each) => each.attempts)) attempt.response = null;
  const { id, type, data, createdAt } = event;
  return { id, type, data, createdAt: createdAt.toISOString(), deliveries };
}

export const getTrail = operation({
  id: 'getTrail',
  method: 'GET',
  path: '/v1/trail',
  summary: 'Follow any id',
  description:
    'What the id names, its events, their deliveries and every attempt. An identity finds only its own, and an unknown id finds nothing.',
  access: 'identity',
  input: z.strictObject({
    id: z
      .string()
      .trim()
      .min(1)
      .max(1000)
      .describe('The id of a mail, event, delivery, task, send, transfer or webhook; an address, DID or Message-ID.'),
  }),
  output: z.object({
    things: z.array(thingSchema),
    events: z
      .array(
        z
          .object({
            id: z.string(),
            type: z.string(),
            createdAt: timeSchema,
            data: z.record(z.string(), z.unknown()),
            deliveries: z.array(deliverySchema),
          })
          .meta({ id: 'TrailEvent' }),
      )
      .describe('Oldest first. For an identity, its latest 20; otherwise the latest 100 of each thing.'),
  }),
  async handler(ctx, { id }, { caller }) {
    const viewer = caller.kind === 'identity' ? caller.identity.id : undefined;
    const named = await findEvent(ctx.sql, viewer, id);
    const subject = named ? subjectOf(named) : id;
    const things = subject ? await withRelated(ctx, viewer, await findThings(ctx, viewer, subject)) : [];
    const found = await Promise.all(things.map((thing) => findEventsOf(ctx.sql, viewer, thing)));
    const events = distinct([...(named ? [named] : []), ...found.flat()]).sort((a, b) => a.seq - b.seq);
    return {
      things: things.map(({ kind, id, address, title, state, at }) => ({
        kind,
        id,
        address,
        title,
        state,
        at: at.toISOString(),
      })),
      events: await Promise.all(events.map((event) => eventView(ctx, viewer, event))),
    };
  },
});
