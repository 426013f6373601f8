import { isImapFresh, readImapState } from '../mail/imap/state.ts';
import { NOBODY } from '../mail/tables.ts';
import { addMs, HOUR } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import type { Fragment, Sql } from '../platform/database.ts';
import { WORKER_MISSING_AFTER_MS } from './heartbeat.ts';

interface Counts {
  deadLetters: number;
  pendingDeliveries: number;
  trippedEndpoints: number;
  openApprovals: number;
  expiringApprovals: number;
  quarantined: number;
  outbox: number;
}

export const trippedEndpoints = (sql: Sql): Fragment =>
  sql`endpoints where state = 'disabled' and disabled_reason <> 'manual'`;

/** The state of the whole server. No count goes past `cap`; null counts everything. */
export async function readHealth(ctx: Context, cap: number | null) {
  const { sql, settings } = ctx;
  const now = ctx.clock.now();
  const count = (rows: Fragment) => sql`(select count(*) from (select from ${rows} limit ${cap}) capped)`;
  const approvals = () => sql`tasks where kind = 'approval' and state = 'input-required' and expires_at > ${now}`;
  // Stepping from queue to queue never visits an idle endpoint.
  const headAfter = (endpointId: Fragment) => sql`
    select endpoint_id, id, due_at, started_at from deliveries
    where endpoint_id > ${endpointId} order by endpoint_id, due_at, id limit 1`;

  const [[{ workerSeenAt, ...counts }], [overdue], imap] = await Promise.all([
    sql<[Counts & { workerSeenAt: Date | null }]>`
      select
        ${count(sql`attempts where dead_letter and endpoint_id not in (select id from endpoints where state = 'deleted')`)} as dead_letters,
        ${count(sql`deliveries`)} as pending_deliveries,
        ${count(trippedEndpoints(sql))} as tripped_endpoints,
        ${count(approvals())} as open_approvals,
        ${count(sql`${approvals()} and expires_at <= ${addMs(now, HOUR)}`)} as expiring_approvals,
        ${count(sql`messages m where folder = 'quarantine'
          and (identity_id = ${NOBODY} or exists (select from identities where id = m.identity_id))`)} as quarantined,
        ${count(sql`outbox where due_at is not null`)} as outbox,
        (select at from worker_heartbeat) as worker_seen_at`,
    // The head of each working endpoint's queue. What waits behind a tripped breaker is held, not late.
    sql<{ id: string; dueAt: Date }[]>`
      with recursive head as (
        (${headAfter(sql`0`)}) union all select next.* from head, lateral (${headAfter(sql`head.endpoint_id`)}) next)
      select head.id, greatest(head.due_at, head.started_at, resume_at) as due_at
      from head, lateral (select state, resume_at from endpoints where id = head.endpoint_id offset 0) endpoint
      where state in ('enabled', 'unverified') and greatest(head.due_at, head.started_at, resume_at) <= ${now}
      order by 2 limit 1`,
    settings.IMAP_HOST ? readImapState(ctx) : undefined,
  ]);

  return {
    now,
    counts,
    overdue,
    worker: { seenAt: workerSeenAt, missing: now.getTime() - Number(workerSeenAt) > WORKER_MISSING_AFTER_MS },
    imap: settings.IMAP_HOST
      ? { checkedAt: imap?.checkedAt ?? null, error: imap?.lastError ?? null, stale: !isImapFresh(ctx, imap) }
      : null,
  };
}
