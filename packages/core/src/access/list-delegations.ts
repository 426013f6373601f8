import { z } from 'zod';
import { addressSchema } from '../identities/address.ts';
import { operation } from '../operations/operation.ts';
import { forbidden } from '../platform/errors.ts';
import { delegationSchema, delegationView, openDelegation, selectDelegations } from './delegation-view.ts';

export const listDelegations = operation({
  id: 'listDelegations',
  method: 'GET',
  path: '/v1/delegations',
  summary: 'List delegations',
  description: 'Oldest first, revoked ones included. An identity sees those it gave or holds.',
  access: 'read:messages',
  input: z.strictObject({ mailbox: addressSchema.optional(), grantee: addressSchema.optional() }),
  output: z.object({ delegations: z.array(delegationSchema) }),
  async handler({ sql }, { mailbox, grantee }, { caller }) {
    const own = caller.kind === 'identity' ? caller.identity : undefined;
    const rows = await selectDelegations(
      sql,
      sql`${own ? sql`(d.mailbox_id = ${own.id} or d.grantee_id = ${own.id})` : sql`true`}
        ${mailbox ? sql`and mailbox.address = ${mailbox}` : sql``}
        ${grantee ? sql`and grantee.address = ${grantee}` : sql``}`,
    );
    // An empty list would tell a stranger, wrongly, that the mailbox has no delegates.
    if (own && mailbox && rows.length === 0 && ![mailbox, grantee].includes(own.address)) {
      throw forbidden('token is scoped to another address');
    }
    return { delegations: rows.map(delegationView) };
  },
});

export const getDelegation = operation({
  id: 'getDelegation',
  method: 'GET',
  path: '/v1/delegations/:id',
  summary: 'Read a delegation',
  access: 'read:messages',
  input: z.strictObject({ id: z.string().max(100) }),
  output: delegationSchema,
  errors: { 404: ['not_found'] },
  handler: async ({ sql }, { id }, { caller }) =>
    delegationView(await openDelegation(sql, caller, id, ['mailboxId', 'granteeId'])),
});
