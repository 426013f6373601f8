import type { Transaction } from '../platform/transaction.ts';
import type { Task } from './tables.ts';

/** How an approval ended. `cancelled` means that a party was deleted first. */
export type Decision = 'approved' | 'rejected' | 'expired' | 'cancelled';

/** Only Postern writes an approval's result, so its shape is known. */
export const decisionOf = (result: unknown) => (result as { decision: Decision } | undefined)?.decision;

/** Runs once, in the transaction that ends the approval. If it throws, the approval stays open. */
export type ApprovalHandler = (tx: Transaction, approval: Task, decision: Decision) => Promise<unknown>;
