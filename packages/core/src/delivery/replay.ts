import { type Chore, wakeChore } from '../platform/chores.ts';
import { MINUTE } from '../platform/clock.ts';
import type { Fragment, Sql } from '../platform/database.ts';
import { type Transaction, transaction } from '../platform/transaction.ts';
import { belongsToEvent, eventSeqIn, newDeliveryId } from './delivery-id.ts';
import { EVERY_IDENTITY, isStopped, subscribes } from './endpoint.ts';
import type { Endpoint, Replay } from './tables.ts';
import { wakeEndpoints } from './wake.ts';

const BATCH_EVENTS = 2000;
/** The log is in commit order. Its times differ from that by a transaction's length and the skew of clocks: far less. */
const DISORDER = '1 hour';
/** So that a few events from a clock that was wrong by more do not move a bound. */
const BOUND_WITNESSES = 100;

export type ReplayRange = Pick<Replay, 'selection' | 'since' | 'until'>;

/** Queues fresh deliveries of stored events, each with 72 hours of its own. They replace those events' dead letters. */
export async function deliverAgain(tx: Transaction, endpointId: number, seqs: number[]): Promise<string[]> {
  const { sql, now } = tx;
  const [queued] = await sql.batch([
    sql<{ id: string }[]>`
      insert into deliveries (id, endpoint_id, event_seq, due_at, started_at, replay)
      select ${newDeliveryId(sql, sql`seq`)}, ${endpointId}, seq, ${now}, ${now}, true from unnest(${seqs}::int8[]) seq
      returning id`,
    sql`
      update attempts set dead_letter = false where ctid = any(array(
        select logged.ctid from unnest(${seqs}::int8[]) seq, lateral (${loggedFor(sql, sql`seq`)}) logged
        where logged.endpoint_id = ${endpointId} and logged.dead_letter))`,
  ]);
  tx.afterCommit(() => wakeEndpoints(tx.ctx, [endpointId]));
  return queued.map(({ id }) => id);
}

// `offset 0` keeps the planner on the index of delivery ids; by endpoint it would read the whole log for each event.
const loggedFor = (sql: Sql, seq: Fragment) =>
  sql`select ctid, * from attempts where delivery_id ${belongsToEvent(sql, seq)} offset 0`;

/**
 * The FROM and WHERE of the events that a replay sends, to which callers add bounds on `seq`. `is true` keeps the
 * planner off the index of times, which holds every identity's events.
 */
function selected(sql: Sql, endpoint: Endpoint, { selection, since, until }: ReplayRange): Fragment {
  const logged = () => sql`select from (${loggedFor(sql, sql`seq`)}) logged where endpoint_id = endpoints.id`;
  // Without `event_seq` and the order, a plan made while the queue was empty reads all of it for each event.
  const queued = sql`
    select endpoint_id from deliveries where id ${belongsToEvent(sql, sql`seq`)} and event_seq = seq order by id offset 0`;
  const only = {
    all: sql`true`,
    failed: sql`exists (${logged()} and dead_letter)`,
    missing: sql`not exists (${logged()} and duration_ms is not null) and endpoints.id <> all(${queued})`,
  };
  return sql`
    events, (with one as materialized (select * from endpoints where id = ${endpoint.id}) select * from one) endpoints
    where ${endpoint.identityId === EVERY_IDENTITY ? sql`true` : sql`events.identity_id = ${endpoint.identityId}`}
      and (events.created_at between ${since} and ${until}) is true and ${subscribes(sql)} and ${only[selection]}`;
}

/** Narrows `seq` to the endpoint's dead letters, or to the stretch of the log around the range. */
function candidates(sql: Sql, endpoint: Endpoint, { selection, since, until }: ReplayRange): Fragment {
  if (selection === 'failed') {
    return sql`seq = any(array(
      select ${eventSeqIn(sql, sql`delivery_id`)} from attempts where endpoint_id = ${endpoint.id} and dead_letter))`;
  }
  return sql`
    seq > (select coalesce(min(seq), 0) from (
      select seq from events where created_at < ${since}::timestamptz - ${DISORDER}::text::interval
      order by created_at desc limit ${BOUND_WITNESSES}) earlier)
    and seq < (select coalesce(max(seq), ${Number.MAX_SAFE_INTEGER}) from (
      select seq from events where created_at > ${until}::timestamptz + ${DISORDER}::text::interval
      order by created_at limit ${BOUND_WITNESSES}) later)`;
}

export async function measureReplay(sql: Sql, endpoint: Endpoint, range: ReplayRange) {
  const [measured] = await sql<[{ count: number; afterSeq: number; lastSeq: number }]>`
    select count(*), coalesce(min(seq) - 1, 0) as after_seq, coalesce(max(seq), 0) as last_seq
    from ${selected(sql, endpoint, range)} and ${candidates(sql, endpoint, range)}`;
  return measured;
}

/** Queues a replay's next batch. Returns where to go on from, or undefined when it is complete. */
async function queueBatch(tx: Transaction, endpoint: Endpoint, replay: Omit<Replay, 'id' | 'endpointId'>) {
  const { sql } = tx;
  // Two replays at once would both find the same events missing.
  const [, events] = await sql.batch([
    sql`select pg_advisory_xact_lock(hashtextextended(${`replay ${endpoint.id}`}, 0))`,
    sql<{ seq: number }[]>`
      select seq from ${selected(sql, endpoint, replay)} and seq > ${replay.afterSeq} and seq <= ${replay.lastSeq}
      order by seq limit ${BATCH_EVENTS}`,
  ]);
  const seqs = events.map(({ seq }) => seq);
  await deliverAgain(tx, endpoint.id, seqs);
  return seqs.length === BATCH_EVENTS ? seqs.at(-1) : undefined;
}

/** Queues the first batch now and leaves the rest to a worker. Returns how many events it covers. */
export async function startReplay(tx: Transaction, endpoint: Endpoint, range: ReplayRange): Promise<number> {
  const { count, ...bounds } = await measureReplay(tx.sql, endpoint, range);
  const afterSeq = await queueBatch(tx, endpoint, { ...range, ...bounds });
  if (afterSeq !== undefined) {
    tx.defer(tx.sql`insert into replays ${tx.sql({ endpointId: endpoint.id, ...range, ...bounds, afterSeq })}`);
    wakeChore(tx, continueReplays.name);
  }
  return count;
}

async function continueOne(tx: Transaction): Promise<boolean> {
  const { sql } = tx;
  const [replay] = await sql<Replay[]>`select * from replays order by id limit 1 for update skip locked`;
  if (!replay) return false;
  const [endpoint] = await sql<Endpoint[]>`select * from endpoints where id = ${replay.endpointId}`;
  const afterSeq = endpoint && !isStopped(endpoint) ? await queueBatch(tx, endpoint, replay) : undefined;
  if (afterSeq === undefined) tx.defer(sql`delete from replays where id = ${replay.id}`);
  else tx.defer(sql`update replays set after_seq = ${afterSeq} where id = ${replay.id}`);
  return true;
}

export const continueReplays: Chore = {
  name: 'replays',
  everyMs: () => MINUTE / 6,
  async run(ctx, stopping) {
    while (!stopping.aborted && (await transaction(ctx, continueOne)));
    return null;
  },
};
