import { smallInteger } from '../../platform/binary.ts';
import { copyRows } from '../../platform/copy.ts';
import type { Sql } from '../../platform/database.ts';
import { type ChunkStore, MIB, missingChunk } from './chunk-store.ts';

// A chunk is some 500 rows to PostgreSQL, so this many keep a DELETE short.
const CHUNKS_PER_DELETE = 64;

export const postgresStore = (sql: Sql): ChunkStore => ({
  chunkBytes: MIB,

  put: (fileId, position, content) =>
    copyRows(sql`copy transfer_chunks (file_id, position, content) from stdin (format binary)`, [
      [fileId, smallInteger(position, 4), content],
    ]),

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
