/** A term is stored as a 40-bit hash: wide enough that two words of one mailbox practically never share one. */
export const TERM_BYTES = 5;

/** Enough for an ordinary mail. */
const FIRST_CAPACITY = 1024;

/** Distinct terms, packed as they come. A `Set` would box each 40-bit number, which takes longer than the hashing. */
export class TermSet {
  #bytes = new DataView(new ArrayBuffer(FIRST_CAPACITY * TERM_BYTES));
  /** An open-addressed table of where in `#bytes` each term ends. */
  #ends = new Int32Array(2 * FIRST_CAPACITY);
  #end = 0;

  /** A term is the top byte of `high` and all of `low`. Gives the offset at which it is packed. */
  add(low: number, high: number): number {
    const bytes = this.#bytes;
    const ends = this.#ends;
    let slot = (low ^ (low >>> 16)) & (ends.length - 1);
    for (let end = ends[slot]; end; end = ends[slot]) {
      if (bytes.getInt32(end - 4) === low && bytes.getUint8(end - TERM_BYTES) === high >>> 24) return end - TERM_BYTES;
      slot = (slot + 1) & (ends.length - 1);
    }
    bytes.setUint8(this.#end, high >>> 24);
    bytes.setInt32(this.#end + 1, low);
    this.#end += TERM_BYTES;
    ends[slot] = this.#end;
    if (this.#end === bytes.byteLength) this.#grow();
    return this.#end - TERM_BYTES;
  }

  /** Gives the terms in memory of their own, which can move to another thread, and empties the set. */
  take(): Buffer {
    const packed = Buffer.from(this.#bytes.buffer.slice(0, this.#end));
    if (this.#ends.length > 2 * FIRST_CAPACITY) this.#resize(FIRST_CAPACITY);
    this.#ends.fill(0);
    this.#end = 0;
    return packed;
  }

  #resize(capacity: number): void {
    this.#bytes = new DataView(new ArrayBuffer(capacity * TERM_BYTES));
    this.#ends = new Int32Array(2 * capacity);
    this.#end = 0;
  }

  #grow(): void {
    const full = this.#bytes;
    this.#resize(this.#ends.length);
    for (let at = 0; at < full.byteLength; at += TERM_BYTES) this.add(full.getInt32(at + 1), full.getInt32(at));
  }
}

export const unpackTerms = (packed: Buffer): Set<number> =>
  new Set(
    Array.from({ length: packed.length / TERM_BYTES }, (_, index) => packed.readUIntBE(index * TERM_BYTES, TERM_BYTES)),
  );

export function packTerm(term: number): Buffer {
  const packed = Buffer.alloc(TERM_BYTES);
  packed.writeUIntBE(term, 0, TERM_BYTES);
  return packed;
}
