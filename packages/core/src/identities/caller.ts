import type { Transaction } from '../platform/transaction.ts';
import type { Identity } from './tables.ts';

export type Caller =
  | { kind: 'admin'; keyHash: string }
  | { kind: 'identity'; identity: Identity; oauth?: { grantId: string; clientId: string } };

/** Whose budget a call spends: all admin keys are one caller, and so are an identity's tokens. */
export const callerKey = (caller: Caller) => (caller.kind === 'admin' ? 'admin' : `i${caller.identity.id}`);

/** The caller as `createdBy` fields show it. */
export const callerName = (caller: Caller) => (caller.kind === 'admin' ? 'admin' : caller.identity.address);

export const accessTopic = (identityId: number) => `access:${identityId}`;

/** Makes open waits and streams by or on this identity check their access again. */
export const accessChanged = (tx: Transaction, identityId: number) => tx.signal(accessTopic(identityId));
