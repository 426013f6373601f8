import type { Context } from './context.ts';
import { ApiError } from './errors.ts';
import { nowIn, type Transaction } from './transaction.ts';

export interface RateLimit {
  /** The bucket and whose it is, such as `list:admin`. */
  key: string;
  /** 0 turns the limit off. */
  limit: number;
  windowMs: number;
  cost?: number;
  /** Does not wait for the disk, so a database crash may refund the last moments. Never inside a transaction. */
  unflushed?: true;
}

/**
 * Spends from a rolling window that all processes share. Returns 0 when admitted, or the seconds until it would be.
 * A refusal spends nothing, and a transaction that rolls back is refunded.
 */
export async function trySpend(within: Context | Transaction, rate: RateLimit): Promise<number> {
  const { key, limit, windowMs, cost = 1 } = rate;
  if (limit === 0 || cost === 0) return 0;
  if (cost > limit) return Math.ceil(windowMs / 1000);
  const { sql } = within;
  const now = nowIn(within).getTime();

  // The window has room when the entry that `cost` more would push over the limit has expired.
  const admitted = await sql`
    insert into rate_windows as w (key, expiries) values (${key}, array_fill(${now + windowMs}::int8, array[${cost}::int]))
    on conflict (key) do update
      set expiries = array(select expiry from unnest(w.expiries) expiry where expiry > ${now}) || excluded.expiries
      where coalesce(w.expiries[cardinality(w.expiries) - ${limit - cost}], 0) <= ${now}
    ${rate.unflushed ? sql`returning set_config('synchronous_commit', 'off', true)` : sql``}`;
  if (admitted.count > 0) return 0;

  const [window] = await sql<{ freeAt: number | null }[]>`
    select expiries[cardinality(expiries) - ${limit - cost}] as free_at from rate_windows where key = ${key}`;
  return Math.max(1, Math.ceil(((window?.freeAt ?? now) - now) / 1000));
}

/** As `trySpend`, but a refusal is a 429 with `retryAfterSec` and any other fields given. */
export async function spend(
  within: Context | Transaction,
  rate: RateLimit,
  { error = 'rate_limited', ...fields }: { error?: string } & Record<string, unknown> = {},
): Promise<void> {
  const retryAfterSec = await trySpend(within, rate);
  if (retryAfterSec > 0) throw new ApiError(429, error, { ...fields, retryAfterSec });
}
