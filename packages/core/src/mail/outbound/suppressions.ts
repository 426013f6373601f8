import { z } from 'zod';
import { operation } from '../../operations/operation.ts';
import { cursorSchema, limitSchema, timeSchema } from '../../operations/schemas.ts';
import { encodeCursor, pageOf, positionBefore } from '../../platform/cursor.ts';
import { notFound } from '../../platform/errors.ts';
import { recipientSchema } from './schemas.ts';
import type { Suppression } from './tables.ts';

const SCOPE = 'suppressions';

const suppressionSchema = z
  .object({
    address: z.string(),
    reason: z.string().describe('The refusal, as the other server worded it.'),
    sendId: z.string(),
    createdAt: timeSchema,
  })
  .meta({ id: 'Suppression' });

export const listSuppressions = operation({
  id: 'listSuppressions',
  method: 'GET',
  path: '/v1/suppressions',
  summary: 'List addresses that bounced for good',
  description: 'Newest first. No identity can write to them until they are cleared.',
  access: 'admin',
  input: z.strictObject({ limit: limitSchema(50, 200), cursor: cursorSchema.optional() }),
  output: z.object({ suppressions: z.array(suppressionSchema), nextCursor: z.string().nullable() }),
  errors: { 400: ['invalid_cursor'] },
  async handler({ sql }, { limit, cursor }) {
    const rows = await sql<Suppression[]>`
      select * from suppressions where seq < ${positionBefore(SCOPE, cursor)}
      order by seq desc limit ${limit + 1}`;
    const { items, nextCursor } = pageOf(rows, limit, (last) => encodeCursor(SCOPE, last.seq));
    const suppressions = items.map(({ seq, createdAt, ...row }) => ({ ...row, createdAt: createdAt.toISOString() }));
    return { suppressions, nextCursor };
  },
});

export const clearSuppression = operation({
  id: 'clearSuppression',
  method: 'DELETE',
  path: '/v1/suppressions/:address',
  summary: 'Allow mail to a suppressed address again',
  access: 'admin',
  input: z.strictObject({ address: recipientSchema }),
  output: z.object({ deleted: z.literal(true) }),
  errors: { 404: ['not_found'] },
  async handler({ sql }, { address }) {
    const deleted = await sql`delete from suppressions where address = ${address}`;
    if (deleted.count === 0) throw notFound();
    return { deleted: true as const };
  },
});
