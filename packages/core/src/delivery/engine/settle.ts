import type { Context } from '../../platform/context.ts';
import { isHeld, isStopped } from '../endpoint.ts';
import { HORIZON_MS, MAX_PING_ATTEMPTS, nextAttemptAt, probeGapMs } from '../ladder.ts';
import { notSent, type Verdict } from '../outcome.ts';
import { PING } from '../send-to.ts';
import type { Attempt, Delivery, Endpoint } from '../tables.ts';
import type { Result } from './attempt.ts';

/** The part of an endpoint that attempts read and change. */
export type Health = Pick<
  Endpoint,
  | 'id'
  | 'url'
  | 'state'
  | 'disabledReason'
  | 'consecutiveFailures'
  | 'failedProbes'
  | 'lastProbeId'
  | 'probesStopped'
  | 'resumeAt'
>;

export type LoggedAttempt = Omit<Attempt, 'id' | 'at'> & { atMs: number };

/** The writes that some attempts lead to. */
export interface Writes {
  log: LoggedAttempt[];
  finished: string[];
  retries: Pick<Delivery, 'id' | 'dueAt' | 'startedAt' | 'attempts'>[];
}

/** Runs the breaker. `before` is the endpoint as it was when the attempt began. */
function updateHealth({ settings }: Context, health: Health, before: Endpoint, result: Result, now: number): void {
  // An attempt says nothing about a URL that it did not go to.
  if (result.durationMs === null || health.url !== before.url || isStopped(health) || health.probesStopped) return;
  const { outcome } = result.verdict;
  if (outcome === 'success') {
    health.state = 'enabled';
    health.disabledReason = null;
    health.consecutiveFailures = 0;
    health.failedProbes = 0;
    health.resumeAt = null;
  } else if (outcome === 'refused') {
    health.state = 'disabled';
    health.disabledReason = 'refused';
    health.resumeAt = null;
  } else if (isHeld(before)) {
    if (!isHeld(health)) return;
    health.lastProbeId = result.delivery.id;
    const askedMs = (result.verdict.retryAfterSec ?? 0) * 1000;
    health.resumeAt = new Date(now + Math.max(probeGapMs(++health.failedProbes), askedMs));
  } else if (!isHeld(health)) {
    const pingCounts = outcome === 'retryable' && before.state === 'enabled' && health.state === 'enabled';
    if (result.delivery.type === PING && !pingCounts) return;
    const threshold = settings.WEBHOOK_DISABLE_THRESHOLD || Number.POSITIVE_INFINITY;
    if (++health.consecutiveFailures < threshold) return;
    health.state = 'disabled';
    health.disabledReason = 'threshold';
    health.resumeAt = new Date(now + probeGapMs(0));
  }
}

function retryTime(ctx: Context, { delivery, verdict }: Result, startedAt: number, now: number): number | null {
  const isPing = delivery.type === PING;
  const maxAttempts = Math.min(
    ctx.settings.WEBHOOK_MAX_ATTEMPTS,
    isPing ? MAX_PING_ATTEMPTS : Number.POSITIVE_INFINITY,
  );
  const isManualProbe = isPing && delivery.attempts === 0 && JSON.parse(delivery.data).trigger === 'test';
  const retryAfterSec = isManualProbe ? undefined : verdict.retryAfterSec;
  return nextAttemptAt({ attempt: delivery.attempts + 1, maxAttempts, startedAt, now, retryAfterSec }, ctx.random());
}

/** Decides what one attempt means for its delivery, which goes into `writes`, and for its endpoint's `health`. */
export function settle(ctx: Context, health: Health, before: Endpoint, result: Result, writes: Writes): void {
  const { delivery, verdict, durationMs } = result;
  const { id, eventId, type } = delivery;
  const attempt = delivery.attempts + 1;
  const now = result.startedAt + (durationMs ?? 0);
  const disabledMeanwhile = health.state === 'disabled' && before.state === 'enabled';
  updateHealth(ctx, health, before, result, now);

  function log({ outcome, status, reason, response }: Verdict, nextAttemptAt: Date | null) {
    const row = {
      endpointId: health.id,
      atMs: result.startedAt,
      deliveryId: id,
      eventId,
      type,
      attempt,
      outcome,
      status,
      reason,
      response,
      durationMs,
      nextAttemptAt,
      deadLetter: false,
    };
    writes.log.push(row);
    return row;
  }
  function finish(last: Verdict) {
    const row = log(last, null);
    row.deadLetter = last.outcome !== 'success' && type !== PING && health.state !== 'deleted';
    writes.finished.push(id);
    return row;
  }

  if (isHeld(before) && durationMs !== null && (verdict.outcome === 'retryable' || verdict.outcome === 'permanent')) {
    // A failed probe spends no attempt and is never final.
    log({ ...verdict, outcome: 'retryable' }, health.resumeAt);
    writes.retries.push({ id, dueAt: delivery.dueAt, startedAt: delivery.startedAt, attempts: delivery.attempts });
  } else if (verdict.outcome !== 'retryable') {
    finish(verdict);
  } else if (type === PING && disabledMeanwhile) {
    finish({ ...verdict, outcome: 'permanent', reason: 'webhook_disabled' });
  } else if (isStopped(health)) {
    // Cancelling the endpoint's queue ends this delivery too.
    log(verdict, null);
  } else {
    const startedAt = attempt === 1 && !delivery.replay ? result.startedAt : delivery.startedAt.getTime();
    const dueAt = retryTime(ctx, result, startedAt, now);
    if (dueAt === null) {
      finish({ ...verdict, outcome: 'permanent' });
    } else if (dueAt > startedAt + HORIZON_MS) {
      log(verdict, null);
      Object.assign(finish(notSent('retry_horizon_exceeded')), { attempt: attempt + 1, durationMs: null });
    } else {
      log(verdict, new Date(dueAt));
      writes.retries.push({ id, dueAt: new Date(dueAt), startedAt: new Date(startedAt), attempts: attempt });
    }
  }
}
