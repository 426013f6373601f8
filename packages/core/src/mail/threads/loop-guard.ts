import { mailboxAddress } from '../../identities/address.ts';
import { addMs, MINUTE, SECOND } from '../../platform/clock.ts';
import { ApiError } from '../../platform/errors.ts';
import type { Purge } from '../../platform/retention.ts';
import type { Transaction } from '../../platform/transaction.ts';

/** An answer within this time is a quick turn, and a pause this long starts the count again. */
const QUICK_MS = 10 * MINUTE;
const NEWEST_MAILS = 500;

/**
 * Counts a send as a turn with each correspondent who has just written and has not been answered since. It goes by
 * who writes to whom, not by headers, so new subjects and plain sends do not hide a loop. One-way mail never counts.
 */
export async function guardAgainstLoops(tx: Transaction, identityId: number, addresses: string[]): Promise<void> {
  const limit = tx.ctx.settings.REPLY_LOOP_LIMIT;
  if (limit === 0) return;
  const { sql, now } = tx;
  const since = addMs(now, -QUICK_MS);
  const correspondents = addresses.map(mailboxAddress);
  const counted = await sql<{ correspondent: string; turns: number; lastTurnAt: Date }[]>`
    insert into quick_turns as t (identity_id, correspondent, answered_id, turns, last_turn_at)
    select ${identityId}, correspondent, max(id), 1, ${now} from (
      select id, regexp_replace(from_address, '\\+[^@]*@', '@') as correspondent from messages
      where identity_id = ${identityId} and received_at > ${since} and folder = 'inbox' and task_id is null
      order by received_at desc, id desc limit ${NEWEST_MAILS}) recent
    where correspondent = any(${correspondents}) group by correspondent order by correspondent
    on conflict (identity_id, correspondent) do update
      set answered_id = excluded.answered_id,
        turns = case when t.last_turn_at > ${since} then t.turns + 1 else 1 end,
        last_turn_at = case when t.last_turn_at > ${since} and t.turns >= ${limit} then t.last_turn_at else ${now} end
      where excluded.answered_id > t.answered_id
    returning correspondent, turns, last_turn_at`;

  const loop = counted.find(({ turns }) => turns > limit);
  if (!loop) return;
  throw new ApiError(429, 'reply_loop', {
    message: `This looks like a reply loop: one correspondent was answered ${limit} times in quick succession. Stop answering, or pause for ${QUICK_MS / MINUTE} minutes.`,
    correspondent: loop.correspondent,
    limit,
    retryAfterSec: Math.ceil((loop.lastTurnAt.getTime() - since.getTime()) / SECOND),
  });
}

export const purgeQuickTurns: Purge = async ({ sql }, cutoff, limit) => {
  const deleted = await sql`
    delete from quick_turns where (identity_id, correspondent) in (
      select identity_id, correspondent from quick_turns where last_turn_at < ${cutoff} limit ${limit})`;
  return deleted.count;
};
