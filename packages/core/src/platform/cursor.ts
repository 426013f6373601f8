import { ApiError } from './errors.ts';
import { sha256 } from './ids.ts';

/**
 * An opaque position in the list that `scope` names. The checksum catches damaged and foreign cursors. It needs
 * no key: a made-up position only moves the caller within a list it may already read.
 */
export function encodeCursor(scope: string, ...position: number[]): string {
  const place = position.map((part) => part.toString(36)).join('_');
  return `c${sha256(`${scope}\n${place}`).slice(0, 12)}${place}`;
}

/** The whole numbers that `encodeCursor` was given; a missing second one is 0. */
export function decodeCursor(scope: string, cursor: string): [number, number] {
  const position = cursor
    .slice(13)
    .split('_', 2)
    .map((part) => Number.parseInt(part, 36));
  if (!position.every(Number.isSafeInteger) || encodeCursor(scope, ...position) !== cursor) {
    throw new ApiError(400, 'invalid_cursor');
  }
  return [position[0] ?? 0, position[1] ?? 0];
}

/** The position that a page of a newest-first list stays below. */
export const positionBefore = (scope: string, cursor: string | undefined) =>
  cursor ? decodeCursor(scope, cursor)[0] : Number.MAX_SAFE_INTEGER;

/** Cuts `limit + 1` fetched rows into a page, with a cursor only when more follow. */
export function pageOf<Row>(rows: Row[], limit: number, cursorOf: (last: Row) => string) {
  const items = rows.slice(0, limit);
  const last = items.at(-1);
  return { items, nextCursor: rows.length > limit && last ? cursorOf(last) : null };
}
