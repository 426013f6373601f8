import { z } from 'zod';
import { openMailbox } from '../../access/mailbox.ts';
import { addressSchema } from '../../identities/address.ts';
import type { Caller } from '../../identities/caller.ts';
import { operation } from '../../operations/operation.ts';
import { cursorSchema, limitSchema, timeSchema } from '../../operations/schemas.ts';
import { decodeCursor, encodeCursor, pageOf, positionBefore } from '../../platform/cursor.ts';
import type { Fragment, Sql } from '../../platform/database.ts';
import { notFound } from '../../platform/errors.ts';
import { readMessageId } from '../mailbox.ts';
import type { Message } from '../tables.ts';
import { bodyBytes, type FoundRow, foundColumns, messageSchema, messageView, withBody } from '../view.ts';

const MAX_SENDERS = 10;
/** A page ends with the message that takes its bodies past this. */
const PAGE_BODY_BYTES = 4 * 1024 * 1024;
const SENDERS_LOOKBACK = 200;

const threadSchema = z
  .object({
    id: z.string(),
    subject: z.string().describe("The first message's."),
    snippet: z.string().describe("The last message's."),
    senders: z
      .array(z.string())
      .describe(`Up to ${MAX_SENDERS} addresses that wrote its first or latest ${SENDERS_LOOKBACK} messages.`),
    messageCount: z.int(),
    unseenCount: z.int(),
    hasAttachments: z.boolean(),
    lastMessageId: z.string(),
    updatedAt: timeSchema,
  })
  .meta({ id: 'Thread' });

type ThreadRow = Omit<z.input<typeof threadSchema>, 'updatedAt'> & { updatedAt: Date };

/** A conversation's messages. Only those after its first are in the thread index, which spares most mail that upkeep. */
const membersOf = (sql: Sql, identityId: number, threadId: Fragment, ofReplies: Fragment = sql``): Fragment => sql`(
  select * from (select * from messages where id = ${threadId} offset 0) opening
  where thread_id = id and identity_id = ${identityId} and folder <> 'quarantine'
  union all
  (select * from messages where identity_id = ${identityId} and thread_id = ${threadId} and thread_id <> id ${ofReplies}))`;

async function describeThreads(sql: Sql, identityId: number, threadIds: number[]) {
  const latest = sql`order by id desc limit ${SENDERS_LOOKBACK}`;
  const rows = await sql<ThreadRow[]>`
    select thread.id::text, first.subject, last.snippet, totals.message_count, totals.unseen_count,
      totals.has_attachments, last.id::text as last_message_id, last.received_at as updated_at, (
        select (array_remove(array_agg(distinct m.from_address collate "C"), null))[1:${MAX_SENDERS}]
        from ${membersOf(sql, identityId, sql`thread.id`, latest)} m) as senders
    from unnest(${threadIds}::int8[]) with ordinality as thread (id, position)
    cross join lateral (
      select min(m.id) as first_id, max(m.id) as last_id, count(*) as message_count,
        count(*) filter (where not m.seen) as unseen_count, bool_or(m.attachment_count > 0) as has_attachments
      from ${membersOf(sql, identityId, sql`thread.id`)} m) totals
    join messages first on first.id = totals.first_id
    join messages last on last.id = totals.last_id
    order by thread.position`;
  return rows.map((row) => ({ ...row, updatedAt: row.updatedAt.toISOString() }));
}

/** The last message of each conversation, newest first. Each round skips the conversations already met. */
async function findLastMessages(sql: Sql, identityId: number, before: number, count: number) {
  const found: Pick<Message, 'id' | 'threadId'>[] = [];
  const met = new Set<number>();
  for (let position = before, window = count * 2; ; window = Math.min(window * 2, 2000)) {
    const rows = await sql<(Pick<Message, 'id' | 'threadId'> & { lastReply: number | null })[]>`
      select m.id, m.thread_id, (
        select id from messages where identity_id = ${identityId} and thread_id = m.thread_id and thread_id <> id
        order by thread_id desc, id desc limit 1) as last_reply
      from unnest(array['inbox', 'sent']) as folders (name) cross join lateral (
        select id, thread_id from messages
        where identity_id = ${identityId} and folder = folders.name and id < ${position}
          and thread_id not in (select unnest(${[...met]}::int8[]))
        order by id desc limit ${window}) m
      order by m.id desc limit ${window}`;
    for (const { id, threadId, lastReply } of rows) {
      if (id >= (lastReply ?? id)) found.push({ id, threadId });
      met.add(threadId);
      position = id;
    }
    if (found.length >= count || rows.length < window) return found;
  }
}

export const listThreads = operation({
  id: 'listThreads',
  method: 'GET',
  path: '/v1/threads',
  summary: 'List conversations',
  description: 'Latest activity first. Sent mail is included.',
  access: 'read:messages',
  input: z.strictObject({ address: addressSchema, limit: limitSchema(50, 200), cursor: cursorSchema.optional() }),
  output: z.object({ threads: z.array(threadSchema), nextCursor: z.string().nullable() }),
  errors: { 400: ['invalid_cursor'], 404: ['not_found'] },
  async handler(ctx, { address, limit, cursor }, { caller }) {
    const mailbox = await openMailbox(ctx, caller, address, 'read');
    const scope = `threads:${mailbox.id}`;
    const before = positionBefore(scope, cursor);
    const lastMessages = await findLastMessages(ctx.sql, mailbox.id, before, limit + 1);
    const { items, nextCursor } = pageOf(lastMessages, limit, (last) => encodeCursor(scope, last.id));
    const threadIds = items.map((last) => last.threadId);
    return { threads: await describeThreads(ctx.sql, mailbox.id, threadIds), nextCursor };
  },
});

async function defaultAddress(sql: Sql, caller: Caller, messageId: number): Promise<string> {
  if (caller.kind === 'identity') return caller.identity.address;
  const [owner] = await sql<{ address: string }[]>`
    select i.address from messages m join identities i on i.id = m.identity_id where m.id = ${messageId}`;
  if (!owner) throw notFound();
  return owner.address;
}

export const getThread = operation({
  id: 'getThread',
  method: 'GET',
  path: '/v1/threads/:id',
  summary: 'Read a conversation',
  description:
    'Oldest first, sent mail included. The id of any of its messages finds it too. Large mails make a page shorter than `limit`.',
  access: 'read:messages',
  input: z.strictObject({
    id: z.string().max(64),
    address: addressSchema.optional().describe("The mailbox; by default the caller's own."),
    limit: limitSchema(50, 100),
    cursor: cursorSchema.optional(),
  }),
  output: threadSchema
    .extend({
      messages: z.array(messageSchema.extend({ folder: z.enum(['inbox', 'sent']) }).meta({ id: 'ThreadMessage' })),
      nextCursor: z.string().nullable(),
    })
    .meta({ id: 'ThreadPage' }),
  errors: { 400: ['invalid_cursor'], 404: ['not_found'] },
  async handler(ctx, { address, limit, cursor, ...input }, call) {
    const { sql } = ctx;
    const { caller } = call;
    const id = readMessageId(input.id);
    const mailbox = await openMailbox(ctx, caller, address ?? (await defaultAddress(sql, caller, id)), 'read');
    const scope = `thread:${mailbox.id}`;
    const after = cursor ? decodeCursor(scope, cursor)[0] : 0;
    // An id handed out before two conversations were joined still leads to the whole.
    const [named] = await sql<Pick<Message, 'threadId'>[]>`
      select thread_id from messages where id = ${id} and identity_id = ${mailbox.id}`;
    const threadId = named?.threadId ?? id;
    const page = sql`and id > ${after} order by id limit ${limit + 1}`;
    const [[thread], rows] = await Promise.all([
      describeThreads(sql, mailbox.id, [threadId]),
      sql<(FoundRow & { folder: 'inbox' | 'sent'; more: boolean })[]>`
        select ${foundColumns(sql)}, m.more from (
          select page.*, lead(page.id) over earlier is not null as more, row_number() over earlier as place,
            coalesce(sum(${bodyBytes(sql)}) over earlier, 0) as bytes_before
          from (
            select * from ${membersOf(sql, mailbox.id, sql`${threadId}::int8`, page)} member
            where id > ${after} order by id limit ${limit + 1}) page
          join mail_contents c on c.id = page.content_id
          window earlier as (order by page.id rows between unbounded preceding and 1 preceding)) m
        join mail_contents c on c.id = m.content_id
        where m.place <= ${limit} and m.bytes_before < ${PAGE_BODY_BYTES} order by m.id`,
    ]);
    if (!thread) throw notFound();
    const last = rows.at(-1);
    const nextCursor = last?.more ? encodeCursor(scope, last.id) : null;
    const messages = [];
    for (const row of rows) messages.push({ ...messageView(await withBody(sql, call, row)), folder: row.folder });
    return { ...thread, messages, nextCursor };
  },
});
