import type { Sql } from '../../platform/database.ts';
import { invalidRequest } from '../../platform/errors.ts';
import { bucketOf, idsWithAll } from './postings.ts';
import { packTerm, unpackTerms } from './term-set.ts';
import { termsOf } from './terms.ts';

const MAX_TERMS = 64;
const MAX_RUNS_PER_READ = 256;
const MAX_IDS_PER_READ = 2048;

export interface Search {
  identityId: number;
  q?: string;
  /** An address or `@domain`. At least one of this and `q` is given. */
  from?: string;
  /** Only ids between these, exclusive. */
  after: number;
  before: number;
  newestFirst: boolean;
}

// Runs are read a few at first, since a common word fills the page from the first one.
async function* mergedMatches(sql: Sql, search: Search, terms: Set<number>): AsyncGenerator<number[]> {
  const { identityId, newestFirst } = search;
  const needles = [...terms].map(packTerm);
  const buckets = [...terms].map(bucketOf);
  let [above, below] = [search.after, Number.MAX_SAFE_INTEGER];
  for (let limit = 1; ; limit = Math.min(limit * 8, MAX_RUNS_PER_READ)) {
    const runs = await sql<{ lastId: number; postings: Buffer }[]>`
      select run.last_id, found.postings
      from search_postings run, lateral (
        select string_agg(p.postings, ''::bytea) as postings, count(*)
        from unnest(${buckets}::int2[], ${needles}::bytea[]) term (bucket, needle), lateral (
          select postings from search_postings
          where identity_id = ${identityId} and bucket = term.bucket and last_id = run.last_id offset 0) p
        where position(term.needle in p.postings) > 0) found
      where run.identity_id = ${identityId} and run.bucket = ${buckets[0] ?? 0} and run.last_id > ${above} and run.last_id < ${below}
        and position(${needles[0] ?? null}::bytea in run.postings) > 0 and found.count = ${terms.size}
      order by run.last_id ${newestFirst ? sql`desc` : sql`asc`} limit ${limit}`;
    yield runs.flatMap((run) => idsWithAll(run.postings, terms));
    const last = runs[limit - 1];
    if (!last) return;
    if (newestFirst) below = last.lastId;
    else above = last.lastId;
  }
}

/** The ids of the mails with every term, a batch at a time and in order. Some may have been deleted since. */
async function* matches(sql: Sql, search: Search, terms: Set<number>): AsyncGenerator<number[]> {
  // Pending mail is read first: a merge in between then shows it twice, never not at all.
  const pending = await sql<{ messageId: number }[]>`
    select message_id from search_pending
    where identity_id = ${search.identityId} and message_id > ${search.after} and message_id < ${search.before}
      ${[...terms].reduce((all, term) => sql`${all} and position(${packTerm(term)}::bytea in terms) > 0`, sql``)}`;
  const recent = pending.map((row) => row.messageId);
  if (search.newestFirst) yield recent;
  yield* mergedMatches(sql, search, terms);
  if (!search.newestFirst) yield recent;
}

/** Up to `limit` rows for the mails that hold every word of the query. `load` gives the rows of some ids, in order. */
export async function searchMail<Row>(
  sql: Sql,
  search: Search,
  limit: number,
  load: (ids: number[], limit: number) => Promise<Row[]>,
): Promise<Row[]> {
  const terms = unpackTerms(termsOf(search.q ?? ''));
  if (search.q !== undefined && terms.size === 0) throw invalidRequest('q', 'must hold a letter or digit');
  if (terms.size > MAX_TERMS) throw invalidRequest('q', `must not have more than ${MAX_TERMS} words`);

  if (search.from) for (const term of unpackTerms(termsOf('', [search.from]))) terms.add(term);
  const rows: Row[] = [];
  let { after, before } = search;
  for await (const batch of matches(sql, search, terms)) {
    const ids = batch.filter((id) => id > after && id < before).sort((a, b) => (search.newestFirst ? b - a : a - b));
    if (search.newestFirst) before = ids.at(-1) ?? before;
    else after = ids.at(-1) ?? after;
    for (let take = limit; ids.length > 0; take = Math.min(take * 4, MAX_IDS_PER_READ)) {
      rows.push(...(await load(ids.splice(0, take), limit - rows.length)));
      if (rows.length === limit) return rows;
    }
  }
  return rows;
}
