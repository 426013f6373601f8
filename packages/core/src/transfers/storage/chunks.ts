import type { TransferFile } from '../tables.ts';
import type { ChunkStore } from './chunk-store.ts';

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Marks a promise as handled, for work that runs ahead of the `await` that will report its failure. */
function ahead<Value>(promise: Promise<Value>): Promise<Value> {
  promise.catch(() => {});
  return promise;
}

/**
 * Stores a stream in two buffers' worth of memory: one fills while the other is written. `admit` is asked before each
 * write, with the file's size up to its end. No write is still under way when this settles.
 */
export async function writeChunks(
  store: ChunkStore,
  fileId: string,
  source: Bytes,
  admit: (size: number) => Promise<void>,
): Promise<number> {
  const { chunkBytes } = store;
  const buffers: Buffer[] = [];
  const writes: Promise<void>[] = [];
  let position = 0;
  let filled = 0;
  let size = 0;

  const current = () => (buffers[position % 2] ??= Buffer.allocUnsafeSlow(chunkBytes));
  async function flush() {
    size += filled;
    await admit(size);
    writes[position % 2] = ahead(store.put(fileId, position, current().subarray(0, filled)));
    position++;
    filled = 0;
    await writes[position % 2];
  }

  try {
    for await (const piece of source) {
      for (let taken = 0; taken < piece.length; ) {
        const part = piece.subarray(taken, taken + chunkBytes - filled);
        current().set(part, filled);
        filled += part.length;
        taken += part.length;
        if (filled === chunkBytes) await flush();
      }
    }
    if (filled > 0) await flush();
    await Promise.all(writes);
    return size;
  } finally {
    await Promise.allSettled(writes);
  }
}

/** Bytes `from` up to, but without, `to`. It fetches one chunk ahead of its reader and no further. */
export async function* readChunks(
  store: ChunkStore,
  { id, chunkBytes }: Pick<TransferFile, 'id' | 'chunkBytes'>,
  from: number,
  to: number,
): AsyncGenerator<Buffer> {
  let previous: Promise<Buffer> | undefined;
  for (let offset = from; offset < to; ) {
    const position = Math.floor(offset / chunkBytes);
    const start = position * chunkBytes;
    const end = Math.min(start + chunkBytes, to);
    const next = ahead(store.get(id, position, offset - start, end - start));
    if (previous) yield await previous;
    previous = next;
    offset = end;
  }
  if (previous) yield await previous;
}
