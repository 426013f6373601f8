/** Text that PostgreSQL and JSON accept: no NUL and no lone surrogate. */
export function storable(text: string): string {
  return (text.includes('\0') ? text.replaceAll('\0', '') : text).toWellFormed();
}

/** One storable line of at most `limit` UTF-16 units, with no control characters. */
export function storableLine(text: string, limit: number): string {
  return storable(clip(text, limit))
    .replace(/\p{Cc}+/gu, ' ')
    .trim();
}

/** The first `limit` UTF-16 units, less one where the cut would split a surrogate pair. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return text.slice(0, (text.codePointAt(limit - 1) ?? 0) > 0xffff ? limit - 1 : limit);
}
