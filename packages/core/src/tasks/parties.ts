import type { Caller } from '../identities/caller.ts';
import type { Identity } from '../identities/tables.ts';
import { requireMayContact, requireMayWrite } from '../mail/policy/rules.ts';
import { ApiError, forbidden } from '../platform/errors.ts';
import type { Transaction } from '../platform/transaction.ts';
import type { LockedTask } from './find.ts';
import type { Task } from './tables.ts';

type Parties = Pick<Task, 'fromId' | 'toId'>;

export const FROM_REQUIRED = 'from is required for an admin key';
export const OTHER_ADDRESS = 'forbidden: token is scoped to another address';
export const POLICY_REFUSALS = [
  'recipient_not_allowed',
  "forbidden: the recipient's policy does not admit this sender",
];

/** The address that a call acts as. */
export function actorAddress(caller: Caller, from: string | undefined): string {
  if (caller.kind === 'admin') {
    if (from === undefined) throw new ApiError(400, FROM_REQUIRED);
    return from;
  }
  if (from !== undefined && from !== caller.identity.address) throw new ApiError(403, OTHER_ADDRESS);
  return caller.identity.address;
}

/** By id, so that a new identity at a party's old address is a stranger. */
export const takesPart = (task: Parties, identity: Identity) =>
  identity.id === task.fromId || identity.id === task.toId;

export const mayRead = (task: Parties, caller: Caller) => caller.kind === 'admin' || takesPart(task, caller.identity);

export const participantRequired = () => forbidden('task participant required');

/** The party at `address`, unless it is a stranger's or was deleted. */
export const partyAt = ({ parties }: LockedTask, address: string) => parties.find((party) => party.address === address);

/** An admin chose the reviewer of an approval that Postern opens, so the requester's policy does not keep the answer out. */
export const answersPostern = (task: Task, from: string) => task.origin !== null && from === task.toAddress;

/** A party's own words pass the mail policies as a mail would. A bare change of state always may. */
export async function requireMaySpeak(tx: Transaction, locked: LockedTask, from: string): Promise<void> {
  const speaker = partyAt(locked, from);
  const listener = locked.parties.find((party) => party.address !== from);
  const check = answersPostern(locked.task, from) ? requireMayWrite : requireMayContact;
  if (speaker && listener) await check(tx.sql, speaker, listener);
}
