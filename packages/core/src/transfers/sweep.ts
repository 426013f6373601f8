import { type Chore, wakeChore } from '../platform/chores.ts';
import { addMs, DAY, MINUTE } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import type { Transaction } from '../platform/transaction.ts';
import { openStore } from './storage/stores.ts';
import type { TransferFile } from './tables.ts';

const ABANDONED_AFTER_MS = DAY;
const BATCH_FILES = 100;

async function removeBytes(ctx: Context, file: TransferFile): Promise<void> {
  const { sql } = ctx;
  const store = await openStore(ctx, file.store);
  await store.remove(file.id, Math.ceil(file.size / file.chunkBytes));
  // A finished file stays on its transfer's record. A changed time means that a stalled upload wrote more meanwhile.
  await sql.batch([
    sql`
      delete from transfer_files
      where id = ${file.id} and remove_at = ${file.removeAt} and (transfer_id is null or sha256 is null)`,
    sql`update transfer_files set remove_at = null where id = ${file.id} and sha256 is not null`,
  ]);
}

/** Removes the bytes of expired, revoked, replaced, cut-off and ownerless files. Every step can be repeated. */
export const sweepTransfers: Chore = {
  name: 'sweep-transfers',
  everyMs: () => MINUTE,
  async run(ctx, stopping) {
    const { sql } = ctx;
    const now = ctx.clock.now();
    await sql.batch([
      sql`delete from transfers where finalized_at is null and touched_at < ${addMs(now, -ABANDONED_AFTER_MS)}`,
      // An upload that lost its transfer may still be writing, so it keeps its lease.
      sql`
        update transfer_files set remove_at = ${now}
        where transfer_id is null and sha256 is not null and (remove_at is null or remove_at > ${now})`,
    ]);
    const failed: string[] = [];
    for (;;) {
      // Cutting a lapsed upload loose settles the race with its renewal.
      const due = await sql<TransferFile[]>`
        update transfer_files set transfer_id = case when sha256 is not null then transfer_id end
        where id = any(array(
          select id from transfer_files where remove_at <= ${now} and id <> all(${failed})
          order by remove_at limit ${BATCH_FILES} for update skip locked))
        returning *`;
      for (const file of due) {
        if (stopping.aborted) return null;
        await removeBytes(ctx, file).catch((err) => {
          failed.push(file.id);
          ctx.log.warn({ err, fileId: file.id }, 'a file could not be removed yet');
        });
      }
      if (due.length < BATCH_FILES) return null;
    }
  },
};

export const wakeSweep = (tx: Transaction) => wakeChore(tx, sweepTransfers.name);
