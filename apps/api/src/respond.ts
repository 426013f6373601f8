import { toApiError } from '@postern/core/operations/run';
import type { Context } from '@postern/core/platform/context';

const SLICE = 65_536;

const respond = (json: string | ReadableStream<Uint8Array>, status = 200, headers?: Record<string, string>) =>
  new Response(json, {
    status,
    // Answers hold mail, tokens and secrets.
    headers: {
      'Content-Type': 'application/json',
      'Cache-Control': 'no-store',
      'X-Content-Type-Options': 'nosniff',
      ...headers,
    },
  });

export const jsonResponse = (body: unknown, status?: number, headers?: Record<string, string>) =>
  respond(JSON.stringify(body), status, headers);

function* jsonInSlices(body: unknown): Generator<Buffer> {
  const gap = crypto.randomUUID();
  const longTexts: string[] = [];
  const frame = JSON.stringify(body, (_key, value) => {
    if (typeof value !== 'string' || value.length <= SLICE) return value;
    longTexts.push(value);
    return gap;
  });
  for (const [index, between] of frame.split(gap).entries()) {
    yield Buffer.from(between);
    const text = longTexts[index] ?? '';
    // The halves of a split surrogate pair go out as escapes, which a parser joins again (RFC 8259 §7).
    for (let start = 0; start < text.length; start += SLICE) {
      yield Buffer.from(JSON.stringify(text.slice(start, start + SLICE)).slice(1, -1));
    }
  }
}

/** For an answer that holds a large mail. Escaped, its text can take six times the room, so it is never written whole. */
export const largeJsonResponse: typeof jsonResponse = (body, status, headers) =>
  respond(ReadableStream.from(jsonInSlices(body)), status, headers);

export function errorResponse(ctx: Context, thrown: unknown, headers: Record<string, string> = {}): Response {
  const { body, status, fields } = toApiError(ctx, thrown);
  if (fields.retryAfterSec !== undefined) headers['Retry-After'] = String(fields.retryAfterSec);
  return jsonResponse(body, status, headers);
}
