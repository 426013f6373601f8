import { type Context, type Role, sharedAbortController } from './context.ts';
import { consumeQueue, openQueue, wakeUp } from './queue.ts';
import type { Transaction } from './transaction.ts';

/**
 * Background work whose to-do list is a table. It runs at start, every `everyMs`, when woken, and at the time its
 * last run returned. Two runs may overlap after a stall, so a chore claims its rows (`for update skip locked`).
 */
export interface Chore {
  name: string;
  everyMs(ctx: Context): number;
  /** Does what is due, leaving early when `stopping` fires. May return when more comes due. */
  run(ctx: Context, stopping: AbortSignal): Promise<Date | null | undefined>;
}

const topicOf = (name: string) => `chore:${name}`;
const RETRY_MS = 2000;

/** Makes a worker run the chore once the transaction commits. */
export const wakeChore = (tx: Transaction, name: string) => tx.signal(topicOf(name));

function schedule(ctx: Context, chore: Chore) {
  const queue = openQueue(ctx, 'chores');
  let cancelTimer = () => {};
  let stopped = false;
  let adding = false;
  let wokenMeanwhile = false;

  function runIn(ms: number) {
    cancelTimer();
    if (!stopped) cancelTimer = ctx.clock.after(Math.min(ms, chore.everyMs(ctx)), wake);
  }
  async function wake() {
    runIn(Number.POSITIVE_INFINITY);
    wokenMeanwhile = true;
    if (adding) return;
    adding = true;
    while (wokenMeanwhile && !stopped) {
      wokenMeanwhile = false;
      await queue.add(chore.name, {}, wakeUp(chore.name)).catch(() => runIn(RETRY_MS));
    }
    adding = false;
  }
  const stopListening = ctx.signals.on(topicOf(chore.name), wake);
  void wake();
  return {
    chore,
    runIn,
    stop() {
      stopped = true;
      cancelTimer();
      stopListening();
    },
  };
}

export function startChores(ctx: Context, chores: Chore[]): Role {
  const stopping = sharedAbortController();
  const schedules = new Map(chores.map((chore) => [chore.name, schedule(ctx, chore)]));
  const worker = consumeQueue(ctx, 'chores', chores.length, async (job) => {
    const scheduled = schedules.get(job.name);
    if (!scheduled) return;
    try {
      const nextDue = await scheduled.chore.run(ctx, stopping.signal);
      if (nextDue) scheduled.runIn(nextDue.getTime() - ctx.clock.now().getTime());
    } catch (err) {
      ctx.log.warn({ err, chore: job.name }, 'chore failed');
      scheduled.runIn(RETRY_MS);
      throw err;
    }
  });
  return {
    async stop() {
      stopping.abort();
      for (const scheduled of schedules.values()) scheduled.stop();
      await worker.close();
    },
  };
}
