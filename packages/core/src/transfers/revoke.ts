import { z } from 'zod';
import { withdrawFromInboxes } from '../delivery/inbox.ts';
import { operation } from '../operations/operation.ts';
import { transaction } from '../platform/transaction.ts';
import { lockTransfer, ownTransfer } from './find.ts';
import { wakeSweep } from './sweep.ts';
import { transferIdSchema, transferSchema, transferView } from './view.ts';

export const revokeTransfer = operation({
  id: 'revokeTransfer',
  method: 'DELETE',
  path: '/v1/transfers/:id',
  summary: 'Revoke a transfer',
  description:
    'Its links stop working, deliveries still queued are dropped, and its files are removed. Safe to repeat.',
  access: 'identity',
  input: z.strictObject({ id: transferIdSchema }),
  output: transferSchema,
  errors: { 404: ['not_found'] },
  async handler(ctx, { id }, { caller }) {
    const own = await ownTransfer(ctx, caller, id);
    const revoked = await transaction(ctx, async (tx) => {
      const { sql, now } = tx;
      const transfer = await lockTransfer(tx, own);
      if (transfer.revokedAt) return transfer;
      tx.defer(sql`update transfers set revoked_at = ${now} where id = ${id}`);
      tx.defer(sql`update transfer_files set transfer_id = null where transfer_id = ${id} and sha256 is null`);
      tx.defer(sql`update transfer_files set remove_at = ${now} where transfer_id = ${id} and remove_at > ${now}`);
      const told = await sql<{ eventId: string }[]>`
        select event_id from transfer_recipients where transfer_id = ${id} and event_id is not null`;
      tx.defer(
        withdrawFromInboxes(
          tx,
          told.map((recipient) => recipient.eventId),
        ),
      );
      wakeSweep(tx);
      return { ...transfer, revokedAt: now };
    });
    return transferView(ctx, caller, revoked);
  },
});
