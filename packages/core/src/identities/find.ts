import type { Context } from '../platform/context.ts';
import type { Fragment, Sql } from '../platform/database.ts';
import { notFound } from '../platform/errors.ts';
import { nowIn, type Transaction } from '../platform/transaction.ts';
import type { Identity } from './tables.ts';

/** A throwaway identity is gone at its time, whether or not the worker has removed it yet. */
export const isLive = (sql: Sql, now: Date): Fragment =>
  sql`(identities.expires_at is null or identities.expires_at > ${now})`;

export async function findIdentity(
  within: Context | Transaction,
  column: 'id' | 'uuid' | 'address' | 'tokenHash',
  value: string | number,
): Promise<Identity | undefined> {
  const { sql } = within;
  const now = nowIn(within);
  const [identity] = await sql<
    Identity[]
  >`select * from identities where ${sql(column)} = ${value} and ${isLive(sql, now)}`;
  return identity;
}

export async function requireIdentity(within: Context | Transaction, address: string): Promise<Identity> {
  const identity = await findIdentity(within, 'address', address);
  if (!identity) throw notFound();
  return identity;
}
