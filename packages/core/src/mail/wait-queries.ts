import type { Fragment, Sql } from '../platform/database.ts';
import { conditionsOf, type MailFilters, matching } from './filters.ts';
import { type FoundRow, foundColumns } from './view.ts';

export interface WaitQuery {
  identityId: number;
  filters: MailFilters;
  caller: string;
  since: number | Date | undefined;
  /** Where the lookback starts, for a wait without `since`. */
  notBefore: Date;
}

const PASSED_OVER_SHOWN = 5;

// A forged mail must not bury a proven one, so only mail at least as trusted supersedes.
const isSuperseded = (sql: Sql): Fragment => sql`
  m.otp_series is not null and exists (
    select from messages newer
    where newer.identity_id = m.identity_id and newer.received_at >= m.received_at and newer.id > m.id
      and newer.folder = 'inbox' and newer.otp_series = m.otp_series and newer.authenticated >= m.authenticated
    offset 0)`;

/** Marks the newest fresh match as given to the caller. Of two waits that race for it, one gets it. */
export async function claimNewest(sql: Sql, query: WaitQuery): Promise<FoundRow | undefined> {
  const [row] = await sql<FoundRow[]>`
    update messages m set waited_by = waited_by || ${query.caller}::text
    from mail_contents c
    where c.id = m.content_id and m.id = (
      select m.id from messages m
      where m.identity_id = ${query.identityId} and m.received_at >= ${query.notBefore} and m.folder = 'inbox'
        and not m.seen and ${query.caller} <> all(m.waited_by) ${matching(sql, query.filters)}
        and not (${isSuperseded(sql)})
      order by m.received_at desc, m.id desc limit 1
      for no key update)
    returning ${foundColumns(sql)}`;
  return row;
}

export async function findOldestSince(sql: Sql, query: WaitQuery, since: number | Date): Promise<FoundRow | undefined> {
  const [row] = await sql<FoundRow[]>`
    select ${foundColumns(sql)} from messages m join mail_contents c on c.id = m.content_id
    where m.identity_id = ${query.identityId} and m.folder = 'inbox' ${matching(sql, query.filters)}
      ${since instanceof Date ? sql`and m.received_at >= ${since} order by m.received_at, m.id` : sql`and m.id > ${since} order by m.id`}
    limit 1`;
  return row;
}

/** The newest mails of the inbox, each with the first reason that kept it from the wait. */
export async function passedOver(sql: Sql, query: WaitQuery) {
  const { since } = query;
  const mismatches = conditionsOf(sql, query.filters).reduce(
    (all, [name, condition]) => sql`${all} when (${condition}) is not true then ${`${name}_mismatch`}`,
    sql``,
  );
  const stale =
    since === undefined
      ? sql`
          when m.seen then 'seen'
          when ${query.caller} = any(m.waited_by) then 'already_returned'
          when m.received_at < ${query.notBefore} then 'too_old'
          when ${isSuperseded(sql)} then 'superseded'`
      : sql`when ${since instanceof Date ? sql`m.received_at < ${since}` : sql`m.id <= ${since}`} then 'before_since'`;
  return sql<{ id: string; from: string; subject: string; reason: string }[]>`
    select m.id::text, m.from_text as "from", m.subject, case ${mismatches} ${stale} else 'arrived_late' end as reason
    from messages m where m.identity_id = ${query.identityId} and m.folder = 'inbox'
    order by m.id desc limit ${PASSED_OVER_SHOWN}`;
}
