import type { Identity } from '../../identities/tables.ts';
import { addMs, SECOND } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import type { Purge } from '../../platform/retention.ts';
import type { Transaction } from '../../platform/transaction.ts';
import type { ImapState } from './tables.ts';

export const IMAP_TOPIC = 'imap';
/** How long the server may say nothing before its connection counts as dead. */
export const STALL_MS = 10 * SECOND;
export const LEASE_MS = 8 * SECOND;

export class LeaseLostError extends Error {
  constructor() {
    super('Another watcher has taken over');
  }
}

/** Takes or renews the right to read the mailbox, which one replica holds at a time. */
export async function holdLease({ sql, clock }: Context, owner: string): Promise<boolean> {
  const now = clock.now();
  const held = await sql`
    insert into imap_state as state (owner, lease_until) values (${owner}, ${addMs(now, LEASE_MS)})
    on conflict (singleton) do update set owner = excluded.owner, lease_until = excluded.lease_until
    where state.owner is null or state.owner = ${owner} or state.lease_until <= ${now}`;
  return held.count > 0;
}

/** Writes that only the lease's holder can make. Gives the state as it then is. */
export async function updateState({ sql }: Context, owner: string, changes: Partial<ImapState>): Promise<ImapState> {
  const [state] = await sql<
    ImapState[]
  >`update imap_state set ${sql({ owner, ...changes })} where owner = ${owner} returning *`;
  if (!state) throw new LeaseLostError();
  return state;
}

export async function readImapState({ sql }: Context): Promise<ImapState | undefined> {
  const [state] = await sql<ImapState[]>`select * from imap_state`;
  return state;
}

/** Whether a watcher has lately found that it had read all new mail. */
export const isImapFresh = ({ settings, clock }: Context, state: ImapState | undefined) =>
  !state?.lastError &&
  clock.now().getTime() - (state?.checkedAt?.getTime() ?? 0) < 3 * settings.IMAP_POLL_SECONDS * SECOND + STALL_MS;

/** The state for a mailbox that was just opened. If its UIDs are not the stored ones, all that it holds is scanned. */
export async function alignState(
  ctx: Context,
  owner: string,
  mailbox: { account: string; uidValidity: number; lastUid: number },
): Promise<ImapState> {
  const { account, uidValidity, lastUid } = mailbox;
  const state = await updateState(ctx, owner, {});
  // UIDs that went backwards mean a mailbox restored from a backup.
  if (state.account === account && state.uidValidity === uidValidity && lastUid >= state.liveUid) return state;
  return updateState(ctx, owner, {
    account,
    uidValidity,
    generation: state.generation + 1,
    liveUid: lastUid,
    scanUid: 0,
    scanUntil: lastUid,
    ...(state.account !== account && { importing: true, firstSyncAt: ctx.clock.now() }),
  });
}

/** Makes the watcher go over the mailbox again, for identities that existed elsewhere before they existed here. */
export function requestImapRescan(tx: Transaction): void {
  tx.defer(tx.sql`update imap_state set rescan_requested = true`);
  tx.signal(IMAP_TOPIC);
}

export const retireAddress = ({ sql, now }: Transaction, { address }: Identity) => sql`
  insert into retired_addresses (address, retired_at) values (${address}, ${now})
  on conflict (address) do update set retired_at = excluded.retired_at`;

export const purgeRetiredAddresses: Purge = async ({ sql }, cutoff) => {
  await sql`delete from retired_addresses where retired_at < ${cutoff}`;
  return 0;
};
