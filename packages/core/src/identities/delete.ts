import { z } from 'zod';
import { deleteEndpointsOf } from '../delivery/endpoint.ts';
import { retireAddress } from '../mail/imap/state.ts';
import { bequeathPolicy } from '../mail/policy/bequeath.ts';
import { operation } from '../operations/operation.ts';
import type { Chore } from '../platform/chores.ts';
import { MINUTE } from '../platform/clock.ts';
import { type Transaction, transaction } from '../platform/transaction.ts';
import { abandonTasks } from '../tasks/abandon.ts';
import { addressSchema } from './address.ts';
import { accessChanged } from './caller.ts';
import { confineChildren } from './children.ts';
import { requireIdentity } from './find.ts';
import type { Identity } from './tables.ts';

/** What features settle before an identity goes, beyond what their foreign keys remove. */
const FAREWELLS: ((tx: Transaction, identity: Identity) => Promise<unknown>)[] = [
  abandonTasks,
  bequeathPolicy,
  deleteEndpointsOf,
  retireAddress,
];

/** Its mail and events stay, out of everyone's reach, until retention removes them. */
async function removeIdentity(tx: Transaction, identity: Identity): Promise<void> {
  const locked = await tx.sql`select from identities where id = ${identity.id} for update`;
  if (locked.count === 0) return;
  for (const farewell of FAREWELLS) await farewell(tx, identity);
  await confineChildren(tx, identity.id, []);
  await tx.sql`delete from identities where id = ${identity.id}`;
  accessChanged(tx, identity.id);
}

/** Frees the address of a throwaway identity that the worker has not reached yet. Says whether the address is free. */
export async function removeIfExpired(tx: Transaction, address: string): Promise<boolean> {
  const [holder] = await tx.sql<Identity[]>`select * from identities where address = ${address}`;
  if (!holder) return true;
  if (!holder.expiresAt || holder.expiresAt > tx.now) return false;
  await removeIdentity(tx, holder);
  return true;
}

export const deleteIdentity = operation({
  id: 'deleteIdentity',
  method: 'DELETE',
  path: '/v1/identities/:address',
  summary: 'Delete an identity',
  description:
    'Its tokens, grants and webhooks end with it, and its children lose their scopes. A new identity at the same address starts empty.',
  access: 'admin',
  input: z.strictObject({ address: addressSchema }),
  output: z.object({ deleted: z.literal(true) }),
  errors: { 404: ['not_found'] },
  handler: (ctx, { address }) =>
    transaction(ctx, async (tx) => {
      await removeIdentity(tx, await requireIdentity(tx, address));
      return { deleted: true as const };
    }),
});

export const expireIdentities: Chore = {
  name: 'expire-identities',
  everyMs: () => MINUTE,
  async run(ctx, stopping) {
    while (!stopping.aborted) {
      const [next] = await ctx.sql<Identity[]>`
        select * from identities where expires_at is not null order by expires_at limit 1`;
      if (!next?.expiresAt || next.expiresAt > ctx.clock.now()) return next?.expiresAt;
      await transaction(ctx, (tx) => removeIdentity(tx, next));
    }
    return null;
  },
};
