import type { Purge } from '../platform/retention.ts';
import { loadProgress } from './progress.ts';
import type { Recipient } from './tables.ts';

/** A transfer can outlive the delivery log and the send history, so this runs before they are purged. */
export const noteRecipientStates: Purge = async (ctx, cutoff, limit) => {
  const { sql } = ctx;
  for (let after = 0; ; ) {
    const open = await sql<Recipient[]>`
      select recipients.* from transfer_recipients recipients join transfers on transfers.id = transfer_id
      where (last_state is null or last_state = 'pending') and recipients.id > ${after} and finalized_at < ${cutoff}
      order by recipients.id limit ${limit}`;
    const last = open.at(-1);
    if (!last) return 0;
    const progressOf = await loadProgress(ctx, open);
    await sql`
      update transfer_recipients set last_state = noted.state
      from unnest(${open.map(({ id }) => id)}::int8[], ${open.map((one) => progressOf(one).state)}::text[]) noted (id, state)
      where transfer_recipients.id = noted.id`;
    after = last.id;
  }
};

export const purgeTransfers: Purge = async ({ sql }, cutoff, limit) => {
  const purged = await sql`
    delete from transfers where id = any(array(select id from transfers where expires_at < ${cutoff} order by expires_at limit ${limit}))`;
  return purged.count;
};
