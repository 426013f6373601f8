import type { Context } from '../../platform/context.ts';
import { copyRows, smallInteger } from '../../platform/copy.ts';
import { type ChunkStore, MIB, missingChunk } from './chunk-store.ts';

// A chunk is some 500 rows to PostgreSQL, so this many keep a DELETE short.
const CHUNKS_PER_DELETE = 64;

export const postgresStore = (ctx: Context): ChunkStore => ({
  chunkBytes: MIB,

  async put(fileId, position, content) {
    const sql = await ctx.sql.reserve();
    const copy = sql`copy transfer_chunks (file_id, position, content) from stdin (format binary)`;
    await copyRows(ctx, copy, [[fileId, smallInteger(position, 4), content]]).finally(() => sql.release());
  },

  async get(fileId, position, from, to) {
    const [chunk] = await ctx.sql<{ content: Buffer }[]>`
      select substring(content from ${from + 1}::int for ${to - from}::int) as content
      from transfer_chunks where file_id = ${fileId} and position = ${position}`;
    if (chunk?.content.length !== to - from) throw missingChunk(fileId, position);
    return chunk.content;
  },

  async remove(fileId, chunks) {
    for (let from = 0; from < chunks; from += CHUNKS_PER_DELETE) {
      await ctx.sql`
        delete from transfer_chunks
        where file_id = ${fileId} and position >= ${from} and position < ${from + CHUNKS_PER_DELETE}`;
    }
  },
});
