import { z } from 'zod';
import { accessChanged, type Caller, callerName } from '../identities/caller.ts';
import { operation } from '../operations/operation.ts';
import type { Fragment } from '../platform/database.ts';
import type { Purge } from '../platform/retention.ts';
import { type Transaction, transaction } from '../platform/transaction.ts';
import { delegationSchema, delegationView, openDelegation } from './delegation-view.ts';

/** Ends the live grants that meet `condition`, and their grantees' open waits and streams. */
export async function revokeDelegations(tx: Transaction, by: Caller, condition: Fragment): Promise<void> {
  const revoked = await tx.sql<{ granteeId: number }[]>`
    update delegations set revoked_at = ${tx.now}, revoked_by = ${callerName(by)}
    where ${condition} and revoked_at is null returning grantee_id`;
  for (const { granteeId } of revoked) accessChanged(tx, granteeId);
}

export const revokeDelegation = operation({
  id: 'revokeDelegation',
  method: 'DELETE',
  path: '/v1/delegations/:id',
  summary: 'Revoke a delegation',
  description: "For the mailbox's owner and admins. Open waits and streams end at once. Repeating it changes nothing.",
  access: 'identity',
  oauth: false,
  input: z.strictObject({ id: z.string().max(100) }),
  output: delegationSchema.extend({ revoked: z.literal(true) }).meta({ id: 'RevokedDelegation' }),
  errors: { 404: ['not_found'] },
  handler: (ctx, { id }, { caller }) =>
    transaction(ctx, async (tx) => {
      const open = () => openDelegation(tx.sql, caller, id, ['mailboxId']);
      await open();
      await revokeDelegations(tx, caller, tx.sql`id = ${id}`);
      return { ...delegationView(await open()), revoked: true as const };
    }),
});

export const purgeRevokedDelegations: Purge = async ({ sql }, cutoff, limit) => {
  const deleted = await sql`
    delete from delegations where id = any(array(select id from delegations where revoked_at < ${cutoff} limit ${limit}))`;
  return deleted.count;
};
