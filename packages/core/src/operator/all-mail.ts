import { z } from 'zod';
import { isLive } from '../identities/find.ts';
import { messageSummarySchema, type SummaryRow, summaryColumns, summaryView } from '../mail/view.ts';
import { operation } from '../operations/operation.ts';
import { cursorSchema, limitSchema } from '../operations/schemas.ts';
import { decodeCursor, encodeCursor, pageOf } from '../platform/cursor.ts';

const SCOPE = 'all mail';

export const listAllMail = operation({
  id: 'listAllMail',
  method: 'GET',
  path: '/v1/operator/mail',
  summary: 'List the mail of every inbox',
  description: 'Newest first. To miss nothing that arrives, follow the event log instead.',
  access: 'admin',
  input: z.strictObject({ limit: limitSchema(50, 200), cursor: cursorSchema.optional() }),
  output: z.object({
    messages: z.array(messageSummarySchema.extend({ address: z.string() })),
    nextCursor: z.string().nullable(),
  }),
  errors: { 400: ['invalid_cursor'] },
  async handler({ sql, clock }, { limit, cursor }) {
    const before = cursor ? decodeCursor(SCOPE, cursor)[0] : Number.MAX_SAFE_INTEGER;
    // Said this way round, the folder cannot tempt the planner away from the primary key.
    const rows = await sql<(SummaryRow & { address: string })[]>`
      select ${summaryColumns(sql)}, owner.address from messages m, lateral (
        select address from identities where id = m.identity_id and ${isLive(sql, clock.now())} offset 0) owner
      where m.id < ${before} and m.folder not in ('sent', 'quarantine') order by m.id desc limit ${limit + 1}`;
    const { items, nextCursor } = pageOf(rows, limit, (last) => encodeCursor(SCOPE, last.id));
    return { messages: items.map((row) => ({ ...summaryView(row), address: row.address })), nextCursor };
  },
});
