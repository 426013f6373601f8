import { TERM_BYTES, TermSet } from './term-set.ts';

// A bucket is a series of entries: a term, the byte length of its ids, and the ids as rising differences in LEB128.

const BUCKETS = 128;
const LENGTH_BYTES = 2;
const LONGEST_ID_BYTES = 8;

export const bucketOf = (term: number) => Math.floor(term / 2 ** 32) % BUCKETS;

interface IndexedMail {
  messageId: number;
  terms: Buffer;
}

/** Each distinct term's ids as a linked list in flat arrays: an array for each term takes ten times as long. */
function invert(mails: IndexedMail[]) {
  const count = mails.reduce((sum, { terms }) => sum + terms.length / TERM_BYTES, 0);
  const distinct = new TermSet();
  const heads = new Int32Array(count);
  const next = new Int32Array(count + 1);
  const ids = new Float64Array(count + 1);
  let link = 0;
  for (const { messageId, terms } of mails.toReversed()) {
    const view = new DataView(terms.buffer, terms.byteOffset, terms.length);
    for (let offset = 0; offset < terms.length; offset += TERM_BYTES) {
      const term = distinct.add(view.getInt32(offset + 1), view.getInt32(offset)) / TERM_BYTES;
      next[++link] = heads[term] as number;
      ids[link] = messageId;
      heads[term] = link;
    }
  }
  return { packed: distinct.take(), heads, next, ids };
}

/** Inverts the terms of some mails, given oldest first, into buckets. */
export function buildPostings(mails: IndexedMail[]): Map<number, Buffer> {
  const { packed, heads, next, ids } = invert(mails);
  const termAt = (index: number) => packed.readUIntBE(index * TERM_BYTES, TERM_BYTES);
  const count = packed.length / TERM_BYTES;
  const members: number[][] = Array.from({ length: BUCKETS }, () => []);
  for (let index = 0; index < count; index++) members[bucketOf(termAt(index))]?.push(index);

  const bytes = Buffer.allocUnsafe(count * (TERM_BYTES + LENGTH_BYTES) + ids.length * LONGEST_ID_BYTES);
  const buckets = new Map<number, Buffer>();
  let end = 0;
  for (const [bucket, indexes] of members.entries()) {
    const bucketStart = end;
    for (const index of indexes) {
      const start = bytes.writeUIntBE(termAt(index), end, TERM_BYTES) + LENGTH_BYTES;
      end = start;
      for (let link = heads[index], previous = 0; link; link = next[link]) {
        const id = ids[link] as number;
        let rest = id - previous;
        for (; rest >= 128; rest = Math.floor(rest / 128)) bytes[end++] = 128 + (rest % 128);
        bytes[end++] = rest;
        previous = id;
      }
      bytes.writeUInt16BE(end - start, start - LENGTH_BYTES);
    }
    if (end > bucketStart) buckets.set(bucket, bytes.subarray(bucketStart, end));
  }
  return buckets;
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
