import { z } from 'zod';
import { openMailbox } from '../access/mailbox.ts';
import { addressSchema } from '../identities/address.ts';
import { callerKey } from '../identities/caller.ts';
import { operation } from '../operations/operation.ts';
import { cursorSchema, limitSchema } from '../operations/schemas.ts';
import { readSince, sinceSchema } from '../operations/since.ts';
import { MINUTE } from '../platform/clock.ts';
import { spend } from '../platform/rate-limit.ts';
import { matching, senderSchema } from './filters.ts';
import { mailboxTopic, mailCursor, readMailCursor } from './mailbox.ts';
import { messageSummarySchema, type SummaryRow, summaryColumns, summaryView } from './view.ts';

export const listMessages = operation({
  id: 'listMessages',
  method: 'GET',
  path: '/v1/messages',
  summary: 'List an inbox',
  description: 'Newest first; with `since`, oldest first. Pass `nextCursor` as `since` to get what arrives next.',
  access: 'read:messages',
  input: z.strictObject({
    address: addressSchema,
    limit: limitSchema(50, 200),
    since: sinceSchema.optional(),
    before: cursorSchema.optional().describe("A message's `cursor`: only older mail."),
    from: senderSchema.optional(),
    unseen: z.boolean().optional(),
    hasOtp: z.boolean().optional(),
  }),
  output: z.object({ messages: z.array(messageSummarySchema), nextCursor: z.string() }),
  errors: { 400: ['invalid_cursor'], 404: ['not_found'], 429: ['rate_limited'] },
  async handler(ctx, { address, limit, since, before, ...filters }, { caller, dashboard }) {
    const { sql } = ctx;
    const mailbox = await openMailbox(ctx, caller, address, 'read');
    if (!dashboard)
      await spend(ctx, { key: `list:${callerKey(caller)}`, limit: ctx.settings.LIST_RATE_PER_MIN, windowMs: MINUTE });

    const start = since === undefined ? undefined : readSince(mailboxTopic(mailbox.id), since);
    const end = before === undefined ? Number.MAX_SAFE_INTEGER : readMailCursor(mailbox.id, before);
    const inbox = sql`m.identity_id = ${mailbox.id} and m.folder = 'inbox' and m.id < ${end}`;
    // The head is read first: mail that lands between the two statements is then in the page or after the cursor.
    const [[head], rows] = await sql.batch([
      sql<{ id: number }[]>`select m.id from messages m where ${inbox} order by m.id desc limit 1`,
      sql<SummaryRow[]>`
        select ${summaryColumns(sql)} from messages m
        where ${inbox} ${matching(sql, filters)}
          ${start instanceof Date ? sql`and m.received_at >= ${start}` : sql`and m.id > ${start ?? 0}`}
        order by m.id ${start === undefined ? sql`desc` : sql`asc`} limit ${limit}`,
    ]);

    const caughtUp = start === undefined || rows.length < limit;
    const reached = Math.max(
      ...rows.map((row) => row.id),
      caughtUp ? (head?.id ?? 0) : 0,
      typeof start === 'number' ? start : 0,
    );
    return { messages: rows.map(summaryView), nextCursor: mailCursor(mailbox.id, reached) };
  },
});
