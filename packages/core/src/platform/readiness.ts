import { setTimeout as delay } from 'node:timers/promises';
import type { Context } from './context.ts';

const CHECK_TIMEOUT_MS = 2000;

/** The names of the readiness checks that fail, answer falsely or take too long. */
async function missingParts(ctx: Context): Promise<string[]> {
  const timeout = delay(CHECK_TIMEOUT_MS, false, { ref: false });
  const missing = await Promise.all(
    [...ctx.readiness].map(async ([name, check]) => {
      const ready = await Promise.race([(async () => check())().catch(() => false), timeout]);
      return ready ? [] : [name];
    }),
  );
  return missing.flat();
}

/** The status and body of `/readyz`. */
export async function readinessAnswer(ctx: Context): Promise<[status: number, body: object]> {
  const missing = await missingParts(ctx);
  return missing.length === 0 ? [200, { ok: true }] : [503, { ok: false, error: 'not_ready', missing }];
}
