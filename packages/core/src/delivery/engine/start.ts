import { addMs } from '../../platform/clock.ts';
import type { Context, Role } from '../../platform/context.ts';
import { consumeQueue } from '../../platform/queue.ts';
import { wakeLocally } from '../wake.ts';
import { findDue } from './claim.ts';
import { Dispatcher } from './dispatcher.ts';

const SWEEP_MS = 1000;

/** Wakes retries and probes on time, and finds whatever a crash or a lost job left. It needs only PostgreSQL. */
function startSweeper(ctx: Context, dispatcher: Dispatcher): Role {
  const { clock } = ctx;
  let stopped = false;
  let cancelTimer = () => {};

  async function sweep(): Promise<void> {
    const now = clock.now();
    let next = addMs(now, SWEEP_MS);
    try {
      const found = await findDue(ctx, next);
      dispatcher.wake(found.filter(({ dueAt }) => dueAt <= now).map(({ id }) => id));
      for (const { dueAt } of found) if (dueAt > now && dueAt < next) next = dueAt;
    } catch (err) {
      ctx.log.warn({ err }, 'sweeping deliveries failed');
    }
    if (stopped) return;
    const wait = Math.min(next.getTime() - clock.now().getTime(), SWEEP_MS);
    // Retries that fall due close together share a sweep.
    cancelTimer = clock.after(Math.max(wait, SWEEP_MS / 20), () => {
      sweeping = sweep();
    });
  }

  let sweeping = sweep();
  return {
    async stop() {
      stopped = true;
      cancelTimer();
      await sweeping;
    },
  };
}

/** Runs the delivery engine in this process. */
export function startDelivery(ctx: Context): Role {
  const dispatcher = new Dispatcher(ctx);
  const sweeper = startSweeper(ctx, dispatcher);
  const stopWakingLocally = wakeLocally(ctx, (ids) => dispatcher.wake(ids));
  // A job ends once it is handed over. Leases, not job locks, keep workers apart, so a dead worker's job blocks nothing.
  const worker = consumeQueue(ctx, 'deliveries', 4, async ({ data }) => {
    if (Array.isArray(data?.endpoints)) dispatcher.wake(data.endpoints.filter(Number.isSafeInteger));
  });
  return {
    async stop() {
      stopWakingLocally();
      await Promise.all([dispatcher.stop(), sweeper.stop(), worker.close(true)]);
    },
  };
}
