import { z } from 'zod';
import { decodeCursor } from '../platform/cursor.ts';
import { ApiError } from '../platform/errors.ts';
import { parseTime, TIME_SPELLING } from './schemas.ts';

export const sinceSchema = z.string().min(1).max(1024).describe('A cursor, or an RFC 3339 time.');

/** Where reading a list starts: after the position in one of its cursors, or at a time. */
export function readSince(scope: string, since: string): number | Date {
  if (!/^\s*\d/.test(since)) return decodeCursor(scope, since)[0];
  const time = parseTime(since);
  if (!time) throw new ApiError(400, 'invalid_cursor', { message: `since is a cursor, or ${TIME_SPELLING}` });
  return time;
}
