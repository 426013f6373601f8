import { type Clock, systemClock } from '@postern/core/platform/clock';

export interface TestClock extends Clock {
  /** Jumps ahead, and fires the timers that come due. */
  advance(ms: number): void;
}

/** Runs at real speed, so nothing hangs, and jumps on request. */
export function createTestClock(): TestClock {
  let offset = 0;
  const timers = new Set<() => void>();
  const now = () => Date.now() + offset;
  return {
    now: () => new Date(now()),
    after(ms, task) {
      const dueAt = now() + ms;
      let cancel = () => {};
      function rearm() {
        cancel();
        cancel = systemClock.after(dueAt - now(), () => {
          timers.delete(rearm);
          task();
        });
      }
      timers.add(rearm);
      rearm();
      return () => {
        timers.delete(rearm);
        cancel();
      };
    },
    advance(ms) {
      offset += ms;
      for (const rearm of timers) rearm();
    },
  };
}
