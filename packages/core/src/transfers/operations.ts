import type { Operation } from '../operations/operation.ts';
import { createTransfer } from './create.ts';
import { finalizeTransfer } from './finalize.ts';
import { getTransfer, listTransfers } from './read.ts';
import { revokeTransfer } from './revoke.ts';

export const transferOperations: Operation[] = [
  createTransfer,
  listTransfers,
  getTransfer,
  finalizeTransfer,
  revokeTransfer,
];
