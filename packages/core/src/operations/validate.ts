import type { z } from 'zod';
import { ApiError, invalidRequest } from '../platform/errors.ts';

const MAX_DEPTH = 64;
const MAX_ISSUES = 20;
const MAX_ISSUE_CHARACTERS = 500;
/** More members than any schema allows a list or an object, except in free-form JSON. */
const LONG = 2000;

/**
 * PostgreSQL stores neither NUL nor half a surrogate pair, and deep nesting would overflow later recursion.
 * Gives the most members that any list or object in the value has.
 */
function checkStorable(value: unknown, field: string, depth: number): number {
  let longest = 0;
  if (typeof value === 'string') {
    if (value.includes('\0')) throw invalidRequest(field, 'must not contain a NUL character');
    if (!value.isWellFormed()) throw invalidRequest(field, 'must not contain a lone surrogate');
  } else if (typeof value === 'number') {
    if (!Number.isFinite(value)) throw invalidRequest(field, 'holds a number that is out of range');
  } else if (typeof value === 'object' && value !== null) {
    if (depth === MAX_DEPTH) throw invalidRequest(field, `must not nest deeper than ${MAX_DEPTH} levels`);
    let members = 0;
    for (const [key, member] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      checkStorable(key, field, depth);
      longest = Math.max(longest, ++members, checkStorable(member, depth === 0 ? String(key) : field, depth + 1));
    }
  }
  return longest;
}

/** A copy in which every list, object and text is cut to a length. */
function shortened(value: unknown, members: number, characters?: number): unknown {
  if (typeof value === 'string') return value.slice(0, characters);
  if (typeof value !== 'object' || value === null) return value;
  const inner = (member: unknown) => shortened(member, members, characters);
  if (Array.isArray(value)) return value.slice(0, members).map(inner);
  const keys = Object.keys(value).slice(0, members);
  return Object.fromEntries(keys.map((key) => [key, inner(Reflect.get(value, key))]));
}

function parse<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(input);
  if (!error) return data;
  throw new ApiError(400, 'invalid_request', { details: shortened(error.issues, MAX_ISSUES, MAX_ISSUE_CHARACTERS) });
}

export function validate<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  // Zod describes every wrong member of a list before it looks at the length, which can take all of the heap.
  if (checkStorable(input, '', 0) > LONG) parse(schema, shortened(input, LONG));
  return parse(schema, input);
}
