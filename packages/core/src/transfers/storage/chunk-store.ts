/**
 * Keeps a file as numbered chunks. Every call is short and complete in itself, so a slow client never holds a database
 * connection or an S3 request open, and a crash leaves nothing that `remove` cannot reach.
 */
export interface ChunkStore {
  /** The size of every chunk but a file's last. */
  chunkBytes: number;
  /** Resolves once the chunk is durable. Only then may the caller change `content`. */
  put(fileId: string, position: number, content: Buffer): Promise<void>;
  /** Bytes `from` up to, but without, `to`. Rejects unless it has them all. */
  get(fileId: string, position: number, from: number, to: number): Promise<Buffer>;
  /** Removes whichever of the first `chunks` chunks exist. */
  remove(fileId: string, chunks: number): Promise<void>;
}

export const MIB = 1024 * 1024;

export const missingChunk = (fileId: string, position: number) =>
  new Error(`Chunk ${position} of ${fileId} is missing or too short`);
