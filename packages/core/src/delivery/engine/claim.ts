import { addMs } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { type Fragment, json, type Query, type Sql } from '../../platform/database.ts';
import { stopped } from '../endpoint.ts';
import type { Parcel } from '../formats/format.ts';
import { HORIZON_MS } from '../ladder.ts';
import type { Delivery, Endpoint } from '../tables.ts';

/** Long enough to ride out a busy database, short enough that a dead worker's endpoints are soon taken over. */
export const LEASE_MS = 8000;

const LOWEST_ID = '00000000-0000-0000-0000-000000000000';

/** `eventId` is empty when retention removed the event just as a replay of it was queued. */
export type Claimed = Omit<Delivery, 'eventSeq'> & Parcel;

/** How far a drain has read an endpoint's two queues: new events in order, and everything else by due time. */
export interface Position {
  endpoint: number;
  token: number;
  limit: number;
  fresh: string;
  due: Date;
  dueId: string;
}

export const startPosition = (endpoint: number, token: number, limit: number): Position => ({
  endpoint,
  token,
  limit,
  fresh: LOWEST_ID,
  due: new Date(1),
  dueId: LOWEST_ID,
});

/** A queue table is empty one moment and huge the next, so plans must not follow its statistics. */
export const planByIndex = (sql: Sql): Query => sql`select set_config('enable_bitmapscan', 'off', true)`;

export const leaseEnd = (sql: Sql): Fragment => sql`clock_timestamp() + ${LEASE_MS} * interval '1 ms'`;

const isAvailable = ({ sql, settings }: Context, now: Date): Fragment => sql`
  (lease_token is null or lease_until < clock_timestamp()) and (resume_at is null or resume_at <= ${now})
  and (format = 'inbox' or ${settings.WEBHOOKS_ENABLED})`;

/** `from` must name some deliveries `queued`, and their `content_scope`. */
const selectClaimed = (sql: Sql, from: Fragment) => sql<Claimed[]>`
  select queued.id, queued.endpoint_id, queued.due_at, queued.started_at, queued.attempts, queued.sent_before,
    queued.replay, queued.ping_bucket, coalesce(event.id, '') as event_id, coalesce(event.type, '') as type,
    event.created_at, event.data::text, case content_scope when 'preview' then event.preview::text end as preview
  from ${from} left join lateral (select * from events where seq = queued.event_seq limit 1) event on true`;

export interface ClaimRequest {
  /** Endpoints to lease, if they are free and have something due or to cancel. */
  wanted: number[];
  token: number;
  slowestPace: number;
  /** Where to read: one for each wanted endpoint, and for each that is already leased and needs more. */
  positions: Position[];
}

const takeLeases = (ctx: Context, sql: Sql, { wanted, token, slowestPace }: ClaimRequest, now: Date) =>
  sql<Endpoint[]>`
    update endpoints set lease_token = ${token}, lease_until = ${leaseEnd(sql)}
    where id = any(array(
      select id from endpoints
      where id = any(${wanted}::int8[]) and pace <= ${slowestPace} and ${isAvailable(ctx, now)}
        and (select min(due_at) from deliveries where endpoint_id = endpoints.id)
          <= case when ${stopped(sql)} then 'infinity' else ${now}::timestamptz end
      for update skip locked))
    returning *`;

const readDue = (sql: Sql, positions: Position[], now: Date) =>
  selectClaimed(
    sql,
    sql`
      json_to_recordset(${json(positions)})
        as at (endpoint int8, token int8, "limit" int, fresh uuid, due timestamptz, "dueId" uuid)
      cross join lateral (
        select content_scope from endpoints
        where id = at.endpoint and lease_token = at.token and state in ('unverified', 'enabled') limit 1) endpoints
      cross join lateral (
        (select * from deliveries
         where endpoint_id = at.endpoint and (due_at, id) > (at.due, at."dueId") and due_at <= ${now}
         order by due_at, id limit at."limit")
        union all
        (select * from deliveries
         where endpoint_id = at.endpoint and (due_at, id) > ('epoch', at.fresh) and due_at <= 'epoch'
         order by due_at, id limit at."limit")) queued`,
  );

/** Takes leases and reads due deliveries, in one round trip. The lease is the claim: no delivery row is written. */
export async function claim(ctx: Context, request: ClaimRequest): Promise<{ leased: Endpoint[]; rows: Claimed[] }> {
  const now = ctx.clock.now();
  const connection = await ctx.sql.reserve();
  const sql = connection as unknown as Sql;
  try {
    // Two transactions: a worker that freezes while a large answer is on its way must hold no row lock.
    const [taken, [, rows]] = await Promise.all([
      request.wanted.length > 0
        ? sql.batch([
            planByIndex(sql),
            // A lease that a database crash loses is simply a lease lost, which the fence already covers.
            sql`select set_config('synchronous_commit', 'off', true)`,
            takeLeases(ctx, sql, request, now),
          ])
        : undefined,
      sql.batch([planByIndex(sql), readDue(sql, request.positions, now)]),
    ]);
    return { leased: taken?.[2] ?? [], rows };
  } finally {
    connection.release();
  }
}

/** The held delivery whose turn it is to probe: one whose time has run out, else the next after the last probe. */
export async function claimProbe({ sql, clock }: Context, endpoint: Endpoint): Promise<Claimed[]> {
  const now = clock.now();
  return selectClaimed(
    sql,
    sql`
      (select * from deliveries where endpoint_id = ${endpoint.id} and due_at <= ${now}
       order by started_at > ${addMs(now, -HORIZON_MS)}, id <= ${endpoint.lastProbeId ?? LOWEST_ID}, id limit 1) queued
      join endpoints on endpoints.id = queued.endpoint_id`,
  );
}

/** Free endpoints with something due by `until`, those that were served longest ago first. */
export async function findDue(ctx: Context, until: Date): Promise<{ id: number; dueAt: Date }[]> {
  const { sql } = ctx;
  // Hops from the head of one endpoint's queue to the next, so neither a backlog nor idle endpoints cost anything.
  const [, due] = await sql.batch([
    planByIndex(sql),
    sql<{ id: number; dueAt: Date }[]>`
      with recursive head as (
        (select endpoint_id, due_at from deliveries where endpoint_id > 0 order by endpoint_id, due_at limit 1)
        union all
        select next.* from head, lateral (
          select endpoint_id, due_at from deliveries where endpoint_id > head.endpoint_id
          order by endpoint_id, due_at limit 1) next
      )
      select id, greatest(due_at, resume_at) as due_at
      from head, lateral (select * from endpoints where id = endpoint_id limit 1) endpoints
      where due_at <= ${until} and ${isAvailable(ctx, until)}
      order by lease_until nulls first`,
  ]);
  return due;
}
