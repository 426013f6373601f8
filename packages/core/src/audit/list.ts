import { z } from 'zod';
import { addressSchema } from '../identities/address.ts';
import { operation } from '../operations/operation.ts';
import { cursorSchema, limitSchema, timeSchema } from '../operations/schemas.ts';
import { encodeCursor, pageOf, positionBefore } from '../platform/cursor.ts';
import type { Sql } from '../platform/database.ts';
import { type AuditRow, OUTCOMES, type Outcome } from './tables.ts';

const optionalText = (description: string) => z.string().optional().describe(description);

const auditEventSchema = z
  .object({
    id: z.string(),
    ts: timeSchema,
    event: z.string().describe("The operation's id, or the name of a step outside the operations."),
    outcome: z.enum(OUTCOMES),
    actor: optionalText('`admin` or the calling identity. Absent without a valid credential.'),
    address: optionalText('The calling identity, or the one an admin acted on.'),
    target: optionalText('The id or other address acted on.'),
    error: optionalText('The error code the caller got.'),
    tool: optionalText('The MCP tool.'),
    clientId: optionalText('The OAuth client.'),
    grantId: optionalText('The OAuth grant.'),
    ip: z.string().optional(),
    count: z.int().optional().describe('Set when the entry stands for this many calls of a flood.'),
  })
  .meta({ id: 'AuditEvent' });

const view = (row: AuditRow): z.input<typeof auditEventSchema> => ({
  id: String(row.id),
  ts: row.ts.toISOString(),
  event: row.event,
  outcome: row.outcome,
  actor: row.actor ?? undefined,
  address: row.address ?? undefined,
  target: row.target ?? undefined,
  error: row.error ?? undefined,
  tool: row.tool ?? undefined,
  clientId: row.clientId ?? undefined,
  grantId: row.grantId ?? undefined,
  ip: row.ip ?? undefined,
  count: row.count ?? undefined,
});

interface Filters {
  address?: string;
  event?: string;
  outcome?: Outcome;
}

/**
 * Reads at most `count` index entries for each outcome. Only the index of these very filters gives this order; given
 * `outcome = …`, the planner would walk a wider one, expecting to meet a match soon.
 */
function selectEntries(sql: Sql, { address, event, outcome }: Filters, before: number, count: number) {
  const columns = [...(address ? ['address'] : []), ...(event ? ['event'] : []), 'outcome'];
  const key = sql.unsafe(columns.join(', '));
  const wanted = sql`${address ? sql`${address}::text,` : sql``} ${event ? sql`${event}::text,` : sql``} outcomes.name`;
  return sql<AuditRow[]>`
    select * from audit_events where id = any(array(
      select id from unnest(${outcome ? [outcome] : [...OUTCOMES]}::text[]) outcomes (name), lateral (
        select ${key}, id from audit_events where (${key}, id) < (${wanted}, ${before})
        order by ${sql.unsafe(columns.join(' desc, '))} desc, id desc limit ${count}) nearest
      where (${key}) = (${wanted}) order by id desc limit ${count}))
    order by id desc`;
}

export const listAuditEvents = operation({
  id: 'listAuditEvents',
  method: 'GET',
  path: '/v1/audit/events',
  summary: 'Read the audit log',
  description: 'Newest first. `nextCursor` appears when older entries follow.',
  access: 'admin',
  input: z.strictObject({
    limit: limitSchema(100, 1000),
    event: z.string().max(256).optional(),
    outcome: z.enum(OUTCOMES).optional(),
    address: addressSchema.optional(),
    cursor: cursorSchema.optional(),
  }),
  output: z.object({ events: z.array(auditEventSchema), nextCursor: z.string().optional() }),
  errors: { 400: ['invalid_cursor'] },
  async handler({ sql }, { limit, cursor, ...filters }) {
    const before = positionBefore('audit', cursor);
    const rows = await selectEntries(sql, filters, before, limit + 1);
    const { items, nextCursor } = pageOf(rows, limit, (last) => encodeCursor('audit', last.id));
    return { events: items.map(view), nextCursor: nextCursor ?? undefined };
  },
});
