const LARGE_BYTES = 2 * 1024 * 1024;
/** mallopt(3): once glibc has freed a block below this size, it keeps the memory of all such blocks for good. */
const ALWAYS_MAPPED_BYTES = 32 * 1024 * 1024;

/**
 * Gathers bytes in memory of their own which, unlike a pooled Buffer, can move to another thread without a copy.
 * Chunks are copied as they come: kept in a list, they would grow old and wait for a full collection.
 */
export class OwnBytes {
  #room: Buffer<ArrayBuffer> | undefined;
  #size = 0;

  add(chunk: Uint8Array): this {
    const size = this.#size + chunk.length;
    if (!this.#room || size > this.#room.length) {
      // Pages that are never touched cost nothing.
      const wanted = size + this.#size;
      const room = Buffer.allocUnsafeSlow(wanted > LARGE_BYTES ? Math.max(wanted, ALWAYS_MAPPED_BYTES) : wanted);
      this.#room?.copy(room, 0, 0, this.#size);
      this.#room = room;
    }
    this.#room.set(chunk, this.#size);
    this.#size = size;
    return this;
  }

  get bytes(): Buffer<ArrayBuffer> {
    return (this.#room ?? Buffer.allocUnsafeSlow(0)).subarray(0, this.#size);
  }
}
