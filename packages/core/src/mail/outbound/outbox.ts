import { type Chore, wakeChore } from '../../platform/chores.ts';
import { addMs, HOUR, MINUTE, SECOND } from '../../platform/clock.ts';
import { type Context, service, sharedAbortController } from '../../platform/context.ts';
import { isDatabaseDown } from '../../platform/database.ts';
import { transaction } from '../../platform/transaction.ts';
import { insertReferences } from '../threads/threading.ts';
import { OUTBOX_CHORE } from './hand-over.ts';
import { type Outcome, recordOutcomes } from './outcomes.ts';
import { relayMail } from './relay.ts';
import type { Send } from './tables.ts';

/** The waits between attempts: 13 attempts over about two days. */
const RETRY_WAITS_MS = [
  5 * SECOND,
  30 * SECOND,
  ...[2, 10, 30].map((n) => n * MINUTE),
  ...[1, 2, 4, 8, 8, 12, 12].map((n) => n * HOUR),
];
const MAX_CONNECTIONS = 8;
/** How long a dead worker keeps a mail. A live one renews its lease. */
const LEASE_MS = 8 * SECOND;
const SHUTDOWN_GRACE_MS = 5 * SECOND;

type Claim = Send & { raw: Buffer; attempts: number };

/** Attempts run outside the chore, so that a slow one holds up neither the next run nor other mail. */
const lanesOf = service((ctx) => {
  const lanes = { running: new Set<Promise<void>>(), sending: new Set<number>(), cut: sharedAbortController() };
  ctx.onClose(async () => {
    const cancel = ctx.clock.after(SHUTDOWN_GRACE_MS, () => lanes.cut.abort());
    await Promise.all(lanes.running);
    cancel();
  });
  return lanes;
});

async function claimNext(ctx: Context): Promise<Claim | undefined> {
  const now = ctx.clock.now();
  const [claim] = await ctx.sql<Claim[]>`
    update outbox o set due_at = ${addMs(now, LEASE_MS)}, attempts = attempts + 1
    from sends s
    where s.seq = o.send_seq and o.send_seq = (
      select send_seq from outbox where due_at <= ${now} and send_seq <> all(${[...lanesOf(ctx).sending]}::int8[])
      order by due_at limit 1 for update skip locked)
    returning s.*, o.raw, o.attempts`;
  return claim;
}

/** Returns a function that stops renewing. */
function keepLease(ctx: Context, { seq, attempts }: Claim): () => Promise<unknown> {
  let renewal: Promise<unknown> = Promise.resolve();
  let cancel = ctx.clock.after(LEASE_MS / 4, function renew() {
    cancel = ctx.clock.after(LEASE_MS / 4, renew);
    renewal = ctx.sql`
      update outbox set due_at = ${addMs(ctx.clock.now(), LEASE_MS)} where send_seq = ${seq} and attempts = ${attempts}
    `.catch((err) => ctx.log.warn({ err }, 'an outbox lease was not renewed'));
  });
  return () => {
    cancel();
    return renewal;
  };
}

function settle(ctx: Context, { seq, attempts }: Claim, outcomes: Outcome[], relayMessageId?: string) {
  const waitMs = RETRY_WAITS_MS[attempts - 1];
  const giveUp = (outcome: Outcome): Outcome =>
    outcome.status === 'queued' && waitMs === undefined
      ? { ...outcome, status: 'failed', error: `Gave up after ${attempts} attempts: ${outcome.error}` }
      : outcome;

  return transaction(ctx, async (tx) => {
    const { sql } = tx;
    const [send] = await sql<Send[]>`select * from sends where seq = ${seq} for update`;
    if (!send) return;
    const stillOpen = outcomes.filter(({ address }) => queuedIn(send).includes(address));
    const recipients = await recordOutcomes(tx, send, stillOpen.map(giveUp));
    if (relayMessageId) {
      // Replies and bounces will name the relay's id, not ours.
      tx.defer(sql`update sends set relay_message_id = ${relayMessageId} where seq = ${seq}`);
      const { identityId, copyId } = send;
      if (copyId) tx.defer(insertReferences(tx, [{ identityId, name: relayMessageId, referrer: copyId }]));
    }
    if (queuedIn({ recipients }).length === 0) return tx.defer(sql`delete from outbox where send_seq = ${seq}`);
    tx.defer(sql`
      update outbox set due_at = ${addMs(tx.now, waitMs ?? 0)} where send_seq = ${seq} and attempts = ${attempts}`);
    wakeChore(tx, OUTBOX_CHORE);
  });
}

const queuedIn = ({ recipients }: Pick<Send, 'recipients'>) =>
  recipients.filter(({ status }) => status === 'queued').map(({ address }) => address);

async function attempt(ctx: Context, claim: Claim): Promise<void> {
  const to = queuedIn(claim);
  // Past the last attempt only if that one never ended: a mail that kills workers must not do so for ever.
  if (to.length === 0 || claim.attempts > RETRY_WAITS_MS.length + 1) {
    const cutShort = to.map((address): Outcome => ({ address, status: 'queued', error: 'the last was cut short' }));
    return settle(ctx, claim, cutShort);
  }
  const { cut } = lanesOf(ctx);
  const stopRenewing = keepLease(ctx, claim);
  const envelope = { from: claim.fromAddress, to };
  const { outcomes, relayMessageId } = await relayMail(ctx, envelope, claim.raw, cut.signal);
  await stopRenewing();
  const deferred = outcomes.find(({ status }) => status === 'queued');
  if (deferred)
    ctx.log.warn({ send: claim.id, attempt: claim.attempts, reason: deferred.error }, 'the relay did not take a mail');
  // Forgetting what the relay took would mean a second copy, so an outage of the database is waited out.
  for (;;) {
    try {
      return await settle(ctx, claim, outcomes, relayMessageId);
    } catch (error) {
      if (!isDatabaseDown(error) || cut.signal.aborted) throw error;
      await new Promise<void>((resolve) => ctx.clock.after(SECOND, resolve));
    }
  }
}

async function runLane(ctx: Context, first: Claim, stopping: AbortSignal): Promise<void> {
  const { sending } = lanesOf(ctx);
  for (let claim: Claim | undefined = first; claim; claim = stopping.aborted ? undefined : await claimNext(ctx)) {
    const { seq } = claim;
    sending.add(seq);
    await attempt(ctx, claim).finally(() => sending.delete(seq));
  }
}

export const drainOutbox: Chore = {
  name: OUTBOX_CHORE,
  // Within a lease, so that neither a lost wake-up nor a dead worker's timer holds mail up for longer than that.
  everyMs: () => 5 * SECOND,
  async run(ctx, stopping) {
    const { running } = lanesOf(ctx);
    while (running.size < MAX_CONNECTIONS && !stopping.aborted) {
      const claim = await claimNext(ctx);
      if (!claim) break;
      const lane: Promise<void> = runLane(ctx, claim, stopping)
        .catch((err) => ctx.log.warn({ err }, 'an outbox attempt was not recorded and will be repeated'))
        .finally(() => running.delete(lane));
      running.add(lane);
    }
    const [next] = await ctx.sql<{ dueAt: Date | null }[]>`select min(due_at) as due_at from outbox`;
    // What is due already waits for a free lane, which takes it by itself.
    return next?.dueAt && new Date(Math.max(next.dueAt.getTime(), ctx.clock.now().getTime() + SECOND));
  },
};
