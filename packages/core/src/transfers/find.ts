import type { Caller } from '../identities/caller.ts';
import { isLive } from '../identities/find.ts';
import type { Context } from '../platform/context.ts';
import type { Fragment, Sql } from '../platform/database.ts';
import { ApiError, notFound } from '../platform/errors.ts';
import { LOCKS } from '../platform/locks.ts';
import { nowIn, type Transaction } from '../platform/transaction.ts';
import type { StoredFile, Transfer } from './tables.ts';

export const TRANSFER_STATES = ['draft', 'sent', 'expired', 'revoked'] as const;

export type SentTransfer = Transfer & { senderAddress: string; senderName: string | null };

export const GONE = { 410: ['transfer_expired', 'transfer_revoked'] };

export function selectTransfers(within: Context | Transaction, rest: Fragment) {
  const { sql } = within;
  return sql<SentTransfer[]>`
    select transfers.*, address as sender_address, name as sender_name
    from transfers join identities on identities.id = sender_id
    where ${isLive(sql, nowIn(within))} and ${rest}`;
}

export const selectFiles = (sql: Sql, transferIds: string[]) => sql<StoredFile[]>`
  select * from transfer_files where transfer_id = any(${transferIds}) and sha256 is not null order by id`;

export function stateOf(transfer: Transfer, now: Date): (typeof TRANSFER_STATES)[number] {
  if (transfer.revokedAt) return 'revoked';
  if (transfer.expiresAt <= now) return 'expired';
  return transfer.finalizedAt ? 'sent' : 'draft';
}

export function requireLive(transfer: Transfer, now: Date): void {
  const state = stateOf(transfer, now);
  if (state === 'revoked' || state === 'expired') throw new ApiError(410, `transfer_${state}`);
}

export function requireDraft(transfer: Transfer, now: Date): void {
  requireLive(transfer, now);
  if (transfer.finalizedAt) throw new ApiError(409, 'transfer_finalized');
}

/** The transfer, if the caller sent it or is an admin. To everyone else it does not exist. */
export async function ownTransfer(within: Context | Transaction, caller: Caller, id: string): Promise<SentTransfer> {
  const [transfer] = await selectTransfers(within, within.sql`transfers.id = ${id}`);
  if (!transfer || (caller.kind !== 'admin' && caller.identity.id !== transfer.senderId)) throw notFound();
  return transfer;
}

/** Reads the transfer afresh under its sender's lock, which orders all changes to that sender's transfers and quota. */
export async function lockTransfer(tx: Transaction, { id, senderId }: Transfer): Promise<SentTransfer> {
  const { sql } = tx;
  const [, [transfer]] = await sql.batch([
    sql`select pg_advisory_xact_lock(${LOCKS.transferSender}::int, ${senderId % 2 ** 31}::int)`,
    selectTransfers(tx, sql`transfers.id = ${id} for no key update of transfers`),
  ]);
  if (!transfer) throw notFound();
  return transfer;
}
