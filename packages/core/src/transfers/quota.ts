import { ApiError } from '../platform/errors.ts';
import type { Transaction } from '../platform/transaction.ts';
import type { TransferFile } from './tables.ts';

const MAX_FILES = 100;

type Usage = Record<'stored' | 'transferBytes' | 'transferFiles', number>;

/**
 * Refuses a file that would take its transfer or its sender over a limit. Uploads under way count with all that they
 * have reserved; the file that this one replaces does not count. The caller holds the sender's lock.
 */
export async function requireRoom(
  { sql, now, ctx }: Transaction,
  { senderId, transferId, name, size }: Pick<TransferFile, 'senderId' | 'transferId' | 'name' | 'size'>,
): Promise<void> {
  const { TRANSFER_MAX_BYTES: maxBytes, TRANSFER_QUOTA_BYTES: quotaBytes } = ctx.settings;
  const [used] = await sql<[Usage]>`
    select coalesce(sum(size), 0)::int8 as stored,
      coalesce(sum(size) filter (where transfer_id = ${transferId}), 0)::int8 as transfer_bytes,
      count(distinct name) filter (where transfer_id = ${transferId}) as transfer_files
    from transfer_files
    where sender_id = ${senderId} and remove_at > ${now}
      and transfer_id is not null and (transfer_id, name) <> (${transferId}, ${name})`;
  if (used.transferBytes + size > maxBytes) throw new ApiError(413, 'transfer_too_large', { max_bytes: maxBytes });
  if (used.stored + size > quotaBytes) {
    throw new ApiError(413, 'quota_exceeded', { quota_bytes: quotaBytes, used_bytes: used.stored });
  }
  if (used.transferFiles >= MAX_FILES) throw new ApiError(413, 'too_many_files', { max_files: MAX_FILES });
}
