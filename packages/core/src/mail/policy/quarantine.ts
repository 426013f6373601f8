import { z } from 'zod';
import { addressSchema } from '../../identities/address.ts';
import { requireIdentity } from '../../identities/find.ts';
import { operation } from '../../operations/operation.ts';
import { cursorSchema, limitSchema } from '../../operations/schemas.ts';
import { encodeCursor, pageOf, positionBefore } from '../../platform/cursor.ts';
import type { Fragment, Sql } from '../../platform/database.ts';
import { invalidRequest, notFound } from '../../platform/errors.ts';
import { transaction } from '../../platform/transaction.ts';
import { readStoredFiles } from '../files.ts';
import { readMessageId } from '../mailbox.ts';
import { parserOf } from '../parser.ts';
import { removeMessages } from '../remove.ts';
import { storeMail } from '../store.ts';
import { type MailContent, type Message, NOBODY, RAW } from '../tables.ts';
import {
  type FoundRow,
  foundColumns,
  messageSchema,
  messageSummarySchema,
  messageView,
  type SummaryRow,
  summaryColumns,
  summaryView,
  withBody,
} from '../view.ts';
import { type BindingPolicy, policiesFor, QUARANTINE_REASONS, quarantineReason, selectPolicies } from './rules.ts';

type Held = Pick<Message, 'fromAddress' | 'authenticated'> & { address: string | null };

const heldFields = {
  address: z.string().nullable().describe('Whose mail it is; null when it reached nobody.'),
  reason: z
    .enum([...QUARANTINE_REASONS, 'no_recipient', 'policy_changed'])
    .describe("Why today's policy keeps it out; `policy_changed` when it no longer would."),
};

const heldView = ({ address, fromAddress, authenticated }: Held, policies: BindingPolicy[]) => ({
  address,
  reason: address
    ? (quarantineReason(policiesFor(policies, address), fromAddress, authenticated) ?? ('policy_changed' as const))
    : ('no_recipient' as const),
});

const policiesOver = (sql: Sql, rows: Held[]) =>
  selectPolicies(
    sql,
    rows.flatMap((row) => row.address ?? []),
  );

/** A deleted identity's mail is out of everyone's reach here too. */
const inQuarantine = (sql: Sql): Fragment => sql`
  left join identities i on i.id = m.identity_id
  where m.folder = 'quarantine' and (i.id is not null or m.identity_id = ${NOBODY})`;

export const listQuarantine = operation({
  id: 'listQuarantine',
  method: 'GET',
  path: '/v1/quarantine',
  summary: 'List mail that a policy kept out, or that reached nobody',
  description: 'Newest first.',
  access: 'admin',
  input: z.strictObject({
    address: addressSchema.optional(),
    unrouted: z.boolean().optional().describe('True: only mail that reached nobody. False: none of it.'),
    limit: limitSchema(50, 200),
    cursor: cursorSchema.optional(),
  }),
  output: z.object({
    messages: z.array(messageSummarySchema.extend(heldFields).meta({ id: 'QuarantinedSummary' })),
    nextCursor: z.string().nullable(),
  }),
  errors: { 400: ['invalid_cursor'], 404: ['not_found'] },
  async handler(ctx, { address, unrouted, limit, cursor }) {
    const { sql } = ctx;
    const owner = address ? await requireIdentity(ctx, address) : undefined;
    const scope = `quarantine:${owner?.id}:${unrouted}`;
    const rows = await sql<(SummaryRow & Held)[]>`
      select ${summaryColumns(sql)}, m.from_address, m.authenticated, i.address from messages m ${inQuarantine(sql)}
        and m.id < ${positionBefore(scope, cursor)}
        ${owner ? sql`and m.identity_id = ${owner.id}` : sql``}
        ${unrouted === undefined ? sql`` : sql`and m.identity_id ${unrouted ? sql`=` : sql`<>`} ${NOBODY}`}
      order by m.id desc limit ${limit + 1}`;
    const { items, nextCursor } = pageOf(rows, limit, (last) => encodeCursor(scope, last.id));
    const policies = await policiesOver(sql, items);
    return { messages: items.map((row) => ({ ...summaryView(row), ...heldView(row, policies) })), nextCursor };
  },
});

export const getQuarantined = operation({
  id: 'getQuarantined',
  method: 'GET',
  path: '/v1/quarantine/:id',
  summary: 'Read a quarantined mail',
  access: 'admin',
  input: z.strictObject({ id: z.string().max(64) }),
  output: messageSchema.extend(heldFields).meta({ id: 'QuarantinedMessage' }),
  errors: { 404: ['not_found'] },
  async handler({ sql }, { id }, call) {
    const [row] = await sql<(FoundRow & Held)[]>`
      select ${foundColumns(sql)}, m.from_address, i.address
      from messages m join mail_contents c on c.id = m.content_id ${inQuarantine(sql)} and m.id = ${readMessageId(id)}`;
    if (!row) throw notFound();
    return { ...messageView(await withBody(sql, call, row)), ...heldView(row, await policiesOver(sql, [row])) };
  },
});

export const releaseMessage = operation({
  id: 'releaseMessage',
  method: 'POST',
  path: '/v1/quarantine/:id/release',
  summary: 'Let a quarantined mail into an inbox',
  description: 'It arrives as new mail does, under a new id, so cursors, waits and webhooks all see it.',
  access: 'admin',
  input: z.strictObject({
    id: z.string().max(64),
    address: addressSchema.optional().describe('Who gets a mail that reached nobody.'),
  }),
  output: z.object({ released: z.literal(true), id: z.string().describe('Its id in the inbox.'), address: z.string() }),
  errors: { 404: ['not_found'] },
  async handler(ctx, input) {
    const [held] = await ctx.sql<(Message & Held & Pick<MailContent, 'details'>)[]>`
      select m.*, c.details, i.address from messages m join mail_contents c on c.id = m.content_id
      ${inQuarantine(ctx.sql)} and m.id = ${readMessageId(input.id)}`;
    if (!held) throw notFound();
    const address = input.address ?? held.address;
    if (!address) throw invalidRequest('address', 'is required for mail that reached nobody');
    if (held.address && held.address !== address) throw notFound();
    const { source, authenticated, taskId, taskState, details } = held;
    const [raw] = await readStoredFiles(ctx.sql, held.contentId, [RAW]);
    const parsed = await parserOf(ctx).parse(raw);
    const task = taskId && taskState ? { id: taskId, state: taskState } : undefined;

    return transaction(ctx, async (tx) => {
      const removed = await removeMessages(tx, tx.sql`id = ${held.id}`);
      if (removed.length === 0) throw notFound();
      const [stored] = await storeMail(tx, [
        { raw, parsed, recipients: [address], source, authenticated, auth: details.auth, task, released: true },
      ]);
      const copy = stored?.copies[0];
      if (!copy?.identity) throw notFound();
      return { released: true as const, id: String(copy.message.id), address };
    });
  },
});
