import type { Context } from '../../platform/context.ts';
import { json, type Query, type Sql } from '../../platform/database.ts';
import { type Transaction, transaction } from '../../platform/transaction.ts';
import { isStopped } from '../endpoint.ts';
import { publishDisabled } from '../publish.ts';
import { PING, pingTopic } from '../send-to.ts';
import type { Endpoint } from '../tables.ts';
import type { Result } from './attempt.ts';
import { leaseEnd, planByIndex } from './claim.ts';
import { type Health, type LoggedAttempt, settle, type Writes } from './settle.ts';

/** What one drain has to say. */
export interface Report {
  /** As it was leased. */
  endpoint: Endpoint;
  results: Result[];
  pace: number;
  /** Set when the delivery rate limit was reached. */
  pausedUntil?: Date;
  lease: 'keep' | 'renew' | 'release';
}

export type Standing = Health & Pick<Endpoint, 'version' | 'leaseToken' | 'pace'>;

// By column: for hundreds of rows, arrays take both sides a third less time than JSON.
function insertAttempts(sql: Sql, log: Writes['log']): Query {
  const all = <Name extends keyof LoggedAttempt>(name: Name) => log.map((row) => row[name]);
  return sql`
    insert into attempts (endpoint_id, at, delivery_id, event_id, type, attempt, outcome, status, reason, response,
      duration_ms, next_attempt_at, dead_letter)
    select unnest(${all('endpointId')}::int8[]), to_timestamp(unnest(${all('atMs')}::float8[]) / 1000),
      unnest(${all('deliveryId')}::uuid[]), unnest(${all('eventId')}::text[]), unnest(${all('type')}::text[]),
      unnest(${all('attempt')}::int2[]), unnest(${all('outcome')}::text[]), unnest(${all('status')}::int2[]),
      unnest(${all('reason')}::text[]), unnest(${all('response')}::text[]), unnest(${all('durationMs')}::int[]),
      unnest(${all('nextAttemptAt')}::timestamptz[]), unnest(${all('deadLetter')}::bool[])`;
}

function deferWrites(tx: Transaction, { log, finished, retries }: Writes, maybeCancelled: string[]): void {
  const { sql } = tx;
  if (finished.length > 0) tx.defer(sql`delete from deliveries where id = any(${`{${finished}}`}::text::uuid[])`);
  if (retries.length > 0) {
    tx.defer(sql`
      update deliveries set due_at = retry."dueAt", started_at = retry."startedAt", attempts = retry.attempts, sent_before = true
      from json_to_recordset(${json(retries)}) as retry (id uuid, "dueAt" timestamptz, "startedAt" timestamptz, attempts int)
      where deliveries.id = retry.id and deliveries.id = any(${retries.map(({ id }) => id)}::uuid[])`);
  }
  if (maybeCancelled.length > 0) {
    tx.defer(
      sql`update attempts set dead_letter = false where delivery_id = any(${maybeCancelled}::uuid[]) and dead_letter`,
    );
  }
  if (log.length === 0) return;
  tx.defer(insertAttempts(sql, log));
  for (const row of log) if (row.type === PING) tx.signal(pingTopic(row.eventId));
}

function deferEndpointChanges(tx: Transaction, changes: (Standing & Pick<Report, 'lease'>)[]): void {
  if (changes.length === 0) return;
  const { sql } = tx;
  tx.defer(sql`
    update endpoints set state = change.state, disabled_reason = "disabledReason", pace = change.pace,
      consecutive_failures = "consecutiveFailures", failed_probes = "failedProbes", last_probe_id = "lastProbeId",
      resume_at = "resumeAt", lease_token = case when lease <> 'release' then lease_token end, lease_until = ${leaseEnd(sql)},
      updated_at = case when endpoints.state = change.state then updated_at else ${tx.now} end
    from json_to_recordset(${json(changes)}) as change (id int8, state text, "disabledReason" text, pace int2,
      "consecutiveFailures" int, "failedProbes" int, "lastProbeId" uuid, "resumeAt" timestamptz, lease text)
    where endpoints.id = change.id and endpoints.id = any(${changes.map(({ id }) => id)}::int8[])`);
}

const differ = (a: Standing, b: Standing) => (Object.keys(a) as (keyof Standing)[]).some((key) => a[key] !== b[key]);

/** Records the results of many drains in one transaction, and says how each endpoint now stands. */
export function commitReports(ctx: Context, reports: Report[]): Promise<Map<number, Standing>> {
  return transaction(ctx, async (tx) => {
    const { sql } = tx;
    const [, locked] = await sql.batch([
      planByIndex(sql),
      sql<Standing[]>`
        select id, url, state, disabled_reason, consecutive_failures, failed_probes, last_probe_id, resume_at, version,
          lease_token, pace, probes_stopped
        from endpoints where id = any(${reports.map(({ endpoint }) => endpoint.id)}::int8[]) order by id for update`,
    ]);
    const standings = new Map(locked.map((standing) => [standing.id, standing]));
    const writes: Writes = { log: [], finished: [], retries: [] };
    const changes: Parameters<typeof deferEndpointChanges>[1] = [];
    const maybeCancelled: string[] = [];

    for (const { endpoint, results, pace, pausedUntil, lease } of reports) {
      const stored = standings.get(endpoint.id);
      if (!stored) continue;
      const standing = { ...stored };
      if (stored.leaseToken !== endpoint.leaseToken) {
        // Fenced out: the requests were made, so they are logged, but the deliveries are another worker's now.
        const lost: Writes = { log: [], finished: [], retries: [] };
        for (const result of results) settle(ctx, standing, endpoint, result, lost);
        writes.log.push(...lost.log.map((row) => ({ ...row, deadLetter: false, nextAttemptAt: null })));
        continue;
      }
      const finishedBefore = writes.finished.length;
      for (const result of results) settle(ctx, standing, endpoint, result, writes);
      // A pause may have made a dead letter of a delivery that was in flight; the attempt's own result replaces it.
      if (stored.version !== endpoint.version || isStopped(stored)) {
        maybeCancelled.push(...writes.finished.slice(finishedBefore));
      }
      if (stored.url === endpoint.url) standing.pace = pace;
      if (pausedUntil && stored.version === endpoint.version && !isStopped(standing)) standing.resumeAt = pausedUntil;
      if (lease !== 'keep' || differ(standing, stored)) changes.push({ lease, ...standing });
      if (standing.disabledReason && standing.disabledReason !== stored.disabledReason && endpoint.format !== 'inbox') {
        publishDisabled(tx, { ...endpoint, disabledReason: standing.disabledReason });
      }
      standings.set(endpoint.id, standing);
    }
    deferWrites(tx, writes, maybeCancelled);
    deferEndpointChanges(tx, changes);
    return standings;
  });
}
