import { z } from 'zod';
import { openMailbox } from '../access/mailbox.ts';
import { addressSchema } from '../identities/address.ts';
import { type Call, operation } from '../operations/operation.ts';
import type { Sql } from '../platform/database.ts';
import { notFound } from '../platform/errors.ts';
import { transaction } from '../platform/transaction.ts';
import { mailboxTopic, readMessageId } from './mailbox.ts';
import { type FoundRow, type FullRow, foundColumns, messageSchema, messageView, withBody } from './view.ts';

export const messageRef = { id: z.string().max(64), address: addressSchema };

/** A message that its mailbox's readers may see: anything but quarantined mail. */
export async function findMessage(sql: Sql, identityId: number, id: number): Promise<FoundRow> {
  const [row] = await sql<FoundRow[]>`
    select ${foundColumns(sql)} from messages m join mail_contents c on c.id = m.content_id
    where m.id = ${id} and m.identity_id = ${identityId} and m.folder <> 'quarantine'`;
  if (!row) throw notFound();
  return row;
}

export const requireMessage = async (sql: Sql, call: Call, identityId: number, id: string): Promise<FullRow> =>
  withBody(sql, call, await findMessage(sql, identityId, readMessageId(id)));

export const getMessage = operation({
  id: 'getMessage',
  method: 'GET',
  path: '/v1/messages/:id',
  summary: 'Read a message',
  description: 'Reading does not mark it seen.',
  access: 'read:messages',
  input: z.strictObject(messageRef),
  output: messageSchema,
  errors: { 404: ['not_found'] },
  async handler(ctx, { id, address }, call) {
    const mailbox = await openMailbox(ctx, call.caller, address, 'read');
    return messageView(await requireMessage(ctx.sql, call, mailbox.id, id));
  },
});

export const markSeen = operation({
  id: 'markSeen',
  method: 'POST',
  path: '/v1/messages/:id/seen',
  summary: 'Mark a message handled, or not',
  access: 'identity',
  input: z.strictObject({ ...messageRef, seen: z.boolean().default(true) }),
  output: z.object({ id: z.string(), seen: z.boolean() }),
  errors: { 404: ['not_found'] },
  async handler(ctx, { id, address, seen }, { caller }) {
    const mailbox = await openMailbox(ctx, caller, address, 'own');
    return transaction(ctx, async (tx) => {
      const updated = await tx.sql`
        update messages set seen = ${seen}
        where id = ${readMessageId(id)} and identity_id = ${mailbox.id} and folder <> 'quarantine'`;
      if (updated.count === 0) throw notFound();
      // An open wait may now match it.
      if (!seen) tx.signal(mailboxTopic(mailbox.id));
      return { id, seen };
    });
  },
});
