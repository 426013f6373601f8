import { z } from 'zod';
import { addressSchema } from '../identities/address.ts';
import { callerName } from '../identities/caller.ts';
import { isLive } from '../identities/find.ts';
import { operation } from '../operations/operation.ts';
import { ApiError, invalidRequest, notFound } from '../platform/errors.ts';
import { newId } from '../platform/ids.ts';
import { DELEGATED_SCOPE, delegationSchema, delegationView } from './delegation-view.ts';
import { openMailbox } from './mailbox.ts';
import type { Delegation } from './tables.ts';

export const createDelegation = operation({
  id: 'createDelegation',
  method: 'POST',
  path: '/v1/delegations',
  summary: 'Let another identity read a mailbox',
  description: 'The grantee may list, read and wait, but not mark seen or send. 200 when the grant already exists.',
  access: 'identity',
  oauth: false,
  input: z.strictObject({
    mailbox: addressSchema,
    grantee: addressSchema,
    scopes: z.array(z.string().max(100)).min(1).max(20).optional().describe('Only `read:messages` can be delegated.'),
  }),
  output: delegationSchema,
  statuses: [201, 200],
  errors: { 400: ['unsupported_scope'], 404: ['not_found'] },
  async handler(ctx, { mailbox, grantee, scopes }, call) {
    const { sql } = ctx;
    const owner = await openMailbox(ctx, call.caller, mailbox, 'own');
    const unsupported = scopes?.find((scope) => scope !== DELEGATED_SCOPE);
    if (unsupported !== undefined) throw new ApiError(400, 'unsupported_scope', { details: unsupported });
    if (grantee === mailbox) throw invalidRequest('grantee', 'must differ from the mailbox');

    const id = newId('delg');
    const now = ctx.clock.now();
    // The locks order this against a deletion or rotation. The idle update makes a live grant come back as the row.
    const [row] = await sql<Delegation[]>`
      insert into delegations (id, mailbox_id, grantee_id, created_at, created_by)
      select ${id}, owner.id, identities.id, ${now}, ${callerName(call.caller)}
      from identities, identities owner
      where identities.address = ${grantee} and ${isLive(sql, now)} and owner.id = ${owner.id}
      for key share
      on conflict (mailbox_id, grantee_id) where revoked_at is null do update set revoked_by = null
      returning *`;
    if (!row) throw notFound();
    if (row.id !== id) call.status = 200;
    return delegationView({ ...row, mailbox, grantee });
  },
});
