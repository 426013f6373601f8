import { z } from 'zod';
import { openMailbox } from '../../access/mailbox.ts';
import { addressSchema } from '../../identities/address.ts';
import { findIdentity, requireIdentity } from '../../identities/find.ts';
import type { Identity } from '../../identities/tables.ts';
import { operation } from '../../operations/operation.ts';
import { invalidRequest } from '../../platform/errors.ts';
import { type Transaction, transaction } from '../../platform/transaction.ts';
import { withAsciiDomain } from '../outbound/schemas.ts';
import type { Policy } from './tables.ts';

const MAX_ENTRIES = 1000;

const entrySchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .regex(/^[^\s@<>,;*]*@[^\s@<>,;*]+$/, 'must be an address or @domain')
  .transform(withAsciiDomain);

const listSchema = (description: string) => z.array(entrySchema).max(MAX_ENTRIES).nullish().describe(description);

const policySchema = z
  .object({
    address: z.string(),
    allowFrom: z.array(z.string()).nullable(),
    blockFrom: z.array(z.string()).nullable(),
    allowTo: z.array(z.string()).nullable(),
    approveSendsBy: z.string().nullable(),
  })
  .meta({ id: 'Policy' });

const policyView = (address: string, policy: Policy | undefined) => ({
  address,
  allowFrom: policy?.allowFrom ?? null,
  blockFrom: policy?.blockFrom ?? null,
  allowTo: policy?.allowTo ?? null,
  approveSendsBy: policy?.approveSendsBy ?? null,
});

export const getPolicy = operation({
  id: 'getPolicy',
  method: 'GET',
  path: '/v1/identities/:address/policy',
  summary: "Read an identity's mail policy",
  description: "A child is bound by its parent's policy as well.",
  access: 'identity',
  input: z.strictObject({ address: addressSchema }),
  output: policySchema,
  errors: { 404: ['not_found'] },
  async handler(ctx, { address }, { caller }) {
    const identity = await openMailbox(ctx, caller, address, 'own');
    const [policy] = await ctx.sql<Policy[]>`select * from mail_policies where identity_id = ${identity.id}`;
    return policyView(address, policy);
  },
});

async function requireReviewer(tx: Transaction, identity: Identity, address: string): Promise<Identity> {
  const reviewer = await findIdentity(tx, 'address', address);
  if (!reviewer) throw invalidRequest('approveSendsBy', 'must be an identity on this server');
  // A parent holds its children's tokens.
  if (reviewer.id === identity.id || reviewer.parentId === identity.id) {
    throw invalidRequest('approveSendsBy', 'must not be the identity itself or one of its children');
  }
  return reviewer;
}

export const setPolicy = operation({
  id: 'setPolicy',
  method: 'PUT',
  path: '/v1/identities/:address/policy',
  summary: "Replace an identity's mail policy",
  description: 'Entries are addresses or `@domain`. A rule left out is lifted; an empty allow list admits nobody.',
  access: 'admin',
  input: z.strictObject({
    address: addressSchema,
    allowFrom: listSchema('Only these senders reach the inbox, and only when proven. Other mail is quarantined.'),
    blockFrom: listSchema('Mail from these senders is quarantined.'),
    allowTo: listSchema('Only these recipients may be written to.'),
    approveSendsBy: addressSchema.nullish().describe('The identity that must approve each mail to the outside.'),
  }),
  output: policySchema,
  errors: { 404: ['not_found'] },
  handler: (ctx, { address, allowFrom = null, blockFrom = null, allowTo = null, approveSendsBy = null }) =>
    transaction(ctx, async (tx) => {
      const identity = await requireIdentity(tx, address);
      const reviewer = approveSendsBy ? await requireReviewer(tx, identity, approveSendsBy) : undefined;
      const [policy] = await tx.sql<Policy[]>`
        insert into mail_policies (identity_id, allow_from, block_from, allow_to, approve_sends_by, reviewer_id)
        values (${identity.id}, ${allowFrom}, ${blockFrom}, ${allowTo}, ${approveSendsBy}, ${reviewer?.id ?? null})
        on conflict (identity_id) do update
          set allow_from = excluded.allow_from, block_from = excluded.block_from, allow_to = excluded.allow_to,
            approve_sends_by = excluded.approve_sends_by, reviewer_id = excluded.reviewer_id
        returning *`;
      return policyView(address, policy);
    }),
});
