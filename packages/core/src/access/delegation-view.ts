import { z } from 'zod';
import type { Caller } from '../identities/caller.ts';
import { timeSchema } from '../operations/schemas.ts';
import type { Fragment, Sql } from '../platform/database.ts';
import { forbidden, notFound } from '../platform/errors.ts';
import type { Delegation } from './tables.ts';

export const DELEGATED_SCOPE = 'read:messages';

export const delegationSchema = z
  .object({
    id: z.string(),
    mailbox: z.string(),
    grantee: z.string(),
    scopes: z.array(z.literal(DELEGATED_SCOPE)),
    createdAt: timeSchema,
    createdBy: z.string().describe('`admin` or the owner.'),
    revokedAt: timeSchema.nullable(),
    revokedBy: z.string().nullable(),
  })
  .meta({ id: 'Delegation' });

type Row = Delegation & { mailbox: string; grantee: string };

export const selectDelegations = (sql: Sql, condition: Fragment) => sql<Row[]>`
  select d.*, mailbox.address as mailbox, grantee.address as grantee
  from delegations d
  join identities mailbox on mailbox.id = d.mailbox_id
  join identities grantee on grantee.id = d.grantee_id
  where ${condition} order by d.created_at, d.id`;

/** The delegation, if the caller is an admin or one of the `parties`. */
export async function openDelegation(sql: Sql, caller: Caller, id: string, parties: ('mailboxId' | 'granteeId')[]) {
  const [row] = await selectDelegations(sql, sql`d.id = ${id}`);
  if (!row) throw notFound();
  if (caller.kind === 'admin' || parties.some((party) => row[party] === caller.identity.id)) return row;
  throw forbidden('token is scoped to another address');
}

export const delegationView = (row: Row): z.input<typeof delegationSchema> => ({
  id: row.id,
  mailbox: row.mailbox,
  grantee: row.grantee,
  scopes: [DELEGATED_SCOPE],
  createdAt: row.createdAt.toISOString(),
  createdBy: row.createdBy,
  revokedAt: row.revokedAt?.toISOString() ?? null,
  revokedBy: row.revokedBy,
});
