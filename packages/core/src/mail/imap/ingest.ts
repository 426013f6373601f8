import { addMs, MINUTE } from '../../platform/clock.ts';
import { type Context, service } from '../../platform/context.ts';
import { sha256 } from '../../platform/ids.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { recordedVerdicts } from '../auth/recorded-results.ts';
import { commitLanes, outsideArrival } from '../ingest.ts';
import { salvageHeaders } from '../parse/parse-mail.ts';
import { parserOf } from '../parser.ts';
import { type Arrival, storeMail } from '../store.ts';
import { recordedRecipients } from './recipients.ts';
import { LeaseLostError } from './state.ts';
import type { ImapMessage, ImapState } from './tables.ts';

/** INTERNALDATE has whole seconds and comes from another machine's clock. */
const CLOCK_SKEW_MS = 2 * MINUTE;

export interface FetchedMail {
  uid: number;
  raw: Buffer;
  /** It is over the size limit, and `raw` is only its start. */
  truncated: boolean;
  internalDate: Date;
  seen: boolean;
  /** It was in the mailbox before the watcher began to follow it under these UIDs. */
  scanned: boolean;
}

type ReadMail = Omit<FetchedMail, 'raw'> & { owner: string; generation: number; fingerprint: string; arrival: Arrival };

interface Candidate {
  address: string;
  createdAt: Date;
  retiredAt: Date | null;
}

function decide(
  tx: Transaction,
  state: ImapState,
  mail: ReadMail,
  known: ImapMessage | undefined,
  identities: Candidate[],
) {
  const latestArrival = addMs(mail.internalDate, CLOCK_SKEW_MS);
  const firstSync = mail.scanned && state.importing && !known;
  const isOld = known !== undefined || firstSync || (mail.scanned && latestArrival < (state.firstSyncAt ?? tx.now));

  function mayHave({ address, createdAt, retiredAt }: Candidate): boolean {
    if (known)
      return !known.deliveredTo.includes(address) && createdAt <= known.firstReadAt && createdAt <= latestArrival;
    // A first sync brings an address its history, unless that belonged to an identity that was deleted.
    if (firstSync) return retiredAt === null || retiredAt < mail.internalDate;
    return !mail.scanned || createdAt <= latestArrival;
  }
  const recipients = identities
    .filter((identity) => mail.arrival.recipients.includes(identity.address) && mayHave(identity))
    .map((identity) => identity.address);

  const record: ImapMessage = {
    generation: state.generation,
    uid: mail.uid,
    fingerprint: mail.fingerprint,
    firstReadAt: known?.firstReadAt ?? tx.now,
    deliveredTo: [...(known?.deliveredTo ?? []), ...recipients],
    expungeable: known?.expungeable ?? (!isOld && !mail.truncated && recipients.length > 0),
  };
  const receivedAt = new Date(Math.min(mail.internalDate.getTime(), tx.now.getTime()));
  const arrival = { ...mail.arrival, recipients, imported: isOld ? { receivedAt, seen: mail.seen } : undefined };
  return { record, arrival: known && recipients.length === 0 ? undefined : arrival };
}

/** Stores the mails that are new, and records each in the same transaction, so that none is ever stored twice. */
async function commitMails(tx: Transaction, mails: ReadMail[]): Promise<undefined[]> {
  const { sql } = tx;
  const [[state], records, identities] = await sql.batch([
    sql<ImapState[]>`select * from imap_state for update`,
    sql<ImapMessage[]>`select * from imap_messages where fingerprint = any(${mails.map((mail) => mail.fingerprint)})`,
    sql<Candidate[]>`
      select address, created_at, retired_at from identities left join retired_addresses using (address)
      where address = any(${mails.flatMap((mail) => mail.arrival.recipients)})`,
  ]);
  if (!state || mails.some((mail) => mail.owner !== state.owner || mail.generation !== state.generation)) {
    throw new LeaseLostError();
  }

  const arrivals = mails.flatMap((mail) => {
    // Each record of an earlier numbering answers for one mail, so two mails with the same bytes stay two.
    const twins = records.filter((record) => record.fingerprint === mail.fingerprint);
    const known =
      twins.find((record) => record.generation === state.generation && record.uid === mail.uid) ??
      twins.find((record) => record.generation < state.generation);
    if (known) {
      records.splice(records.indexOf(known), 1);
      tx.defer(sql`delete from imap_messages where generation = ${known.generation} and uid = ${known.uid}`);
    }
    const { record, arrival } = decide(tx, state, mail, known, identities);
    tx.defer(sql`
      insert into imap_messages ${sql(record)}
      on conflict (generation, uid) do update set fingerprint = excluded.fingerprint, first_read_at = excluded.first_read_at,
        delivered_to = excluded.delivered_to, expungeable = excluded.expungeable`);
    return arrival ?? [];
  });
  if (arrivals.length > 0) await storeMail(tx, arrivals);
  return mails.map(() => undefined);
}

const lanesOf = service((ctx) => commitLanes(ctx, commitMails));

/** Resolves once the mail is committed, or found to be stored already. */
export async function ingestImapMail(
  ctx: Context,
  lease: { owner: string; generation: number },
  { raw, ...mail }: FetchedMail,
): Promise<void> {
  const parsed = await (mail.truncated ? salvageHeaders(raw, 'too_large') : parserOf(ctx).parse(raw));
  const verdicts = recordedVerdicts(parsed, ctx.settings.IMAP_AUTHSERV_ID?.toLowerCase());
  const arrival = outsideArrival(ctx, {
    raw,
    parsed,
    recipients: recordedRecipients(ctx.settings, parsed),
    ...verdicts,
  });
  await lanesOf(ctx)({ ...mail, ...lease, fingerprint: sha256(raw), arrival }, raw.length);
}
