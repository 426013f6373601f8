import type { Context } from './context.ts';
import type { Query, Sql } from './database.ts';
import { errorCode } from './errors.ts';

/** Turns gathered items into statements. One marked `last` runs after all others. */
type Flush<Item> = ((tx: Transaction, items: Item[]) => Query[]) & { last?: true };

const DEADLOCK = '40P01';
const MAX_TRIES = 3;

export class Transaction {
  readonly ctx: Context;
  readonly sql: Sql;
  /** The one time that all of the transaction's rows carry. */
  readonly now: Date;
  readonly #deferred: Query[] = [];
  readonly #collected = new Map<Flush<never>, unknown[]>();
  readonly #topics = new Set<string>();
  readonly #afterCommit: (() => unknown)[] = [];

  constructor(ctx: Context, sql: Sql) {
    this.ctx = ctx;
    this.sql = sql;
    this.now = ctx.clock.now();
  }

  /** Sends a write whose result nobody needs in the same round trip as COMMIT. Later reads do not see it. */
  defer(query: Query): void {
    this.#deferred.push(query);
  }

  /** Gathers items for `flush`, which turns them all into the transaction's last statements. */
  collect<Item>(flush: Flush<Item>, item: Item): void {
    const items = this.#collected.get(flush);
    if (items) items.push(item);
    else this.#collected.set(flush, [item]);
  }

  /** Wakes the topic's listeners in every process on commit. A topic has no spaces and at most 64 bytes. */
  signal(topic: string): void {
    this.#topics.add(topic);
  }

  /** For hints only: a crash may skip it, and its failure is just logged. */
  afterCommit(task: () => unknown): void {
    this.#afterCommit.push(task);
  }

  async commit(): Promise<void> {
    const { sql, ctx } = this;
    const flushed = [...this.#collected]
      .sort(([a], [b]) => Number(a.last ?? 0) - Number(b.last ?? 0))
      .flatMap(([flush, items]) => flush(this, items as never[]));
    const announced = ctx.signals.announce(sql, [...this.#topics]);
    const results = await sql.batch([...this.#deferred, ...flushed, ...announced, sql`commit`]);
    // PostgreSQL answers COMMIT with ROLLBACK when an earlier statement failed.
    if (results.at(-1)?.command !== 'COMMIT') throw new Error('The transaction was rolled back');
    ctx.signals.raise(this.#topics);
    for (const task of this.#afterCommit) {
      (async () => task())().catch((err) => ctx.log.warn({ err }, 'an after-commit step failed'));
    }
  }
}

/**
 * Runs `work` in one transaction. BEGIN travels with the first statement and COMMIT with the deferred ones, so
 * neither costs a round trip. After a deadlock `work` runs again: keep effects outside the database out of it.
 */
export async function transaction<Result>(ctx: Context, work: (tx: Transaction) => Promise<Result>): Promise<Result> {
  for (let tries = 1; ; tries++) {
    const sql = await ctx.sql.reserve();
    try {
      const tx = new Transaction(ctx, sql as unknown as Sql);
      // BEGIN fails only with its connection, which fails every later statement too.
      sql`begin`.execute().catch(() => {});
      const result = await work(tx);
      await tx.commit();
      return result;
    } catch (error) {
      await sql`rollback`.catch(() => {});
      if (errorCode(error) !== DEADLOCK || tries === MAX_TRIES) throw error;
    } finally {
      sql.release();
    }
  }
}

export const nowIn = (within: Context | Transaction) => ('now' in within ? within.now : within.clock.now());
