import { z } from 'zod';
import { addressSchema } from '../identities/address.ts';
import { operation } from '../operations/operation.ts';
import { cursorSchema, limitSchema, timeSchema } from '../operations/schemas.ts';
import { encodeCursor, pageOf, positionBefore } from '../platform/cursor.ts';
import { type AuditRow, OUTCOMES } from './tables.ts';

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
  async handler({ sql }, { limit, event, outcome, address, cursor }) {
    const before = positionBefore('audit', cursor);
    const rows = await sql<AuditRow[]>`
      select * from audit_events
      where id < ${before}
        ${event ? sql`and event = ${event}` : sql``}
        ${outcome ? sql`and outcome = ${outcome}` : sql``}
        ${address ? sql`and address = ${address}` : sql``}
      order by id desc limit ${limit + 1}`;
    const { items, nextCursor } = pageOf(rows, limit, (last) => encodeCursor('audit', last.id));
    return { events: items.map(view), nextCursor: nextCursor ?? undefined };
  },
});
