import { TERM_BYTES } from './term-set.ts';

// A bucket is a series of entries: a term, the byte length of its ids, and the ids as rising differences in LEB128.

const BUCKETS = 128;
const LENGTH_BYTES = 2;
const LONGEST_ID_BYTES = 8;

export const bucketOf = (term: number) => Math.floor(term / 2 ** 32) % BUCKETS;

function encodeBucket(entries: [term: number, ids: number[]][]): Buffer {
  const room = entries.reduce((sum, [, ids]) => sum + TERM_BYTES + LENGTH_BYTES + ids.length * LONGEST_ID_BYTES, 0);
  const bytes = Buffer.allocUnsafe(room);
  let end = 0;
  for (const [term, ids] of entries) {
    const start = bytes.writeUIntBE(term, end, TERM_BYTES) + LENGTH_BYTES;
    end = start;
    let previous = 0;
    for (const id of ids) {
      let rest = id - previous;
      for (; rest >= 128; rest = Math.floor(rest / 128)) bytes[end++] = 128 + (rest % 128);
      bytes[end++] = rest;
      previous = id;
    }
    bytes.writeUInt16BE(end - start, start - LENGTH_BYTES);
  }
  return bytes.subarray(0, end);
}

/** Inverts the terms of some mails, given oldest first, into buckets. */
export function buildPostings(mails: { messageId: number; terms: Buffer }[]): Map<number, Buffer> {
  const idsByTerm = new Map<number, number[]>();
  for (const { messageId, terms } of mails) {
    for (let offset = 0; offset < terms.length; offset += TERM_BYTES) {
      const term = terms.readUIntBE(offset, TERM_BYTES);
      const ids = idsByTerm.get(term);
      if (ids) ids.push(messageId);
      else idsByTerm.set(term, [messageId]);
    }
  }
  const buckets: [number, number[]][][] = Array.from({ length: BUCKETS }, () => []);
  for (const entry of idsByTerm) buckets[bucketOf(entry[0])]?.push(entry);
  return new Map(buckets.flatMap((entries, bucket) => (entries.length > 0 ? [[bucket, encodeBucket(entries)]] : [])));
}

function decodeIds(bytes: Buffer): number[] {
  const ids: number[] = [];
  let id = 0;
  let scale = 1;
  for (const byte of bytes) {
    id += (byte % 128) * scale;
    scale = byte >= 128 ? scale * 128 : 1;
    if (byte < 128) ids.push(id);
  }
  return ids;
}

/** The ids, rising, that have every term. `postings` is one run's buckets for those terms, joined end to end. */
export function idsWithAll(postings: Buffer, terms: Set<number>): number[] {
  const missing = new Set(terms);
  let common: number[] | undefined;
  for (let offset = 0; offset < postings.length && missing.size > 0; ) {
    const term = postings.readUIntBE(offset, TERM_BYTES);
    const start = offset + TERM_BYTES + LENGTH_BYTES;
    offset = start + postings.readUInt16BE(start - LENGTH_BYTES);
    if (!missing.delete(term)) continue;
    const earlier = common && new Set(common);
    common = decodeIds(postings.subarray(start, offset)).filter((id) => earlier?.has(id) ?? true);
  }
  return missing.size === 0 ? (common ?? []) : [];
}
