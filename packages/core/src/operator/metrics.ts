import { setTimeout as sleep } from 'node:timers/promises';
import { AggregatorRegistry, collectDefaultMetrics, Registry } from 'prom-client';
import { OUTCOMES } from '../delivery/outcome.ts';
import { EVENT_TYPES } from '../events/types.ts';
import { countOpenWaits } from '../operations/waiting.ts';
import type { Context } from '../platform/context.ts';
import { openQueue, QUEUE_NAMES } from '../platform/queue.ts';
import { callCountsOf } from './calls.ts';
import { readHealth } from './health.ts';
import { emptyBuckets, LATENCY_BOUNDS_MS } from './latency.ts';
import { ALL_TIME } from './roll-up.ts';
import type { Tally } from './tables.ts';

interface Sample {
  value: number;
  labels?: Record<string, string | number>;
  suffix?: string;
}

const QUEUE_PATIENCE_MS = 2000;

const processMetrics = new Registry();
collectDefaultMetrics({ register: processMetrics });
// Gauges that are named like counters, which Prometheus's linter refuses.
for (const kind of ['handles', 'requests', 'resources'])
  processMetrics.removeSingleMetric(`nodejs_active_${kind}_total`);

/** A metric in the form that prom-client aggregates, which is how it takes values that were counted elsewhere. */
function metric(type: 'counter' | 'gauge' | 'histogram', shortName: string, help: string, samples: Sample[] | number) {
  const name = `postern_${shortName}`;
  const values = (typeof samples === 'number' ? [{ value: samples }] : samples).map(
    ({ value, labels = {}, suffix = '' }: Sample) => ({ value, labels, metricName: name + suffix }),
  );
  return { name, help, type, aggregator: 'first', values };
}

function histogram(buckets: number[], totalMs: number, labels = {}): Sample[] {
  let count = 0;
  const cumulative = buckets.map((inBucket, index) => {
    const bound = LATENCY_BOUNDS_MS[index];
    count += inBucket;
    return { suffix: '_bucket', value: count, labels: { ...labels, le: bound ? bound / 1000 : '+Inf' } };
  });
  return [...cumulative, { suffix: '_sum', value: totalMs / 1000, labels }, { suffix: '_count', value: count, labels }];
}

async function trafficMetrics({ sql }: Context) {
  const tallies = await sql<Tally[]>`select * from tallies where span_sec = ${ALL_TIME}`;
  const total = (kind: Tally['kind'], name: string) =>
    tallies.find((tally) => tally.kind === kind && tally.name === name)?.count ?? 0;
  const events = EVENT_TYPES.map((type) => ({ labels: { type }, value: total('event', type) }));
  const attempts = OUTCOMES.map((outcome) => ({ labels: { outcome }, value: total('attempt', outcome) }));
  const buckets = emptyBuckets().map((_, index) => total('duration', String(index)));
  return [
    metric('counter', 'events_total', 'Events logged.', events),
    metric('counter', 'delivery_attempts_total', 'Requests to receivers.', attempts),
    metric(
      'histogram',
      'delivery_duration_seconds',
      "Receivers' response time.",
      histogram(buckets, total('duration_ms', '')),
    ),
  ];
}

async function healthMetrics(ctx: Context) {
  const { now, counts, overdue, worker, imap } = await readHealth(ctx, null);
  const age = (time: Date | null) => (time ? (now.getTime() - time.getTime()) / 1000 : Number.POSITIVE_INFINITY);
  return [
    metric('gauge', 'deliveries_pending', 'Deliveries still to be sent, retries included.', counts.pendingDeliveries),
    metric('gauge', 'delivery_overdue_seconds', 'How late the oldest due delivery is.', age(overdue?.dueAt ?? now)),
    metric('gauge', 'dead_letters', 'Deliveries that ended without success and were not replayed.', counts.deadLetters),
    metric(
      'gauge',
      'endpoints_tripped',
      'Endpoints switched off by failures or a refused address.',
      counts.trippedEndpoints,
    ),
    metric('gauge', 'approvals_open', 'Approvals that wait for a decision.', counts.openApprovals),
    metric('gauge', 'approvals_expiring', 'Open approvals that expire within an hour.', counts.expiringApprovals),
    metric('gauge', 'quarantined_mails', 'Mails in quarantine.', counts.quarantined),
    metric('gauge', 'outbox_mails', 'Mails that wait for the relay.', counts.outbox),
    metric('gauge', 'worker_heartbeat_age_seconds', 'Time since a worker last ran.', age(worker.seenAt)),
    ...(imap
      ? [metric('gauge', 'imap_lag_seconds', 'Time since all IMAP mail was last read.', age(imap.checkedAt))]
      : []),
  ];
}

/** Redis holds commands while it is down, and the other metrics matter most just then. */
async function queueMetrics(ctx: Context) {
  const counting = Promise.all(
    QUEUE_NAMES.map(async (queue) => {
      const counts = await openQueue(ctx, queue).getJobCounts('waiting', 'active', 'delayed', 'failed');
      return Object.entries(counts).map(([state, value]) => ({ labels: { queue, state }, value }));
    }),
  ).catch(() => undefined);
  const jobs = await Promise.race([counting, sleep(QUEUE_PATIENCE_MS, undefined, { ref: false })]);
  return [
    metric('gauge', 'queue_up', 'Whether the queue backend answers.', jobs ? 1 : 0),
    metric('gauge', 'queue_jobs', 'BullMQ jobs.', jobs?.flat() ?? []),
  ];
}

function ownMetrics(ctx: Context) {
  const calls = [...callCountsOf(ctx)];
  const outcomes = calls.flatMap(([operation, counts]) =>
    Object.entries(counts.outcomes).map(([outcome, value]) => ({ labels: { operation, outcome }, value })),
  );
  const durations = calls.flatMap(([operation, { buckets, totalMs }]) => histogram(buckets, totalMs, { operation }));
  return [
    metric('gauge', 'open_waits', 'Waits and streams that this process holds.', countOpenWaits(ctx)),
    metric('counter', 'calls_total', 'Calls that this process answered, over REST and MCP.', outcomes),
    metric('histogram', 'call_duration_seconds', 'How long they took.', durations),
  ];
}

/** Prometheus text. Whatever the worker and watcher do is read from the database, so any API process reports it. */
export async function renderMetrics(ctx: Context): Promise<{ text: string; contentType: string }> {
  const shared = await Promise.all([trafficMetrics(ctx), healthMetrics(ctx), queueMetrics(ctx)]);
  const registry = Registry.merge([
    AggregatorRegistry.aggregate([[...shared.flat(), ...ownMetrics(ctx)]]),
    processMetrics,
  ]);
  return { text: await registry.metrics(), contentType: registry.contentType };
}
