import { z } from 'zod';
import { openMailbox } from '../../access/mailbox.ts';
import { addressSchema } from '../../identities/address.ts';
import { operation } from '../../operations/operation.ts';
import { cursorSchema, limitSchema, timeSchema } from '../../operations/schemas.ts';
import { encodeCursor, pageOf, positionBefore } from '../../platform/cursor.ts';
import { notFound } from '../../platform/errors.ts';
import type { Purge } from '../../platform/retention.ts';
import { RECIPIENT_STATUSES, type Recipient, type Send } from './tables.ts';

const sendSchema = z
  .object({
    id: z.string(),
    sentAt: timeSchema,
    from: z.string(),
    to: z.array(z.string()),
    cc: z.array(z.string()),
    bcc: z.array(z.string()),
    subject: z.string(),
    messageId: z.string().describe('The Message-ID header.'),
    result: z.enum(['queued', 'failed']).describe('`failed` once it can reach nobody.'),
    status: z.enum(['held', 'queued', 'sent', 'partial', 'failed']).describe('`partial`: some recipients failed.'),
    error: z.string().optional().describe('Why the first failed recipient failed.'),
    recipients: z.array(
      z.object({
        address: z.string(),
        status: z.enum(RECIPIENT_STATUSES).describe('`delivered` to a mailbox here, or `relayed` to the outside.'),
        error: z.string().optional(),
      }),
    ),
    copyId: z.string().optional().describe("The sender's copy, for `GET /v1/messages/:id`."),
    approvalTaskId: z.string().optional(),
  })
  .meta({ id: 'Send' });

const hasFailed = ({ status }: Recipient) => status === 'failed' || status === 'bounced';

function statusOf(recipients: Recipient[]): z.input<typeof sendSchema>['status'] {
  if (recipients.some(({ status }) => status === 'held')) return 'held';
  if (recipients.some(({ status }) => status === 'queued')) return 'queued';
  if (recipients.every(hasFailed)) return 'failed';
  return recipients.some(hasFailed) ? 'partial' : 'sent';
}

const sendView = ({ recipients, ...send }: Send): z.input<typeof sendSchema> => ({
  id: send.id,
  sentAt: send.sentAt.toISOString(),
  from: send.fromAddress,
  ...send.addressed,
  subject: send.subject,
  messageId: send.messageId,
  result: recipients.every(hasFailed) ? 'failed' : 'queued',
  status: statusOf(recipients),
  error: recipients.find(hasFailed)?.error,
  recipients,
  copyId: send.copyId?.toString(),
  approvalTaskId: send.approvalTaskId ?? undefined,
});

export const listSends = operation({
  id: 'listSends',
  method: 'GET',
  path: '/v1/send/history',
  summary: 'List sent mail and its outcomes',
  description: 'Newest first. Without `address`, an identity gets its own and an admin gets all.',
  access: 'identity',
  input: z.strictObject({
    address: addressSchema.optional(),
    limit: limitSchema(50, 200),
    cursor: cursorSchema.optional(),
  }),
  output: z.object({ items: z.array(sendSchema), nextCursor: z.string().nullable() }),
  errors: { 400: ['invalid_cursor'], 404: ['not_found'] },
  async handler(ctx, { address, limit, cursor }, { caller }) {
    const { sql } = ctx;
    const own = caller.kind === 'identity' ? caller.identity : undefined;
    const sender = address ? await openMailbox(ctx, caller, address, 'send') : own;
    const scope = `sends:${sender?.id}`;
    const rows = await sql<Send[]>`
      select * from sends where seq < ${positionBefore(scope, cursor)}
        ${sender ? sql`and identity_id = ${sender.id}` : sql``}
      order by seq desc limit ${limit + 1}`;
    const { items, nextCursor } = pageOf(rows, limit, (last) => encodeCursor(scope, last.seq));
    return { items: items.map(sendView), nextCursor };
  },
});

export const getSend = operation({
  id: 'getSend',
  method: 'GET',
  path: '/v1/send/history/:id',
  summary: "Read a sent mail's outcome",
  access: 'identity',
  input: z.strictObject({ id: z.string().max(64) }),
  output: sendSchema,
  errors: { 404: ['not_found'] },
  async handler({ sql }, { id }, { caller }) {
    const [send] = await sql<(Send & { parentId: number | null })[]>`
      select s.*, i.parent_id from sends s left join identities i on i.id = s.identity_id where s.id = ${id}`;
    if (!send) throw notFound();
    if (caller.kind === 'identity' && ![send.identityId, send.parentId].includes(caller.identity.id)) throw notFound();
    return sendView(send);
  },
});

/** Mail that is still waiting for the relay or a reviewer is never cut short. */
export const purgeSends: Purge = async ({ sql }, cutoff, limit) => {
  const deleted = await sql`
    delete from sends where seq = any(array(
      select seq from sends s
      where sent_at < ${cutoff} and not exists (select from outbox where send_seq = s.seq)
      order by sent_at limit ${limit}))`;
  return deleted.count;
};
