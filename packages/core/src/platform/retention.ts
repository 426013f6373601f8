import type { Chore } from './chores.ts';
import { addMs, DAY, HOUR } from './clock.ts';
import type { Context } from './context.ts';

/** Deletes up to `limit` rows from before `cutoff` and says how many it deleted. */
export type Purge = (ctx: Context, cutoff: Date, limit: number) => Promise<number>;

// Small batches keep locks short and let other work through.
const BATCH_ROWS = 1000;

/** Runs the purges in order, each until nothing older than `RETENTION_DAYS` is left. */
export function retentionChore(purges: Purge[]): Chore {
  return {
    name: 'retention',
    everyMs: (ctx) => ctx.settings.RETENTION_CHECK_HOURS * HOUR,
    async run(ctx, stopping) {
      const { RETENTION_DAYS } = ctx.settings;
      if (RETENTION_DAYS === 0) return null;
      const cutoff = addMs(ctx.clock.now(), -RETENTION_DAYS * DAY);
      for (const purge of purges) {
        while (!stopping.aborted && (await purge(ctx, cutoff, BATCH_ROWS)) >= BATCH_ROWS);
      }
      return null;
    },
  };
}
