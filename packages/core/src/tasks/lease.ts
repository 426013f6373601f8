import { addMs, DAY, HOUR, SECOND } from '../platform/clock.ts';
import { newToken, sha256 } from '../platform/ids.ts';
import { trySpend } from '../platform/rate-limit.ts';
import type { Transaction } from '../platform/transaction.ts';
import { conflict, requireOpen } from './change.ts';
import { type LockedTask, queueTopic } from './find.ts';
import { hasRoom, updateRate } from './limits.ts';
import { requireMaySpeak } from './parties.ts';
import { advance, recordStep, saveTask } from './record-step.ts';
import type { Task } from './tables.ts';
import { hasLiveLease, taskView } from './view.ts';

const GENERATION_CAP_MS = DAY;
export const TASK_CAP_MS = 7 * DAY;
const LOST_AFTER_MS = 2 * HOUR;

const generationCap = (task: Task, now: Date) => addMs(task.claimedAt ?? now, GENERATION_CAP_MS);
const taskCap = (task: Task, now: Date) => addMs(task.firstClaimedAt ?? now, TASK_CAP_MS);

const leaseEnd = (task: Task, now: Date, leaseSec: number) =>
  new Date(Math.min(now.getTime() + leaseSec * SECOND, +generationCap(task, now), +taskCap(task, now)));

const isLatestToken = (task: Task, token: string) => task.leaseTokenHash === sha256(token);

/** A worker that shows a token claims to hold the lease, so a lapsed one is refused even if nobody took over. */
export function requireLeaseForUpdate({ ctx, now }: Transaction, task: Task, token: string | undefined): void {
  if (!ctx.settings.TASK_LEASES_ENABLED) return;
  const live = hasLiveLease(task, now);
  if (token === undefined ? live : !(live && isLatestToken(task, token))) throw conflict('task_lease_required');
}

export async function claim(tx: Transaction, { task, parties }: LockedTask, leaseSec: number) {
  const { now } = tx;
  if (hasLiveLease(task, now)) throw conflict('lease_already_claimed');
  const queued = task.state === 'submitted' || (task.state === 'working' && task.leaseGeneration > 0);
  if (!queued) throw conflict('task_not_claimable');
  if (taskCap(task, now) <= now) throw conflict('lease_task_cap_exhausted');

  const leaseToken = newToken('lease_');
  const leaseGeneration = task.leaseGeneration + 1;
  const started = { ...task, claimedAt: now, firstClaimedAt: task.firstClaimedAt ?? now };
  const claimedUntil = leaseEnd(started, now, leaseSec);
  const leased = { ...started, leaseGeneration, claimedUntil, leaseTokenHash: sha256(leaseToken) };
  // Only a change of state is a step, so a worker that crashes again and again floods nobody's inbox.
  const saved =
    task.state === 'working'
      ? saveTask(tx, leased)
      : await advance(tx, { task: leased, parties }, { from: task.toAddress, state: 'working', body: 'Claimed.' });
  return { task: taskView(saved, now), leaseToken, claimedUntil: claimedUntil.toISOString(), leaseGeneration };
}

export function renew(tx: Transaction, task: Task, token: string, leaseSec: number): Task {
  const { now } = tx;
  const { claimedUntil } = task;
  requireOpen(task);
  if (!claimedUntil || !isLatestToken(task, token)) throw conflict('stale_lease');
  if (claimedUntil <= now) {
    if (claimedUntil >= taskCap(task, now)) throw conflict('lease_task_cap_exhausted');
    throw conflict(claimedUntil >= generationCap(task, now) ? 'lease_tenure_exhausted' : 'stale_lease');
  }
  const until = leaseEnd(task, now, leaseSec);
  return until > claimedUntil ? saveTask(tx, { ...task, claimedUntil: until }) : task;
}

function endLease(tx: Transaction, task: Task): Task {
  tx.signal(queueTopic(task.toId));
  return saveTask(tx, { ...task, claimedUntil: null });
}

/** The reason is an update like any other, but past the limits on those the task is released without it. */
export async function release(tx: Transaction, locked: LockedTask, token: string, reason?: string): Promise<Task> {
  const { task } = locked;
  requireOpen(task);
  if (!isLatestToken(task, token)) throw conflict('stale_lease');
  if (task.claimedUntil === null) return task;
  if (!hasLiveLease(task, tx.now)) throw conflict('stale_lease');
  if (reason) await requireMaySpeak(tx, locked, task.toAddress);
  const explained = reason && hasRoom(task) && (await trySpend(tx, updateRate(tx.ctx, task.toId))) === 0;
  const move = { from: task.toAddress, state: task.state, body: `Released: ${reason}` };
  return endLease(tx, explained ? await recordStep(tx, locked, move) : task);
}

export function voidLease(tx: Transaction, task: Task): Task {
  if (!task.claimedAt || !task.claimedUntil) throw conflict('task_not_claimable');
  if (addMs(task.claimedAt, LOST_AFTER_MS) > tx.now) throw conflict('lease_claim_lost_too_early');
  return endLease(tx, { ...task, leaseTokenHash: null });
}
