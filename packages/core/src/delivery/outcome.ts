import type { Reply } from '../platform/egress/exchange.ts';

export const OUTCOMES = ['success', 'retryable', 'permanent', 'refused'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Verdict {
  outcome: Outcome;
  reason: string | null;
  status: number | null;
  /** The start of the response's body, or the error code when there was no response. */
  response: string | null;
  retryAfterSec?: number;
}

const RESPONSE_START_BYTES = 512;

/** RFC 9110 §10.2.3: seconds or a date. Anything outside 1 to 3,600 seconds is ignored. */
function retryAfter(value: unknown, now: number): number | undefined {
  if (typeof value !== 'string') return undefined;
  const seconds = /^\s*\d+\s*$/.test(value) ? Number(value) : Math.ceil((Date.parse(value) - now) / 1000);
  return seconds >= 1 && seconds <= 3600 ? seconds : undefined;
}

/** Sorts what came back from a receiver into an outcome and its reason. */
export function judge(reply: Reply, now: number): Verdict {
  if (!reply.ok) {
    const outcome = reply.reason === 'ssrf_refused' ? 'refused' : 'retryable';
    return { outcome, reason: reply.reason, status: null, response: reply.detail };
  }
  const { status, body } = reply;
  // PostgreSQL text cannot hold NUL.
  const response = body.length === 0 ? null : body.toString('utf8', 0, RESPONSE_START_BYTES).replaceAll('\0', '\uFFFD');
  const verdict = (outcome: Outcome, reason: string | null): Verdict => ({ outcome, reason, status, response });
  if (status === 429) {
    return { ...verdict('retryable', 'rate_limited'), retryAfterSec: retryAfter(reply.headers['retry-after'], now) };
  }
  if (status === 408) return verdict('retryable', 'timeout');
  if (status >= 500) return verdict('retryable', 'server_error');
  if (reply.truncated) return verdict('permanent', 'response_too_large');
  if (status >= 400) return verdict('permanent', `http_${status}`);
  if (status >= 300) return verdict('permanent', 'redirect_forbidden');
  return verdict('success', null);
}

/** The verdict on a delivery that ends without a request. */
export const notSent = (reason: string): Verdict => ({ outcome: 'permanent', reason, status: null, response: null });
