import type { Result } from './attempt.ts';

export const PROMPT = 0;
const SLOW = 1;
export const TIMING_OUT = 2;

const SLOW_MS = 500;

/** A receiver loses its standing at once, and earns it back a step at a time. */
export function nextPace(pace: number, { verdict, durationMs }: Result): number {
  if (durationMs === null) return pace;
  if (verdict.reason === 'timeout' && verdict.status === null) return TIMING_OUT;
  return Math.max(durationMs > SLOW_MS ? SLOW : PROMPT, pace - 1);
}

/**
 * Shares a worker's concurrent requests among those who wait, in turn. Receivers that time out may hold a quarter of
 * the slots, and together with slow ones three quarters, so prompt receivers always find one.
 */
export class Slots<Waiter extends { pace: number }> {
  readonly #total: number;
  readonly #waiting = [new Set<Waiter>(), new Set<Waiter>(), new Set<Waiter>()] as const;
  /** For each pace, the slots held at that pace or a slower one. */
  readonly #held: [number, number, number] = [0, 0, 0];

  constructor(total: number) {
    this.#total = total;
  }

  get inUse(): number {
    return this.#held[PROMPT];
  }

  /** Joins the back of the line, or keeps the place it has. */
  wait(waiter: Waiter): void {
    for (const [pace, line] of this.#waiting.entries()) {
      if (pace === waiter.pace) line.add(waiter);
      else line.delete(waiter);
    }
  }

  leave(waiter: Waiter): void {
    for (const line of this.#waiting) line.delete(waiter);
  }

  /** Whose turn it is, if a slot is free for them. The slow go first, since their share is capped. */
  next(): Waiter | undefined {
    const [prompt, slow, timingOut] = this.#waiting;
    if (!this.#hasRoom(PROMPT, 1)) return undefined;
    let line = prompt;
    if (this.#hasRoom(SLOW, 3 / 4)) {
      if (timingOut.size > 0 && this.#hasRoom(TIMING_OUT, 1 / 4)) line = timingOut;
      else if (slow.size > 0) line = slow;
    }
    return line.values().next().value;
  }

  /** Takes a slot and returns the function that frees it. */
  take(waiter: Waiter): () => void {
    const { pace } = waiter;
    this.leave(waiter);
    this.#count(pace, 1);
    return () => this.#count(pace, -1);
  }

  #hasRoom(pace: 0 | 1 | 2, share: number): boolean {
    return this.#held[pace] < Math.max(1, Math.floor(this.#total * share));
  }

  #count(pace: number, change: number): void {
    this.#held[PROMPT] += change;
    if (pace >= SLOW) this.#held[SLOW] += change;
    if (pace >= TIMING_OUT) this.#held[TIMING_OUT] += change;
  }
}
