import { z } from 'zod';
import { openMailbox } from '../access/mailbox.ts';
import { addressSchema } from '../identities/address.ts';
import { callerKey } from '../identities/caller.ts';
import { operation } from '../operations/operation.ts';
import { cursorSchema, limitSchema } from '../operations/schemas.ts';
import { readSince, sinceSchema } from '../operations/since.ts';
import { MINUTE } from '../platform/clock.ts';
import type { Fragment, Sql } from '../platform/database.ts';
import { spend } from '../platform/rate-limit.ts';
import { matching, senderSchema } from './filters.ts';
import { mailboxTopic, mailCursor, readMailCursor } from './mailbox.ts';
import { searchMail } from './search/search.ts';
import { messageSummarySchema, type SummaryRow, summaryColumns, summaryView } from './view.ts';

/** How many of an inbox's oldest mails are tried before its later ones are looked up by time. */
const OLDEST_TRIED = 200;

/** The id after which the inbox's mail from `time` on lies. Imported mail keeps its own time, so ids and times may disagree. */
async function positionAt(sql: Sql, identityId: number, time: Date): Promise<number> {
  const inbox = () => sql`messages where identity_id = ${identityId} and folder = 'inbox'`;
  // `id + 0` keeps the planner from walking the ids in search of the first match.
  const [{ position }] = await sql<[{ position: number }]>`
    select coalesce(
      (select min(id) - 1 from (select id, received_at from ${inbox()} order by id limit ${OLDEST_TRIED}) oldest where received_at >= ${time}),
      (select min(id + 0) - 1 from messages where identity_id = ${identityId} and received_at >= ${time}),
      (select max(id) from ${inbox()}),
      0) as position`;
  return position;
}

export const listMessages = operation({
  id: 'listMessages',
  method: 'GET',
  path: '/v1/messages',
  summary: 'List or search an inbox',
  description: 'Newest first; with `since`, oldest first. Pass `nextCursor` as `since` to get what arrives next.',
  access: 'read:messages',
  input: z.strictObject({
    address: addressSchema,
    limit: limitSchema(50, 200),
    since: sinceSchema.optional(),
    before: cursorSchema.optional().describe("A message's `cursor`: only older mail."),
    q: z
      .string()
      .max(500)
      .optional()
      .describe('Words that must all be in the subject, sender, recipients, text or file names.'),
    from: senderSchema.optional(),
    unseen: z.boolean().optional(),
    hasOtp: z.boolean().optional(),
  }),
  output: z.object({ messages: z.array(messageSummarySchema), nextCursor: z.string() }),
  errors: { 400: ['invalid_cursor'], 404: ['not_found'], 429: ['rate_limited'] },
  async handler(ctx, { address, limit, since, before, q, ...filters }, { caller, dashboard }) {
    const { sql } = ctx;
    const mailbox = await openMailbox(ctx, caller, address, 'read');
    if (!dashboard)
      await spend(ctx, { key: `list:${callerKey(caller)}`, limit: ctx.settings.LIST_RATE_PER_MIN, windowMs: MINUTE });

    const start = since === undefined ? undefined : readSince(mailboxTopic(mailbox.id), since);
    const end = before === undefined ? Number.MAX_SAFE_INTEGER : readMailCursor(mailbox.id, before);
    const inbox = sql`m.identity_id = ${mailbox.id} and m.folder = 'inbox' and m.id < ${end}`;
    const after = start instanceof Date ? await positionAt(sql, mailbox.id, start) : (start ?? 0);
    const page = (among: Fragment, count: number) => sql<SummaryRow[]>`
      select ${summaryColumns(sql)} from messages m
      where ${among} ${matching(sql, filters)} ${start instanceof Date ? sql`and m.received_at >= ${start}` : sql``}
      order by m.id ${start === undefined ? sql`desc` : sql`asc`} limit ${count}`;
    const search = () =>
      searchMail(
        sql,
        { identityId: mailbox.id, q, from: filters.from, after, before: end, newestFirst: start === undefined },
        limit,
        (ids, count) => page(sql`m.id = any(${ids}) and m.folder = 'inbox'`, count),
      );

    // The search index knows senders too, but these two filters have narrower indexes of their own.
    const bySender = filters.from !== undefined && !filters.unseen && !filters.hasOtp;
    // The head is read first: mail that lands in between is then in the page or after the cursor.
    const newest = sql<{ id: number }[]>`select m.id from messages m where ${inbox} order by m.id desc limit 1`;
    const [[head], rows] =
      q === undefined && !bySender
        ? await sql.batch([newest, page(sql`${inbox} and m.id > ${after}`, limit)])
        : [await newest, await search()];

    const caughtUp = start === undefined || rows.length < limit;
    const reached = Math.max(...rows.map((row) => row.id), caughtUp ? (head?.id ?? 0) : 0, after);
    return { messages: rows.map(summaryView), nextCursor: mailCursor(mailbox.id, reached) };
  },
});
