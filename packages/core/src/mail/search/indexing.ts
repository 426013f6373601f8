import type { Chore } from '../../platform/chores.ts';
import { SECOND } from '../../platform/clock.ts';
import { service } from '../../platform/context.ts';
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

function insertPending({ sql }: Transaction, rows: Pending[]): Query[] {
  // One value that is cut up again: PostgreSQL reads an array of bytea several times more slowly.
  let end = 0;
  const places = rows.map(({ identityId, messageId, terms: { length } }) => {
    end += length;
    return { identityId, messageId, start: end - length + 1, length };
  });
  return [
    sql`
      insert into search_pending (identity_id, message_id, terms)
      select "identityId", "messageId", substring(${Buffer.concat(rows.map((row) => row.terms))}::bytea from start for length)
      from json_to_recordset(${json(places)}) as place ("identityId" int8, "messageId" int8, start int, length int)`,
  ];
}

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

/** The newest message that this process has looked at. A mailbox that it misses is caught by its next mail. */
const progressOf = service(() => ({ lastId: 0 }));

export const mergeSearchIndex: Chore = {
  name: 'merge-search-index',
  everyMs: () => 10 * SECOND,
  async run(ctx, stopping) {
    const { sql } = ctx;
    const progress = progressOf(ctx);
    const active =
      progress.lastId === 0
        ? sql`select id as identity_id from identities`
        : sql`select distinct identity_id from (select identity_id from messages where id > ${progress.lastId} order by id offset 0) new`;
    const [[head], full] = await sql.batch([
      sql<{ id: number | null }[]>`select max(id) as id from messages`,
      sql<{ identityId: number }[]>`
        select identity_id from (${active}) active
        where (
          select count(*) >= ${RUN_MAILS} or sum(bytes) >= ${RUN_BYTES}
          from (select octet_length(terms) as bytes from search_pending p where p.identity_id = active.identity_id limit ${RUN_MAILS}) run)`,
    ]);
    for (const { identityId } of full) {
      while (await transaction(ctx, (tx) => mergeRun(tx, identityId))) if (stopping.aborted) return null;
    }
    progress.lastId = head?.id ?? 0;
    return null;
  },
};
