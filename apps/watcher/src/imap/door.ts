import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { holdLease, isImapFresh, LEASE_MS, readImapState, updateState } from '@postern/core/mail/imap/state';
import type { Context, Role } from '@postern/core/platform/context';
import { followMailbox } from './session.ts';

const RENEW_MS = LEASE_MS / 4;
const LONGEST_RETRY_MS = 5000;
// Servers ban addresses that keep trying a wrong password.
const LOGIN_RETRY_MS = 60_000;

const pause = (ms: number, signal: AbortSignal) => delay(ms, undefined, { signal }).catch(() => {});

async function keepFollowing(ctx: Context, owner: string, stopping: AbortSignal): Promise<void> {
  for (let retryMs = 100; !stopping.aborted; retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS)) {
    const started = performance.now();
    try {
      await followMailbox(ctx, owner, stopping);
    } catch (err) {
      if (stopping.aborted) return;
      const loginRefused = err instanceof Error && 'authenticationFailed' in err;
      const lastError = loginRefused ? 'The server refused IMAP_USER and IMAP_PASS' : (err as Error).message;
      ctx.log.warn({ err, cause: lastError }, 'IMAP failed; reconnecting');
      await updateState(ctx, owner, { lastError }).catch(() => {});
      if (performance.now() - started > LONGEST_RETRY_MS) retryMs = 100;
      await pause(loginRefused ? LOGIN_RETRY_MS : retryMs, stopping);
    }
  }
}

/** Every replica asks for the lease; the one that holds it follows the mailbox. */
async function takeTurns(ctx: Context, stopping: AbortSignal): Promise<void> {
  const owner = randomUUID();
  let turn: { end: AbortController; ended: Promise<void> } | undefined;
  async function endTurn() {
    turn?.end.abort();
    await turn?.ended;
    turn = undefined;
  }
  while (!stopping.aborted) {
    // While the database is down nothing can be committed, so it does not matter who tries.
    const held = await holdLease(ctx, owner).catch(() => turn !== undefined);
    if (!held) await endTurn();
    else if (!turn) {
      const end = new AbortController();
      turn = { end, ended: keepFollowing(ctx, owner, end.signal) };
    }
    await pause(RENEW_MS, stopping);
  }
  await endTurn();
  await updateState(ctx, owner, { owner: null }).catch(() => {});
}

export function startImapDoor(ctx: Context): Role {
  const stopping = new AbortController();
  const stopped = takeTurns(ctx, stopping.signal);
  ctx.readiness.set('imap', async () => isImapFresh(ctx, await readImapState(ctx)));
  return {
    stop() {
      stopping.abort();
      return stopped;
    },
  };
}
