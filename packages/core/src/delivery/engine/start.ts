import { addMs } from '../../platform/clock.ts';
import type { Context, Role } from '../../platform/context.ts';
import { takeWakeUps } from '../wake.ts';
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
export async function startDelivery(ctx: Context): Promise<Role> {
  const dispatcher = new Dispatcher(ctx);
  const stopWakeUps = await takeWakeUps(ctx, (ids) => dispatcher.wake(ids));
  const sweeper = startSweeper(ctx, dispatcher);
  return { stop: async () => void (await Promise.all([stopWakeUps(), dispatcher.stop(), sweeper.stop()])) };
}
