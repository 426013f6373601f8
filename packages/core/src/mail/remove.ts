import { z } from 'zod';
import { openMailbox } from '../access/mailbox.ts';
import { operation } from '../operations/operation.ts';
import type { Fragment } from '../platform/database.ts';
import { notFound } from '../platform/errors.ts';
import type { Purge } from '../platform/retention.ts';
import { type Transaction, transaction } from '../platform/transaction.ts';
import { readMessageId } from './mailbox.ts';
import { messageRef } from './read.ts';
import type { Message } from './tables.ts';

type Removed = Pick<Message, 'id' | 'identityId' | 'contentId'>;

/** Deletes the messages that `which` selects, and the contents that no other mailbox shares. */
export async function removeMessages({ sql }: Transaction, which: Fragment): Promise<Removed[]> {
  const removed = await sql<Removed[]>`delete from messages where ${which} returning id, identity_id, content_id`;
  if (removed.length === 0) return removed;
  const contentIds = removed.map((row) => row.contentId);
  await sql.batch([
    sql`
      delete from search_pending where ctid = any(array(
        select (select ctid from search_pending where identity_id = gone.owner and message_id = gone.id)
        from unnest(${removed.map((row) => row.identityId)}::int8[], ${removed.map((row) => row.id)}::int8[]) gone (owner, id)))`,
    // Two recipients may delete their copies at once; the lock makes the second see that the first one's is gone.
    sql`select from mail_contents where id = any(${contentIds}) order by id for update`,
    sql`
      delete from mail_contents c
      where c.id = any(${contentIds}) and not exists (select from messages m where m.content_id = c.id offset 0)`,
  ]);
  return removed;
}

export const deleteMessage = operation({
  id: 'deleteMessage',
  method: 'DELETE',
  path: '/v1/messages/:id',
  summary: 'Delete a message',
  access: 'identity',
  input: z.strictObject(messageRef),
  output: z.object({ deleted: z.literal(true) }),
  errors: { 404: ['not_found'] },
  async handler(ctx, { id, address }, { caller }) {
    const mailbox = await openMailbox(ctx, caller, address, 'own');
    const removed = await transaction(ctx, (tx) =>
      removeMessages(tx, tx.sql`id = ${readMessageId(id)} and identity_id = ${mailbox.id} and folder <> 'quarantine'`),
    );
    if (removed.length === 0) throw notFound();
    return { deleted: true as const };
  },
});

export const purgeMail: Purge = (ctx, cutoff, limit) =>
  transaction(ctx, async (tx) => {
    const { sql } = tx;
    // Steps through the index from mailbox to mailbox, those of deleted identities included.
    const removed = await removeMessages(
      tx,
      sql`id = any(array(
        with recursive mailbox (id) as (
          select min(identity_id) from messages
          union all
          select (select min(identity_id) from messages where identity_id > mailbox.id) from mailbox where id is not null)
        select old.id from mailbox, lateral (
          select id from messages where identity_id = mailbox.id and received_at < ${cutoff} order by received_at limit ${limit}) old
        limit ${limit}))`,
    );
    tx.defer(sql`
      delete from search_postings p
      using (
        select id, coalesce((select min(m.id) from messages m where m.identity_id = mailbox.id and m.folder = 'inbox'), ${Number.MAX_SAFE_INTEGER}) as oldest
        from unnest(${[...new Set(removed.map((row) => row.identityId))]}::int8[]) mailbox (id) offset 0) kept
      where p.identity_id = kept.id and p.last_id < kept.oldest`);
    return removed.length;
  });
