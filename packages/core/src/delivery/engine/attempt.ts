import type { Context } from '../../platform/context.ts';
import { parseTarget } from '../../platform/egress/url-rules.ts';
import { trySpend } from '../../platform/rate-limit.ts';
import { urlRules } from '../endpoint.ts';
import { FORMATS } from '../formats/formats.ts';
import { judge, notSent, type Verdict } from '../outcome.ts';
import { webhookRate } from '../rates.ts';
import { isOverlapping, signingSecrets } from '../secrets.ts';
import type { Endpoint } from '../tables.ts';
import type { Claimed } from './claim.ts';

export interface Result {
  delivery: Claimed;
  verdict: Verdict;
  startedAt: number;
  /** Null when no request was made. */
  durationMs: number | null;
}

/** Prepares what all requests to an endpoint share, and returns the function that makes one attempt. */
export function attempter(ctx: Context, endpoint: Endpoint): (delivery: Claimed) => Promise<Result> {
  const { settings, clock, egress } = ctx;
  const format = FORMATS[endpoint.format];
  const rules = urlRules(settings, endpoint.format);
  // The settings may have tightened since the URL was accepted.
  const url = parseTarget(endpoint.url, rules);
  const allowPrivate = rules.allowPrivate && endpoint.privateTargetGranted;
  const { WEBHOOK_DELIVERY_TIMEOUT_MS: timeoutMs, WEBHOOK_RESPONSE_MAX_BYTES: maxBytes } = settings;
  let ownSecrets: string[] | undefined;

  return async (delivery) => {
    const now = clock.now().getTime();
    const unsent = (reason: string): Result => ({
      delivery,
      verdict: notSent(reason),
      startedAt: now,
      durationMs: null,
    });
    if (!delivery.eventId) return unsent('event_expired');
    if (delivery.pingBucket && !delivery.sentBefore) {
      const waitSec = await trySpend(ctx, webhookRate(settings, 'ping', delivery.pingBucket));
      if (waitSec > 0) return unsent('probe_rate_limited');
    }
    const body = format.body(delivery, endpoint, settings);
    if (!body) return unsent('payload_too_large');

    ownSecrets ??= signingSecrets(ctx, endpoint, false);
    const secrets = isOverlapping(endpoint, now) ? signingSecrets(ctx, endpoint, true) : ownSecrets;
    const headers = format.headers(delivery, endpoint, { body, secrets, now });
    const began = performance.now();
    const reply =
      typeof url === 'string'
        ? ({ ok: false, reason: 'ssrf_refused', detail: url } as const)
        : await egress.post(url, { headers, body, allowPrivate, timeoutMs, maxBytes });
    const durationMs = Math.round(performance.now() - began);
    return { delivery, verdict: judge(reply, now + durationMs), startedAt: now, durationMs };
  };
}
