import { z } from 'zod';
import type { Caller } from '../identities/caller.ts';
import { operation } from '../operations/operation.ts';
import { cursorSchema, limitSchema, parseTime } from '../operations/schemas.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { decodeCursor, encodeCursor, pageOf } from '../platform/cursor.ts';
import { forbidden, invalidRequest } from '../platform/errors.ts';
import { openAgentRoute } from './routes.ts';
import type { Notification } from './tables.ts';

const UNITS: Record<string, number> = { s: SECOND, m: MINUTE, h: HOUR, d: DAY };

function readSince(since: string, now: Date): Date {
  if (since === 'all') return new Date(0);
  if (/^\d{1,11}$/.test(since)) return new Date(Number(since) * SECOND);
  if (/^(\d+(\.\d+)? ?[smhd] ?)+$/.test(since)) {
    const spans = [...since.matchAll(/([\d.]+) ?(\w)/g)].map(([, n, unit = '']) => Number(n) * (UNITS[unit] ?? 0));
    return new Date(Math.max(0, now.getTime() - spans.reduce((sum, span) => sum + span)));
  }
  const time = parseTime(since);
  if (time) return time;
  throw invalidRequest('since', 'must be a duration such as 45s or 1h, Unix seconds, an RFC 3339 time, or all');
}

/** The column and value that select a route's rows. */
async function openRoute(ctx: Context, caller: Caller, topic: string): Promise<[string, string | number]> {
  if (topic.startsWith('agent:')) return ['identityId', (await openAgentRoute(ctx, caller, topic)).id];
  if (caller.kind === 'identity') {
    if (topic !== 'self') throw forbidden('token is scoped to another agent');
    return ['identityId', caller.identity.id];
  }
  if (topic === 'self') throw invalidRequest('topic', 'an admin key has no route of its own; name one');
  return ['topic', topic];
}

const notificationSchema = z
  .object({
    id: z.string(),
    time: z.int().describe('Unix seconds.'),
    title: z.string(),
    message: z.string(),
    priority: z.int().describe('1 is low, 3 normal, 5 urgent.'),
    tags: z.array(z.string()),
    pushPending: z.literal(true).optional().describe('ntfy has not taken it yet.'),
  })
  .meta({ id: 'Notification' });

export const listNotifications = operation({
  id: 'listNotifications',
  method: 'GET',
  path: '/v1/notify/messages',
  summary: "Read a route's notifications",
  description: 'The latest `limit`, oldest first. `nextCursor` appears when there are earlier ones.',
  access: 'identity',
  input: z.strictObject({
    topic: z
      .string()
      .trim()
      .toLowerCase()
      .max(260)
      .regex(/^(self|user-alerts|user-low|agent:\S+)$/, 'must be self, user-alerts, user-low or agent:<localpart>')
      .default('self')
      .describe('`self`, `user-alerts`, `user-low`, or `agent:` and a localpart or address.'),
    since: z
      .string()
      .trim()
      .toLowerCase()
      .max(64)
      .default('all')
      .describe('A duration such as `45s` or `1h`, Unix seconds, an RFC 3339 time, or `all`.'),
    limit: limitSchema(1000, 1000),
    cursor: cursorSchema.optional(),
  }),
  output: z.object({ messages: z.array(notificationSchema), nextCursor: z.string().optional() }),
  errors: { 400: ['invalid_cursor'], 404: ['unknown_agent'] },
  async handler(ctx, { topic, since, limit, cursor }, { caller }) {
    const { sql } = ctx;
    const [column, route] = await openRoute(ctx, caller, topic);
    const scope = `notifications:${route}`;
    const before = cursor && decodeCursor(scope, cursor);
    const rows = await sql<Notification[]>`
      select * from notifications
      where ${sql(column)} = ${route} and created_at >= ${readSince(since, ctx.clock.now())}
        ${before ? sql`and (created_at, id) < (${new Date(before[0])}, ${before[1]})` : sql``}
      order by created_at desc, id desc limit ${limit + 1}`;
    const { items, nextCursor } = pageOf(rows, limit, (last) => encodeCursor(scope, last.createdAt.getTime(), last.id));
    const messages = items.reverse().map(({ id, createdAt, title, message, priority, tags, pushDueAt }) => ({
      id: String(id),
      time: Math.floor(createdAt.getTime() / SECOND),
      title,
      message,
      priority,
      tags,
      pushPending: pushDueAt ? (true as const) : undefined,
    }));
    return { messages, nextCursor: nextCursor ?? undefined };
  },
});
