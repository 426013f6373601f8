import type { Context } from './context.ts';
import { isDatabaseDown } from './database.ts';
import { type Transaction, transaction } from './transaction.ts';

interface Pending<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** Past this many items a commit's fixed cost no longer matters. */
const LARGE_GROUP = 8;
const GATHER_MS = 4;

/**
 * Batches under load and never waits when idle: a lone item commits at once, and those that come during that commit
 * share the next. Callers that were just answered tend to come back, so for a moment after a shared commit the next
 * waits for them. `write` returns one result for each item, in order.
 */
export function groupCommit<Item, Result>(
  ctx: Context,
  maxItems: number,
  write: (tx: Transaction, items: Item[]) => Promise<Result[]>,
): (item: Item) => Promise<Result> {
  const waiting: Pending<Item, Result>[] = [];
  let running = false;
  let expected = 0;
  let gatherUntil = 0;
  let onGathered: (() => void) | undefined;

  async function commit(group: Pending<Item, Result>[]): Promise<void> {
    try {
      const items = group.map((pending) => pending.item);
      const results = await transaction(ctx, (tx) => write(tx, items));
      // Counted before anyone is answered, or a caller that comes straight back would be waited for twice.
      expected = Math.min(group.length + waiting.length, LARGE_GROUP, maxItems);
      gatherUntil = performance.now() + GATHER_MS;
      for (const [index, pending] of group.entries()) pending.resolve(results[index] as Result);
    } catch (error) {
      // One bad item must not fail the rest. After a lost connection the commit may have happened, so nothing is repeated.
      if (group.length > 1 && !isDatabaseDown(error)) for (const pending of group) await commit([pending]);
      else for (const pending of group) pending.reject(error);
    }
  }

  async function gather(ms: number): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      onGathered = resolve;
      timer = setTimeout(resolve, ms);
    });
    clearTimeout(timer);
  }

  async function run(): Promise<void> {
    running = true;
    while (waiting.length > 0) {
      const left = gatherUntil - performance.now();
      if (waiting.length < expected && left >= 1) await gather(left);
      await commit(waiting.splice(0, maxItems));
    }
    running = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      if (!running) void run();
      else if (waiting.length >= expected) onGathered?.();
    });
}
