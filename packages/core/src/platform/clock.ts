export interface Clock {
  now(): Date;
  /** Runs `task` once `ms` have passed on this clock. Returns a function that cancels it. */
  after(ms: number, task: () => void): () => void;
}

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

// Node fires a longer timer at once.
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: () => new Date(),
  after(ms, task) {
    const timer = setTimeout(task, Math.min(Math.max(ms, 0), LONGEST_TIMER_MS));
    return () => clearTimeout(timer);
  },
};

export const addMs = (time: Date, ms: number) => new Date(time.getTime() + ms);
