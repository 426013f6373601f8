import { json, type Query } from '../../platform/database.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { foldCase } from '../mailbox.ts';
import type { ParsedMail } from '../parse/parsed-mail.ts';
import type { Message } from '../tables.ts';
import { isReplySubject, withoutReplyPrefix } from './subject.ts';

type Placed = Pick<Message, 'id' | 'identityId' | 'threadId' | 'folder'>;

/** A name under which a mailbox already knows a conversation. */
export interface ThreadClue {
  identityId: number;
  name: string;
  threadId: number | null;
}

/** How far back in each folder a reply that names no earlier mail is matched by its subject. */
const SUBJECT_LOOKBACK = 200;

/** RFC 5322 3.6.4. A bounce belongs with the mail it returns. */
const ancestorsOf = ({ references, inReplyTo, bounce }: ParsedMail) =>
  [...new Set([...references, inReplyTo, bounce?.originalMessageId])].filter((id) => typeof id === 'string');

/** For a reply whose client dropped the headers. */
function subjectClue(mail: ParsedMail) {
  if (!mail.from || !isReplySubject(mail.subject) || ancestorsOf(mail).length > 0) return undefined;
  const subject = foldCase(withoutReplyPrefix(mail.subject));
  return subject ? { subject, sender: mail.from.address, name: `${mail.from.address} ${subject}` } : undefined;
}

/** Statements that give `ThreadClue`s. They must follow the mailboxes' lock, and can share its round trip. */
export function selectThreadClues({ sql }: Transaction, mails: { parsed: ParsedMail; owners: string[] }[]): Query[] {
  const own: object[] = [];
  const ancestors: object[] = [];
  const subjects: object[] = [];
  for (const { parsed, owners } of mails) {
    const names = ancestorsOf(parsed);
    const bySubject = subjectClue(parsed);
    for (const address of owners) {
      if (parsed.messageId) own.push({ address, name: parsed.messageId });
      for (const name of names) ancestors.push({ address, name });
      if (bySubject) subjects.push({ address, ...bySubject });
    }
  }
  const asked = (rows: object[]) => sql`
    json_to_recordset(${json(rows)}) as asked (address text, name text, subject text, sender text)
    cross join lateral (select id from identities where address = asked.address offset 0) i`;
  const queries: Query[] = [
    sql`
      select i.id as identity_id, asked.name, found.thread_id from ${asked([...own, ...ancestors])}
      cross join lateral (
        select (select thread_id from messages where id = r.referrer and identity_id = i.id)
        from mail_references r where r.key = hashtextextended(asked.name, i.id) offset 0) found`,
  ];
  if (ancestors.length > 0) {
    queries.push(sql`
      select i.id as identity_id, asked.name, (
        select min(m.thread_id) filter (where m.folder <> 'quarantine') from messages m
        where hashtextextended(m.message_id, 0) = hashtextextended(asked.name, 0) and m.identity_id + 0 = i.id) as thread_id
      from ${asked(ancestors)}`);
  }
  if (subjects.length > 0) {
    queries.push(sql`
      select i.id as identity_id, asked.name, (
        select m.thread_id from unnest(array['inbox', 'sent']) as folders (name) cross join lateral (
          select * from messages where identity_id = i.id and folder = folders.name
          order by id desc limit ${SUBJECT_LOOKBACK}) m
        where (m.subject_folded = asked.subject or right(m.subject_folded, length(asked.subject) + 2) = ': ' || asked.subject)
          and (m.from_address = asked.sender
            or m.folder = 'sent' and asked.sender = any(regexp_split_to_array(m.to_text, '[\\s,<>]+')))
        order by m.id desc limit 1) as thread_id
      from ${asked(subjects)}`);
  }
  return queries;
}

/** Makes Message-IDs lead to a message's conversation. */
export const insertReferences = (
  { sql }: Transaction,
  rows: { identityId: number; name: string; referrer: number }[],
): Query => sql`
  insert into mail_references (key, referrer)
  select hashtextextended(name, "identityId"), max(referrer)
  from json_to_recordset(${json(rows)}) as reference ("identityId" int8, name text, referrer int8)
  where exists (select from messages where id = reference.referrer offset 0)
  group by 1
  on conflict (key) do update set referrer = excluded.referrer`;

/** Sets `threadId` on new messages, taken in order of arrival. Returns the statements that must follow their insert. */
export function assignThreads(tx: Transaction, clues: ThreadClue[], mails: [Placed, ParsedMail][]): Query[] {
  const known = new Map<string, number>();
  const mergedInto = new Map<number, number>();
  const merges: Query[] = [];
  const references: Parameters<typeof insertReferences>[1] = [];
  const current = (threadId: number): number => {
    const next = mergedInto.get(threadId);
    return next === undefined ? threadId : current(next);
  };
  for (const { identityId, name, threadId } of clues) if (threadId) known.set(`${identityId} ${name}`, threadId);
  // Mail in this batch can be found by its Message-ID, but two that merely share one are not a conversation.
  const arrived = new Map<string, number>();

  for (const [message, parsed] of mails) {
    const { identityId, id } = message;
    const key = (name: string | null | undefined) => `${identityId} ${name}`;
    const ancestors = ancestorsOf(parsed);
    const found = [
      known.get(key(parsed.messageId)),
      known.get(key(subjectClue(parsed)?.name)),
      ...ancestors.flatMap((name) => [known.get(key(name)), arrived.get(key(name))]),
    ];
    if (message.threadId !== id) found.push(message.threadId);
    const threads = new Set(found.filter((threadId) => threadId !== undefined).map(current));
    const threadId = Math.min(id, ...threads);
    message.threadId = threadId;
    threads.delete(threadId);
    // The missing link between two conversations has come.
    for (const other of threads) {
      mergedInto.set(other, threadId);
      merges.push(tx.sql`
        update messages set thread_id = ${threadId}
        where identity_id = ${identityId} and thread_id = ${other} and (id = ${other} or thread_id <> id)`);
    }

    // The first ancestor is always renewed, so a conversation holds together after its oldest mail is deleted.
    const names = ancestors.filter((name, position) => position === 0 || !known.has(key(name)));
    if (parsed.messageId && message.folder === 'sent') names.push(parsed.messageId);
    for (const name of names) {
      known.set(key(name), threadId);
      references.push({ identityId, name, referrer: id });
    }
    if (parsed.messageId) arrived.set(key(parsed.messageId), threadId);
  }
  return references.length > 0 ? [...merges, insertReferences(tx, references)] : merges;
}
