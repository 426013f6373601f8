import { pipeline } from 'node:stream/promises';
import type { Sql } from '../../platform/database.ts';
import { type ChunkStore, MIB, missingChunk } from './chunk-store.ts';

// A chunk is some 500 rows to PostgreSQL, so this many keep a DELETE short.
const CHUNKS_PER_DELETE = 64;

// The binary COPY format: a signature, no flags and no header extension; and a field count of -1 to end on.
const COPY_HEADER = Buffer.from('PGCOPY\n\xff\r\n\0\0\0\0\0\0\0\0\0', 'latin1');
const COPY_TRAILER = Buffer.from([0xff, 0xff]);
const THREE_FIELDS = Buffer.from([0, 3]);

function int32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeInt32BE(value);
  return bytes;
}

export const postgresStore = (sql: Sql): ChunkStore => ({
  chunkBytes: MIB,

  // COPY takes the bytes as they are. As a parameter they would travel as hex text of twice the size.
  async put(fileId, position, content) {
    const id = Buffer.from(fileId);
    const head = [COPY_HEADER, THREE_FIELDS, int32(id.length), id, int32(4), int32(position), int32(content.length)];
    const copy = await sql`copy transfer_chunks (file_id, position, content) from stdin (format binary)`.writable();
    await pipeline([Buffer.concat(head), content, COPY_TRAILER], copy);
  },

  async get(fileId, position, from, to) {
    const [chunk] = await sql<{ content: Buffer }[]>`
      select substring(content from ${from + 1}::int for ${to - from}::int) as content
      from transfer_chunks where file_id = ${fileId} and position = ${position}`;
    if (chunk?.content.length !== to - from) throw missingChunk(fileId, position);
    return chunk.content;
  },

  async remove(fileId, chunks) {
    for (let from = 0; from < chunks; from += CHUNKS_PER_DELETE) {
      await sql`
        delete from transfer_chunks
        where file_id = ${fileId} and position >= ${from} and position < ${from + CHUNKS_PER_DELETE}`;
    }
  },
});
