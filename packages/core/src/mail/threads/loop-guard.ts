import { mailboxAddress } from '../../identities/address.ts';
import type { Identity } from '../../identities/tables.ts';
import { addMs, MINUTE, SECOND } from '../../platform/clock.ts';
import { json } from '../../platform/database.ts';
import { ApiError } from '../../platform/errors.ts';
import type { Purge } from '../../platform/retention.ts';
import type { Transaction } from '../../platform/transaction.ts';
import type { Hop } from './tables.ts';

/** An answer within this time is a quick turn, and a pause this long starts the count again. */
const QUICK_MS = 10 * MINUTE;
const NEWEST_MAILS = 500;
/** The most members of a ring that is noticed. */
const LONGEST_RING = 32;

type NamedHop = Hop & { sender: string };

/** The latest mail from each correspondent who has just written, and the chain behind the latest from an identity. */
async function readRecentMail({ sql }: Transaction, identityId: number, correspondents: string[], since: Date) {
  const recent = () => sql`
    select id, regexp_replace(from_address, '\\+[^@]*@', '@') as sender, authenticated from messages
    where identity_id = ${identityId} and received_at > ${since} and folder = 'inbox' and task_id is null
    order by received_at desc, id desc limit ${NEWEST_MAILS}`;
  const [direct, [local]] = await sql.batch([
    sql<{ sender: string; id: number }[]>`
      select sender, max(id) as id from (${recent()}) recent where sender = any(${correspondents}) group by sender`,
    sql<(NamedHop & { hops: NamedHop[] | null })[]>`
      select sender, sender_id, id, (
        select json_agg(json_build_object('sender', address, 'senderId', hop -> 'senderId', 'id', hop -> 'id') order by place)
        from json_array_elements((select hops from send_chains where identity_id = sender_id)) with ordinality chain (hop, place),
          lateral (select address from identities where id = (hop ->> 'senderId')::int8 offset 0) member) as hops
      from (
        select sender, local.id as sender_id, recent.id
        from (${recent()}) recent, lateral (select id from identities where address = sender offset 0) local
        where authenticated order by recent.id desc limit 1) latest`,
  ]);
  if (!local) return { direct, chain: [] };
  const { hops, ...latest } = local;
  return { direct, chain: [latest, ...(hops ?? [])] };
}

/**
 * Counts a send as a turn with each correspondent who has just written and has not been answered since: to the sender
 * itself, or to an identity whose mail came round to it through others. It goes by who writes to whom, not by headers,
 * so new subjects and plain sends do not hide a loop. One-way mail never counts.
 */
export async function guardAgainstLoops(tx: Transaction, identity: Identity, addresses: string[]): Promise<void> {
  const limit = tx.ctx.settings.REPLY_LOOP_LIMIT;
  if (limit === 0) return;
  const { sql, now } = tx;
  const since = addMs(now, -QUICK_MS);
  const correspondents = addresses.map(mailboxAddress);
  const { direct, chain } = await readRecentMail(tx, identity.id, correspondents, since);

  // What lies behind the identity's own mail is the lap before.
  const lapEnd = chain.findIndex(({ senderId }) => senderId === identity.id);
  const hops = chain.slice(0, lapEnd < 0 ? LONGEST_RING - 1 : lapEnd);
  if (hops.length > 0) {
    const kept = hops.map(({ senderId, id }): Hop => ({ senderId, id }));
    tx.defer(sql`
      insert into send_chains (identity_id, hops) values (${identity.id}, ${json(kept)})
      on conflict (identity_id) do update set hops = excluded.hops`);
  }
  const answered = [...direct, ...hops.filter(({ sender }) => correspondents.includes(sender))];
  if (answered.length === 0) return;

  const counted = await sql<{ correspondent: string; turns: number; lastTurnAt: Date }[]>`
    insert into quick_turns as t (identity_id, correspondent, answered_id, turns, last_turn_at)
    select ${identity.id}, sender, max(id), 1, ${now} from json_to_recordset(${json(answered)}) as hop (sender text, id int8)
    group by sender order by sender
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
