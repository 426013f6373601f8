import { isLive } from '../identities/find.ts';
import type { Identity } from '../identities/tables.ts';
import { json } from '../platform/database.ts';
import { sha256 } from '../platform/ids.ts';
import type { Transaction } from '../platform/transaction.ts';
import { announceArrival } from './announce.ts';
import { writeContents } from './content.ts';
import { maskSecrets } from './extract/mask.ts';
import { foldCase, mailboxTopic } from './mailbox.ts';
import { recordBounce } from './outbound/outcomes.ts';
import type { ParsedMail } from './parse/parsed-mail.ts';
import { type BindingPolicy, policiesFor, quarantineReason, selectPolicies } from './policy/rules.ts';
import { indexMessage } from './search/indexing.ts';
import { type MailAuth, type Message, NOBODY } from './tables.ts';
import { assignThreads, selectThreadClues, type ThreadClue } from './threads/threading.ts';

/** A mail on its way into mailboxes, from either door or from a local sender. */
export interface Arrival {
  raw: Buffer;
  parsed: ParsedMail;
  /** Identity addresses, each once. Those that do not exist are passed over. */
  recipients: string[];
  source: Message['source'];
  /** Whether the From address is proven. */
  authenticated: boolean;
  auth?: MailAuth;
  /** Sent by an identity through this server, so it wakes the recipient's notification route. `task` implies it. */
  local?: boolean;
  task?: { id: string; state: string };
  /** The identity that keeps a copy in its `sent` folder, and the conversation that the copy continues. */
  sentBy?: { address: string; threadId?: number };
  /** No policy applies: an admin let it out of quarantine, or it is a reviewer's answer about held mail. */
  released?: boolean;
  /** Old mail from a first IMAP sync: it keeps its own time and flag, and raises no event. */
  imported?: { receivedAt: Date; seen: boolean };
}

export type NewMessage = Omit<Message, 'waitedBy'>;

export interface StoredMail {
  contentId: number;
  /** One for each mailbox reached; `identity` is null for the one copy of a mail that reached nobody. */
  copies: { identity: Identity | null; message: NewMessage }[];
}

function describe(
  tx: Transaction,
  arrival: Arrival,
  contentId: number,
): Omit<NewMessage, 'id' | 'threadId' | 'identityId' | 'folder'> {
  const { parsed, imported } = arrival;
  const receivedAt = imported?.receivedAt ?? tx.now;
  const hasOtp = parsed.otp.codes.length > 0 || parsed.otp.links.length > 0;
  return {
    contentId,
    receivedAt,
    date: parsed.date ? new Date(parsed.date) : receivedAt,
    source: arrival.source,
    seen: imported?.seen ?? false,
    hasOtp,
    automated: parsed.automated,
    authenticated: arrival.authenticated,
    attachmentCount: parsed.attachments.length,
    messageId: parsed.messageId,
    fromAddress: parsed.from?.address ?? null,
    fromText: parsed.fromText,
    toText: parsed.toText,
    subject: parsed.subject,
    snippet: parsed.snippet,
    fromFolded: foldCase(parsed.fromText),
    subjectFolded: foldCase(parsed.subject),
    otpSeries: hasOtp
      ? sha256(`${parsed.from?.address}\n${foldCase(maskSecrets(parsed.subject, parsed.otp))}`).slice(0, 16)
      : null,
    taskId: arrival.task?.id ?? null,
    taskState: arrival.task?.state ?? null,
  };
}

const insertMessages = ({ sql }: Transaction, rows: NewMessage[]) => sql`
  insert into messages (id, identity_id, content_id, thread_id, received_at, date, folder, source, seen, has_otp,
    automated, authenticated, attachment_count, message_id, from_address, from_text, to_text, subject, snippet,
    from_folded, subject_folded, otp_series, task_id, task_state)
  select * from json_to_recordset(${json(rows)}) as message (id int8, "identityId" int8, "contentId" int8,
    "threadId" int8, "receivedAt" timestamptz, date timestamptz, folder text, source text, seen bool, "hasOtp" bool,
    automated bool, authenticated bool, "attachmentCount" int, "messageId" text, "fromAddress" text, "fromText" text,
    "toText" text, subject text, snippet text, "fromFolded" text, "subjectFolded" text, "otpSeries" text,
    "taskId" uuid, "taskState" text)`;

const ownersOf = ({ sentBy, recipients }: Arrival) => (sentBy ? [sentBy.address, ...recipients] : recipients);

/** Where a mail's copies go. Mail that reaches nobody waits in quarantine for an admin. */
function placesOf(arrival: Arrival, mailboxes: Map<string, Identity>, policies: BindingPolicy[]) {
  const { sentBy, parsed, authenticated, released } = arrival;
  const sender = sentBy && mailboxes.get(sentBy.address);
  const places: [Identity | null, Message['folder']][] = sender ? [[sender, 'sent']] : [];
  for (const identity of arrival.recipients.flatMap((address) => mailboxes.get(address) ?? [])) {
    const keptOut = quarantineReason(policiesFor(policies, identity.address), parsed.from?.address, authenticated);
    places.push([identity, keptOut && !released ? 'quarantine' : 'inbox']);
  }
  if (places.length === 0) places.push([null, 'quarantine']);
  return places;
}

/**
 * The one way into a mailbox, in one round trip plus the commit however many mails there are.
 * Give a transaction's mails in one call: it locks their mailboxes in a fixed order.
 */
export async function storeMail(tx: Transaction, arrivals: Arrival[]): Promise<StoredMail[]> {
  const { sql } = tx;
  const addresses = arrivals.flatMap(ownersOf);
  // The bytes go first, so that no mailbox is locked while a large mail is written.
  const contents = await writeContents(tx, arrivals);
  const results = await sql.batch([
    contents.insert,
    sql`select * from identities where address = any(${addresses}) and ${isLive(sql, tx.now)} order by id for no key update`,
    sql`select nextval('message_ids') as id from generate_series(1, ${addresses.length + arrivals.length})`,
    selectPolicies(sql, addresses),
    ...selectThreadClues(
      tx,
      arrivals.map((arrival) => ({ parsed: arrival.parsed, owners: ownersOf(arrival) })),
    ),
  ]);
  const [inserted, identities, drawn, policies, ...clues] = results as unknown as [
    { id: number }[],
    Identity[],
    { id: number }[],
    BindingPolicy[],
    ...ThreadClue[][],
  ];
  const contentIds = contents.idsOf(inserted);
  const ids = drawn.values();
  const mailboxes = new Map(identities.map((identity) => [identity.address, identity]));

  const threaded: [NewMessage, ParsedMail][] = [];
  const stored: StoredMail[] = [];
  for (const [index, arrival] of arrivals.entries()) {
    const { parsed, imported, sentBy } = arrival;
    const contentId = contentIds[index] as number;
    const described = describe(tx, arrival, contentId);
    const copies = placesOf(arrival, mailboxes, policies).map(([identity, folder]) => {
      const id = ids.next().value?.id as number;
      const message = { id, threadId: id, identityId: identity?.id ?? NOBODY, folder, ...described };
      if (folder === 'sent') Object.assign(message, { seen: true, threadId: sentBy?.threadId ?? id });
      if (folder !== 'quarantine') threaded.push([message, parsed]);
      if (identity && folder === 'inbox') {
        indexMessage(tx, { identityId: identity.id, messageId: id, terms: parsed.terms });
        tx.signal(mailboxTopic(identity.id));
        if (!imported) announceArrival(tx, identity, message, arrival);
      }
      return { identity, message };
    });
    stored.push({ contentId, copies });
    if (parsed.bounce && !arrival.local && !imported) {
      await recordBounce(
        tx,
        parsed,
        copies.map(({ message }) => message.identityId),
      );
    }
  }
  const threadUpkeep = assignThreads(tx, clues.flat(), threaded);
  const messages = stored.flatMap(({ copies }) => copies.map((copy) => copy.message));
  for (const query of [insertMessages(tx, messages), ...threadUpkeep]) tx.defer(query);
  return stored;
}
