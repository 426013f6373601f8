import { z } from 'zod';
import { parseTime } from '../operations/schemas.ts';
import { ApiError } from '../platform/errors.ts';
import { readMailCursor } from './mailbox.ts';

export const sinceSchema = z.string().min(1).max(1024).describe('A cursor, or an RFC 3339 time.');

/** Where in a mailbox reading starts: after a message id, or at a time of arrival. */
export function readSince(identityId: number, since: string): number | Date {
  if (!/^\s*\d/.test(since)) return readMailCursor(identityId, since);
  const time = parseTime(since);
  if (!time)
    throw new ApiError(400, 'invalid_cursor', { message: 'A time needs a date, a time of day, and Z or an offset.' });
  return time;
}
