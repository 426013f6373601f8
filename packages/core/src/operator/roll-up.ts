import { planByIndex } from '../delivery/engine/claim.ts';
import { EVENT_TYPES, RELAY_EVENT_TYPES } from '../events/types.ts';
import type { Chore } from '../platform/chores.ts';
import { SECOND } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import type { Fragment, Sql } from '../platform/database.ts';
import { transaction } from '../platform/transaction.ts';
import { LATENCY_BOUNDS_MS } from './latency.ts';

/** The periods that the charts offer. */
export const RANGES = {
  '1h': { spanSec: 60, points: 60 },
  '24h': { spanSec: 1800, points: 48 },
  '7d': { spanSec: 10_800, points: 56 },
  '30d': { spanSec: 43_200, points: 60 },
};

export const ALL_TIME = 0;

const SPANS = [ALL_TIME, ...Object.values(RANGES).map((range) => range.spanSec)];
const KEPT_PERIODS = 64;
const EVENT_LOG = 0;
const BATCH_ROWS = 50_000;

/** Adds rows of `(minute, kind, name, count)` to every span. */
const addToTallies = (sql: Sql, counted: Fragment) => sql`
  insert into tallies (span_sec, starts_at, kind, name, count)
  select span, to_timestamp(coalesce(floor(extract(epoch from minute) / nullif(span, 0)) * span, 0)), kind, name, sum(count)
  from (${counted}) counted (minute, kind, name, count), unnest(${SPANS}::int[]) span
  group by 1, 2, 3, 4
  on conflict (span_sec, starts_at, kind, name) do update set count = tallies.count + excluded.count`;

// Only these types are numbered in commit order, so only they may move the mark.
const countEvents = (sql: Sql) => sql<[{ count: number }]>`
  with fresh as (
    select seq, type, created_at from events
    where seq > (select position from tally_marks where source = ${EVENT_LOG})
      and type = any(${[...EVENT_TYPES, ...RELAY_EVENT_TYPES]})
    order by seq limit ${BATCH_ROWS}
  ), marked as (
    update tally_marks set position = (select max(seq) from fresh) where source = ${EVENT_LOG} and exists (select from fresh)
  ), added as (${addToTallies(
    sql,
    sql`select date_trunc('minute', created_at), 'event', type, count(*) from fresh where type = any(${[...EVENT_TYPES]}) group by 1, 3`,
  )})
  select count(*) from fresh`;

// Requests are logged under their endpoint's row lock, so they commit in order within it. Only a cancellation's rows
// can overtake them, which costs the counts no more than the requests in flight at that moment.
const countAttempts = (sql: Sql) => sql<[{ count: number }]>`
  with fresh as (
    select next.* from endpoints left join tally_marks on source = endpoints.id, lateral (
      select endpoint_id, id, at, outcome, duration_ms from attempts
      where endpoint_id = endpoints.id and id > coalesce(position, 0) order by id limit ${BATCH_ROWS}) next
    limit ${BATCH_ROWS}
  ), marked as (
    insert into tally_marks select endpoint_id, max(id) from fresh group by 1
    on conflict (source) do update set position = excluded.position
  ), requests as (
    select date_trunc('minute', at) as minute, outcome, width_bucket(duration_ms - 1, ${LATENCY_BOUNDS_MS}::int[]) as bucket,
      count(*), sum(duration_ms) as total_ms
    from fresh where duration_ms is not null group by 1, 2, 3
  ), added as (${addToTallies(
    sql,
    sql`select minute, tally.* from requests, lateral (
      values ('attempt', outcome, count), ('duration', bucket::text, count), ('duration_ms', '', total_ms)) tally`,
  )})
  select count(*) from fresh`;

/** Counts one batch of each log, and says whether more is left. */
function rollUpSome(ctx: Context): Promise<boolean> {
  return transaction(ctx, async ({ sql }) => {
    const [, , , [events], [attempts]] = await sql.batch([
      planByIndex(sql),
      sql`insert into tally_marks values (${EVENT_LOG}, 0) on conflict do nothing`,
      sql`select from tally_marks where source = ${EVENT_LOG} for update`,
      countEvents(sql),
      countAttempts(sql),
    ]);
    return Math.max(events.count, attempts.count) >= BATCH_ROWS;
  });
}

export const rollUpTallies: Chore = {
  name: 'tallies',
  everyMs: () => 10 * SECOND,
  async run(ctx, stopping) {
    const { sql, clock } = ctx;
    while (!stopping.aborted && (await rollUpSome(ctx)));
    await sql.batch([
      sql`delete from tallies where span_sec <> ${ALL_TIME}
          and starts_at < ${clock.now()}::timestamptz - make_interval(secs => span_sec * ${KEPT_PERIODS}::int)`,
      sql`delete from tally_marks where source <> ${EVENT_LOG} and not exists (select from endpoints where id = source)`,
    ]);
    return null;
  },
};
