import { z } from 'zod';
import { openMailbox } from '../access/mailbox.ts';
import { addressSchema } from '../identities/address.ts';
import { idempotent } from '../operations/idempotency.ts';
import { operation } from '../operations/operation.ts';
import { lineSchema } from '../operations/schemas.ts';
import { addMs, DAY, MINUTE, SECOND } from '../platform/clock.ts';
import { ApiError } from '../platform/errors.ts';
import { newId } from '../platform/ids.ts';
import { spend } from '../platform/rate-limit.ts';
import { ownTransfer } from './find.ts';
import { transferSchema, transferView } from './view.ts';

const CREATES_PER_MIN = 120;

export const createTransfer = operation({
  id: 'createTransfer',
  method: 'POST',
  path: '/v1/transfers',
  summary: 'Start a file transfer',
  description: 'Upload its files, then finalize it with its recipients. A draft left alone for a day is removed.',
  access: 'identity',
  input: z.strictObject({
    title: lineSchema.trim().max(200).optional(),
    message: z.string().max(4000).optional().describe('A note to the recipients.'),
    expires_in: z
      .int()
      .min(1)
      .max((90 * DAY) / SECOND)
      .default((7 * DAY) / SECOND)
      .describe('Seconds from now until the files are removed.'),
    from: addressSchema.optional().describe('The sender. Only an admin key needs it.'),
  }),
  output: transferSchema,
  statuses: [201],
  errors: { 400: ['from is required for an admin key'], 404: ['not_found'], 429: ['rate_limited'] },
  idempotent: true,
  async handler(ctx, input, call) {
    const { caller } = call;
    const from = input.from ?? (caller.kind === 'identity' ? caller.identity.address : undefined);
    if (!from) throw new ApiError(400, 'from is required for an admin key');
    const sender = await openMailbox(ctx, caller, from, 'own');
    const id = await idempotent(ctx, call, ['createTransfer', input], async (tx) => {
      await spend(tx, { key: `create-transfer:${sender.id}`, limit: CREATES_PER_MIN, windowMs: MINUTE });
      const id = newId('trf');
      tx.defer(tx.sql`
        insert into transfers (id, sender_id, title, message, created_at, touched_at, expires_at)
        values (${id}, ${sender.id}, ${input.title || null}, ${input.message || null}, ${tx.now}, ${tx.now},
          ${addMs(tx.now, input.expires_in * SECOND)})`);
      return id;
    });
    return transferView(ctx, caller, await ownTransfer(ctx, caller, id));
  },
});
