import { z } from 'zod';
import { openMailbox } from '../access/mailbox.ts';
import { addressSchema } from '../identities/address.ts';
import { operation } from '../operations/operation.ts';
import { cursorSchema, limitSchema } from '../operations/schemas.ts';
import { encodeCursor, pageOf, positionBefore } from '../platform/cursor.ts';
import { invalidRequest, notFound } from '../platform/errors.ts';
import { selectTransfers } from './find.ts';
import { transferIdSchema, transferSchema, transferView, transferViews } from './view.ts';

export const listTransfers = operation({
  id: 'listTransfers',
  method: 'GET',
  path: '/v1/transfers',
  summary: 'List transfers',
  description: 'Newest first: those you sent and those sent to your DID. An admin key sees all.',
  access: 'identity',
  input: z.strictObject({
    direction: z.enum(['sent', 'received']).optional().describe('Both when left out.'),
    address: addressSchema.optional().describe("For an admin key: only this identity's."),
    limit: limitSchema(20, 200),
    cursor: cursorSchema.optional(),
  }),
  output: z.object({ transfers: z.array(transferSchema), next_cursor: z.string().nullable() }),
  errors: { 400: ['invalid_cursor'], 404: ['not_found'] },
  async handler(ctx, { direction, address, limit, cursor }, { caller }) {
    const { sql } = ctx;
    const self = caller.kind === 'identity' ? caller.identity : undefined;
    const party = address ? await openMailbox(ctx, caller, address, 'own') : self;
    if (direction && !party) throw invalidRequest('direction', 'needs an address when the caller is an admin key');
    const scope = `transfers ${party?.id} ${direction}`;
    const before = positionBefore(scope, cursor);
    const among = party
      ? sql`seq in (
          (select seq from transfers where sender_id = ${party.id} and seq < ${before} and ${direction !== 'received'}
            order by seq desc limit ${limit + 1})
          union
          (select transfer_seq from transfer_recipients
            where identity_id = ${party.id} and transfer_seq < ${before} and ${direction !== 'sent'}
            order by transfer_seq desc limit ${limit + 1}))`
      : sql`seq < ${before}`;
    const rows = await selectTransfers(ctx, sql`${among} order by seq desc limit ${limit + 1}`);
    const { items, nextCursor } = pageOf(rows, limit, (last) => encodeCursor(scope, last.seq));
    return { transfers: await transferViews(ctx, caller, items), next_cursor: nextCursor };
  },
});

export const getTransfer = operation({
  id: 'getTransfer',
  method: 'GET',
  path: '/v1/transfers/:id',
  summary: "Read a transfer: its files and each recipient's state",
  access: 'identity',
  input: z.strictObject({ id: transferIdSchema }),
  output: transferSchema,
  errors: { 404: ['not_found'] },
  async handler(ctx, { id }, { caller }) {
    const [transfer] = await selectTransfers(ctx, ctx.sql`transfers.id = ${id}`);
    if (!transfer) throw notFound();
    const view = await transferView(ctx, caller, transfer);
    const isStranger =
      caller.kind === 'identity' && caller.identity.id !== transfer.senderId && view.recipients.length === 0;
    if (isStranger) throw notFound();
    return view;
  },
});
