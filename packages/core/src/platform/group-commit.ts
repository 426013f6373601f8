import type { Context } from './context.ts';
import { isDatabaseDown } from './database.ts';
import { type Transaction, transaction } from './transaction.ts';

interface Pending<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Batches under load and never waits when idle: a lone item commits at once, and those that come during that commit
 * share the next. `write` returns one result for each item, in order.
 */
export function groupCommit<Item, Result>(
  ctx: Context,
  maxItems: number,
  write: (tx: Transaction, items: Item[]) => Promise<Result[]>,
): (item: Item) => Promise<Result> {
  const waiting: Pending<Item, Result>[] = [];
  let running = false;

  async function commit(group: Pending<Item, Result>[]): Promise<void> {
    try {
      const items = group.map((pending) => pending.item);
      const results = await transaction(ctx, (tx) => write(tx, items));
      for (const [index, pending] of group.entries()) pending.resolve(results[index] as Result);
    } catch (error) {
      // One bad item must not fail the rest. After a lost connection the commit may have happened, so nothing is repeated.
      if (group.length > 1 && !isDatabaseDown(error)) for (const pending of group) await commit([pending]);
      else for (const pending of group) pending.reject(error);
    }
  }

  async function run(): Promise<void> {
    running = true;
    while (waiting.length > 0) await commit(waiting.splice(0, maxItems));
    running = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      if (!running) void run();
    });
}
