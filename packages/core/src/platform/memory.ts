import { MINUTE } from './clock.ts';
import { type Context, service } from './context.ts';

/** Ordinary mail and requests are smaller, and never wait. */
export const UNCOUNTED_BYTES = 256 * 1024;
const BUDGET_BYTES = 32 * 1024 * 1024;
const LONGEST_HOLD_MS = 10 * MINUTE;

/** Each has a budget of its own, so that slow clients of one hold up none of the others. */
type Use = 'smtp' | 'requests' | 'forwards' | 'downloads' | 'reads';

export interface MemoryHold {
  /** Resolves once there is room for this many more bytes, or the hold is released. Await each call before the next. */
  grow(bytes: number): Promise<void>;
  release(): void;
}

interface Budget {
  used: number;
  /** One hold at a time may go past the budget. Otherwise half-read bodies could wait for each other for ever. */
  overdrawnBy?: MemoryHold;
  /** Those that have had to wait, in that order, each with what wakes it if it is waiting now. */
  holds: Map<MemoryHold, (() => void) | undefined>;
}

const budgetsOf = service(() => new Map<Use, Budget>());

/**
 * Bounds the large mails and bodies that a process has in memory at once, by making the rest wait.
 * `onOverdue` must get rid of a client that keeps its share for too long.
 */
export function holdMemory(ctx: Context, use: Use, onOverdue: () => void = () => {}): MemoryHold {
  const budget: Budget = budgetsOf(ctx).get(use) ?? { used: 0, holds: new Map() };
  budgetsOf(ctx).set(use, budget);
  let size = 0;
  let counted = 0;
  let released = false;
  let cancelTimer: (() => void) | undefined;

  function hasRoom(): boolean {
    if (budget.used - counted + size <= BUDGET_BYTES) return true;
    budget.overdrawnBy ??= hold;
    return budget.overdrawnBy === hold;
  }

  const hold: MemoryHold = {
    async grow(bytes) {
      size += bytes;
      if (size <= UNCOUNTED_BYTES) return;
      while (!released && !hasRoom()) await new Promise<void>((resolve) => budget.holds.set(hold, resolve));
      if (released) return;
      if (budget.holds.has(hold)) budget.holds.set(hold, undefined);
      budget.used += size - counted;
      counted = size;
      cancelTimer ??= ctx.clock.after(LONGEST_HOLD_MS, onOverdue);
    },
    release() {
      released = true;
      if (size <= UNCOUNTED_BYTES) return;
      cancelTimer?.();
      budget.used -= counted;
      counted = 0;
      for (const wake of budget.holds.values()) wake?.();
      budget.holds.delete(hold);
      // Of those that wait, the turn goes to the one that first had to, or newcomers could keep passing it.
      if (budget.overdrawnBy === hold) budget.overdrawnBy = [...budget.holds].find(([, wake]) => wake)?.[0];
    },
  };
  return hold;
}
