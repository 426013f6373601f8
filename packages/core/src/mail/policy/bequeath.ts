import type { Identity } from '../../identities/tables.ts';
import type { Transaction } from '../../platform/transaction.ts';

/** Children keep their parent's rules when it goes, wherever they have none of their own. */
export const bequeathPolicy = ({ sql }: Transaction, parent: Identity) => sql`
  insert into mail_policies as own (identity_id, allow_from, block_from, allow_to, approve_sends_by, reviewer_id)
  select child.id, p.allow_from, p.block_from, p.allow_to, p.approve_sends_by, p.reviewer_id
  from identities child join mail_policies p on p.identity_id = child.parent_id where child.parent_id = ${parent.id}
  on conflict (identity_id) do update
    set allow_from = coalesce(own.allow_from, excluded.allow_from), block_from = own.block_from || excluded.block_from,
      allow_to = coalesce(own.allow_to, excluded.allow_to), reviewer_id = coalesce(own.reviewer_id, excluded.reviewer_id),
      approve_sends_by = coalesce(own.approve_sends_by, excluded.approve_sends_by)`;
