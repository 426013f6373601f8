import { ApiError } from '@postern/core/platform/errors';

/**
 * The bytes `from` up to, but without, `to` that a Range header asks for (RFC 9110 §14.1.2). Nothing means the whole
 * file, which §14.2 allows for a header that is malformed or names several ranges.
 */
export function parseRange(header: string | undefined, size: number): { from: number; to: number } | undefined {
  const [, first, last] = /^bytes= *(\d*)-(\d*)$/i.exec(header ?? '') ?? [];
  if ((!first && !last) || (first && last && Number(last) < Number(first)) || size === 0) return undefined;
  const from = first ? Number(first) : Math.max(0, size - Number(last));
  if (from >= size) throw new ApiError(416, 'range_not_satisfiable', { size });
  return { from, to: first && last ? Math.min(Number(last) + 1, size) : size };
}
