/** Fills large tables in seconds: a few rows are made through the server, and SQL copies them under new ids and times. */
import { parseMail } from '@postern/core/mail/parse/parse-mail';
import { buildPostings } from '@postern/core/mail/search/postings';
import { mailbox } from './corpus.ts';
import type { BenchServer } from './server.ts';
import { dialSmtp } from './smtp-client.ts';

type Sql = BenchServer['sql'];

const TEMPLATES = 200;
const RUN_MAILS = 512;

/** SQL for the time of copy `n`, when `count` copies are spread evenly over the ten days that ended `daysAgo`. */
export const timeOfCopy = (count: number, daysAgo = 1) =>
  `'${new Date().toISOString()}'::timestamptz - interval '1 day' * (${daysAgo + 10} - n * 10.0::float8 / ${count})`;

/** Takes `count` numbers from a sequence, and gives the first. */
async function reserve(sql: Sql, sequence: string, count: number): Promise<number> {
  const [row] = await sql`select setval(${sequence}, nextval(${sequence}) + ${count}::int8) as last`;
  return Number(row?.last) - count;
}

/** Adds `count` rows, copied in turn from `originals`. `changes` are SQL over `n`, the copy's number, and `t`, its original. */
export async function copyRows(
  sql: Sql,
  table: string,
  count: number,
  changes: Record<string, string>,
  originals = `select * from ${table} limit 1`,
): Promise<void> {
  const columns = await sql<{ name: string }[]>`
    select attname as name from pg_attribute
    where attrelid = ${table}::regclass and attnum > 0 and not attisdropped
      and (attidentity = '' or attname = any(${Object.keys(changes)}))`;
  const added = await sql.unsafe(`
    with originals as materialized (select *, row_number() over () - 1 as slot from (${originals}) o)
    insert into ${table} (${columns.map(({ name }) => `"${name}"`)}) overriding system value
    select ${columns.map(({ name }) => changes[name] ?? `t."${name}"`)}
    from generate_series(0, ${count - 1}) n left join originals t on t.slot = n % (select count(*) from originals)`);
  if (added.count !== count) throw new Error(`Seeded ${added.count} of ${count} rows of ${table}`);
}

/** Lets SQL say `box(3)` and `box_address(3)`. */
export async function nameBoxes({ sql }: BenchServer): Promise<void> {
  const boxes = await sql`select id from identities where address ~ '^box\\d+@' order by length(address), address`;
  await sql.unsafe(`
    create or replace function box(n int) returns int8 immutable return ('{${boxes.map(({ id }) => id)}}'::int8[])[n + 1];
    create or replace function box_address(n int) returns text immutable return 'box' || n::text || '@agents.test'`);
}

export interface MailSeed {
  count: number;
  mail(serial: number, to: string): string;
  /** The mailbox that takes the originals, and no copy. */
  templateBox: number;
  /** SQL for the number of the mailbox that gets copy `n`. These mailboxes must be empty. */
  box: string;
  /** SQL that is true for the copies that form one conversation. Copy 0 must be one of them. */
  inThread?: string;
  daysAgo?: number;
}

/** Builds the runs that the worker would have merged, and leaves the rest of each mailbox pending. */
async function indexCopies(sql: Sql, firstId: number, terms: Buffer[]): Promise<void> {
  const boxes = await sql<{ owner: string; ids: string }[]>`
    select identity_id as owner, string_agg(id::text, ',' order by id) as ids from messages where id >= ${firstId} group by 1`;
  for (const { owner, ids } of boxes) {
    const mails = ids
      .split(',')
      .map((id) => ({ messageId: Number(id), terms: terms[(Number(id) - firstId) % terms.length] as Buffer }));
    const rest = mails.splice(mails.length - (mails.length % RUN_MAILS));
    let written: Promise<unknown> = Promise.resolve();
    for (let start = 0; start < mails.length; start += RUN_MAILS) {
      const run = mails.slice(start, start + RUN_MAILS);
      const buckets = buildPostings(run);
      await written;
      written = sql`
        insert into search_postings (identity_id, last_id, bucket, postings)
        select ${owner}, ${run.at(-1)?.messageId ?? 0}, * from unnest(${[...buckets.keys()]}::int2[], ${[...buckets.values()]}::bytea[])`.execute();
    }
    await written;
    await sql`
      insert into search_pending (identity_id, message_id, terms)
      select ${owner}, * from unnest(${rest.map((one) => one.messageId)}::int8[], ${rest.map((one) => one.terms)}::bytea[])`;
  }
}

/** Handled mail, each with a content row, an event and search terms of its own. */
export async function seedMail(server: BenchServer, seed: MailSeed): Promise<void> {
  const { sql } = server;
  const { count, box, inThread = 'false' } = seed;
  const to = mailbox(seed.templateBox);
  const smtp = await dialSmtp(server.smtpPort);
  const terms: Buffer[] = [];
  for (let serial = 0; serial < TEMPLATES; serial++) {
    const raw = seed.mail(serial, to);
    await smtp.send(to, raw);
    terms.push(Buffer.from((await parseMail(Buffer.from(raw, 'latin1'))).terms));
  }
  smtp.close();
  await nameBoxes(server);
  const own = `identity_id = box(${seed.templateBox})`;
  const time = timeOfCopy(count, seed.daysAgo);
  const firstId = await reserve(sql, 'message_ids', count);
  const firstContent = await reserve(sql, 'mail_contents_id_seq', count);
  const firstEvent = await reserve(sql, 'events_seq_seq', count);
  const contents = `select c.* from messages m join mail_contents c on c.id = content_id where ${own} order by m.id`;
  await copyRows(sql, 'mail_contents', count, { id: `${firstContent} + n` }, contents);
  const message = {
    id: `${firstId} + n`,
    identity_id: `box(${box})`,
    content_id: `${firstContent} + n`,
    thread_id: `${firstId} + case when ${inThread} then 0 else n end`,
    message_id: `'<' || n || '@seed.example>'`,
    received_at: time,
    date: time,
    seen: 'true',
  };
  await copyRows(sql, 'messages', count, message, `select * from messages where ${own} order by id`);
  const event = {
    seq: `${firstEvent} + n`,
    id: `'evt_' || gen_random_uuid()`,
    identity_id: `box(${box})`,
    created_at: time,
    data: `regexp_replace(replace(t.data::text, '${to}', box_address(${box})), '"messageId":"\\d+"', '"messageId":"' || ${firstId} + n || '"')::json`,
  };
  await copyRows(sql, 'events', count, event, `select * from events where ${own} order by seq`);
  // The originals' events are newer than the copies', yet before them in the log.
  await sql.unsafe(`delete from events where ${own}`);
  await indexCopies(sql, firstId, terms);
}

/** Tasks with their histories, nine in ten finished. Half are between boxes 0 and 1, the rest spread over `boxes`. */
export async function seedTasks(server: BenchServer, count: number, boxes: number): Promise<void> {
  const { sql } = server;
  const ids: string[] = [];
  for (let round = 0; round < 10; round++) {
    const draft = { to: mailbox(1), subject: 'Summarise the report', body: 'Three sentences, please.' };
    const { id } = await server.as<{ id: string }>(0, 'POST', '/v1/tasks', draft);
    if (round > 0) await server.as(1, 'POST', `/v1/tasks/${id}/state`, { state: 'completed', result: { ok: true } });
    ids.push(id);
  }
  await nameBoxes(server);
  const party = (side: number) => `case when n % 20 < 10 then ${side} else (n / 20 + ${side}) % ${boxes} end`;
  const task = {
    id: `md5('task' || n)::uuid`,
    from_id: `box(${party(0)})`,
    to_id: `box(${party(1)})`,
    from_address: `box_address(${party(0)})`,
    to_address: `box_address(${party(1)})`,
    created_at: timeOfCopy(count),
    updated_at: timeOfCopy(count),
  };
  await copyRows(sql, 'tasks', count, task, `select * from tasks where id = any('{${ids}}') order by seq`);
  await sql`
    insert into task_steps (task_id, position, message)
    select md5('task' || n)::uuid, position, message
    from generate_series(0, ${count - 1}::int) n join task_steps on task_id = (${ids}::uuid[])[n % 10 + 1]`;
}

/** Leaves the tables as autovacuum and the checkpointer would have over those days, so neither runs into the timing. */
export async function settle({ sql }: BenchServer): Promise<void> {
  await sql`vacuum analyze`;
  await sql`checkpoint`;
}
