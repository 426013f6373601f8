import { expect, test } from 'vitest';
import { judge } from './outcome.ts';

const now = Date.UTC(2027, 0, 1);
const answer = (status: number, rest = {}) =>
  judge({ ok: true, status, headers: {}, body: Buffer.alloc(0), truncated: false, ...rest }, now);

test.each([
  [200, false, 'success', null],
  [204, false, 'success', null],
  [301, false, 'permanent', 'redirect_forbidden'],
  [400, false, 'permanent', 'http_400'],
  [410, false, 'permanent', 'http_410'],
  [408, false, 'retryable', 'timeout'],
  [429, false, 'retryable', 'rate_limited'],
  [500, false, 'retryable', 'server_error'],
  [200, true, 'permanent', 'response_too_large'],
  [404, true, 'permanent', 'response_too_large'],
  [429, true, 'retryable', 'rate_limited'],
  [502, true, 'retryable', 'server_error'],
])('status %i, oversized %s, is %s (%s)', (status, truncated, outcome, reason) => {
  expect(answer(status, { truncated })).toMatchObject({ outcome, reason, status });
});

test('only a blocked address is refused', () => {
  expect(judge({ ok: false, reason: 'ssrf_refused', detail: '' }, now).outcome).toBe('refused');
  expect(judge({ ok: false, reason: 'dns_error', detail: '' }, now).outcome).toBe('retryable');
});

test.each([
  ['1', 1],
  ['3600', 3600],
  [new Date(now + 90_000).toUTCString(), 90],
  ['0', undefined],
  ['3601', undefined],
  ['-5', undefined],
  ['soon', undefined],
])('Retry-After %j counts as %s', (value, seconds) => {
  expect(answer(429, { headers: { 'retry-after': value } }).retryAfterSec).toBe(seconds);
  expect(answer(503, { headers: { 'retry-after': value } }).retryAfterSec).toBeUndefined();
});

test('the start of the response is kept as storable text', () => {
  const { response } = answer(500, { body: Buffer.from(`a\0${'x'.repeat(509)}é and more`) });
  expect(response).toBe(`a\uFFFD${'x'.repeat(509)}\uFFFD`);
});
