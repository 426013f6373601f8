import { z } from 'zod';
import { operation } from '../operations/operation.ts';
import { cursorSchema } from '../operations/schemas.ts';
import { decodeCursor, encodeCursor, pageOf } from '../platform/cursor.ts';
import { isLive } from './find.ts';
import type { Identity } from './tables.ts';
import { identitySchema, identityView } from './view.ts';

export const listIdentities = operation({
  id: 'listIdentities',
  method: 'GET',
  path: '/v1/identities',
  summary: 'List identities',
  description: 'Oldest first. The list is whole unless `limit` is given.',
  access: 'admin',
  input: z.strictObject({
    q: z.string().max(254).optional().describe('Part of the address or name.'),
    limit: z.int().min(1).max(1000).optional(),
    cursor: cursorSchema.optional(),
  }),
  output: z.object({ identities: z.array(identitySchema), nextCursor: z.string().nullable().optional() }),
  errors: { 400: ['invalid_cursor'] },
  async handler({ sql, clock }, { q, limit, cursor }) {
    const [after] = cursor ? decodeCursor('identities', cursor) : [0];
    const rows = await sql<(Identity & { parentIdentity: string | null })[]>`
      select *, (select address from identities parent where parent.id = identities.parent_id) as parent_identity
      from identities
      where id > ${after} and ${isLive(sql, clock.now())}
        ${q ? sql`and strpos(lower(concat(address, ' ', name)), lower(${q})) > 0` : sql``}
      order by id limit ${limit ? limit + 1 : null}`;
    const { items, nextCursor } = pageOf(rows, limit ?? rows.length, (last) => encodeCursor('identities', last.id));
    return {
      identities: items.map((row) => identityView(row, row.parentIdentity)),
      nextCursor: limit ? nextCursor : undefined,
    };
  },
});
