import { LRUCache } from 'lru-cache';
import type { Chore } from '../../platform/chores.ts';
import { HOUR, SECOND } from '../../platform/clock.ts';
import { type Context, service } from '../../platform/context.ts';
import { json, type Query } from '../../platform/database.ts';
import { type Transaction, transaction } from '../../platform/transaction.ts';
import { buildPostings } from './postings.ts';

/** A run is merged once it has this many mails, or this many bytes of terms. Scanning that much takes about a millisecond. */
const RUN_MAILS = 512;
const RUN_BYTES = 1_500_000;

interface Pending {
  identityId: number;
  messageId: number;
  terms: Uint8Array;
}

const insertPending = ({ sql }: Transaction, rows: Pending[]): Query[] => [
  sql`
    insert into search_pending (identity_id, message_id, terms)
    select unnest(${rows.map((row) => row.identityId)}::int8[]), unnest(${rows.map((row) => row.messageId)}::int8[]),
      unnest(${rows.map((row) => row.terms)}::bytea[])`,
];

/** Makes a message findable from the moment the transaction commits. */
export const indexMessage = (tx: Transaction, pending: Pending) => tx.collect(insertPending, pending);

/** Merges the mailbox's oldest pending run, if it is full. */
async function mergeRun(tx: Transaction, identityId: number): Promise<boolean> {
  const { sql } = tx;
  // Two overlapping merges of one mailbox would write runs that interleave.
  const [, taken] = await sql.batch([
    sql`select pg_advisory_xact_lock(hashtextextended('search', ${identityId}))`,
    sql<{ messageId: number; terms: Buffer }[]>`
      delete from search_pending where identity_id = ${identityId} and message_id <= (
        select message_id from (
          select message_id, count(*) over run as mails, sum(octet_length(terms)) over run as bytes
          from search_pending where identity_id = ${identityId}
          window run as (order by message_id rows unbounded preceding)) sizes
        where mails >= ${RUN_MAILS} or bytes >= ${RUN_BYTES} limit 1)
      returning message_id, terms`,
  ]);
  const last = taken.sort((a, b) => a.messageId - b.messageId).at(-1);
  if (!last) return false;
  const buckets = buildPostings(taken);
  tx.defer(sql`
    insert into search_postings (identity_id, last_id, bucket, postings)
    select ${identityId}, ${last.messageId}, * from unnest(${[...buckets.keys()]}::int2[], ${[...buckets.values()]}::bytea[])`);
  return true;
}

interface Size {
  mails: number;
  bytes: number;
}

/**
 * The newest message that this process has looked at, and how much was pending in each mailbox up to it. The sizes are
 * estimates, which a merge checks; a mailbox that is missed is caught by its next mail.
 */
const progressOf = service(() => ({ lastId: 0, sizes: new LRUCache<number, Size>({ max: 10_000, ttl: HOUR }) }));

/** The mailboxes that may have a full run. Only mail that came since the last look is read. */
async function findFull(ctx: Context): Promise<number[]> {
  const { sql } = ctx;
  const progress = progressOf(ctx);
  const { lastId, sizes } = progress;
  const [[head], active] = await sql.batch([
    sql<{ id: number | null }[]>`select max(id) as id from messages`,
    lastId === 0
      ? sql<{ id: number }[]>`select id from identities`
      : sql<{ id: number }[]>`
          select distinct identity_id as id from (select identity_id from messages where id > ${lastId} order by id offset 0) new`,
  ]);
  const unread = active.map(({ id }) => ({ id, after: sizes.has(id) ? lastId : 0 }));
  const added = await sql<(Size & { id: number })[]>`
    select id, count(*) as mails, sum(bytes) as bytes
    from json_to_recordset(${json(unread)}) as unread (id int8, after int8), lateral (
      select octet_length(terms) as bytes from search_pending
      where identity_id = unread.id and message_id > after limit ${RUN_MAILS}) run
    group by id`;
  progress.lastId = head?.id ?? 0;
  return added.flatMap(({ id, mails, bytes }) => {
    const size = sizes.get(id) ?? { mails: 0, bytes: 0 };
    size.mails += mails;
    size.bytes += bytes;
    const isFull = size.mails >= RUN_MAILS || size.bytes >= RUN_BYTES;
    if (isFull) sizes.delete(id);
    else if (!sizes.has(id)) sizes.set(id, size);
    return isFull ? id : [];
  });
}

export const mergeSearchIndex: Chore = {
  name: 'merge-search-index',
  everyMs: () => 10 * SECOND,
  async run(ctx, stopping) {
    for (const identityId of await findFull(ctx)) {
      while (await transaction(ctx, (tx) => mergeRun(tx, identityId))) if (stopping.aborted) return null;
    }
    return null;
  },
};
