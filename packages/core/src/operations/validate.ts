import type { z } from 'zod';
import { ApiError, invalidRequest } from '../platform/errors.ts';

const MAX_DEPTH = 64;
const MAX_ISSUES = 20;

/** PostgreSQL stores neither NUL nor half a surrogate pair, and deep nesting would overflow later recursion. */
function checkStorable(value: unknown, field: string, depth: number): void {
  if (typeof value === 'string') {
    if (value.includes('\0')) throw invalidRequest(field, 'must not contain a NUL character');
    if (!value.isWellFormed()) throw invalidRequest(field, 'must not contain a lone surrogate');
  } else if (typeof value === 'number') {
    if (!Number.isFinite(value)) throw invalidRequest(field, 'holds a number that is out of range');
  } else if (typeof value === 'object' && value !== null) {
    if (depth === MAX_DEPTH) throw invalidRequest(field, `must not nest deeper than ${MAX_DEPTH} levels`);
    for (const [key, member] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      checkStorable(key, field, depth);
      checkStorable(member, depth === 0 ? String(key) : field, depth + 1);
    }
  }
}

export function validate<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  checkStorable(input, '', 0);
  const { data, error } = schema.safeParse(input);
  if (error) throw new ApiError(400, 'invalid_request', { details: error.issues.slice(0, MAX_ISSUES) });
  return data;
}
