import { toApiError } from '@postern/core/operations/run';
import type { Context } from '@postern/core/platform/context';

export const jsonResponse = (body: unknown, status = 200, headers?: Record<string, string>) =>
  new Response(JSON.stringify(body), {
    status,
    // Answers hold mail, tokens and secrets.
    headers: {
      'Content-Type': 'application/json',
      'Cache-Control': 'no-store',
      'X-Content-Type-Options': 'nosniff',
      ...headers,
    },
  });

export function errorResponse(ctx: Context, thrown: unknown, headers: Record<string, string> = {}): Response {
  const { body, status, fields } = toApiError(ctx, thrown);
  if (fields.retryAfterSec !== undefined) headers['Retry-After'] = String(fields.retryAfterSec);
  return jsonResponse(body, status, headers);
}
