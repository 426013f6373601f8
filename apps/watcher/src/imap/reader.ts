import { setTimeout as delay } from 'node:timers/promises';
import { ingestImapMail } from '@postern/core/mail/imap/ingest';
import { recogniseMovedMail } from '@postern/core/mail/imap/moved';
import { updateState } from '@postern/core/mail/imap/state';
import type { ImapState } from '@postern/core/mail/imap/tables';
import { MAX_MAIL_BYTES } from '@postern/core/mail/mailbox';
import type { Context } from '@postern/core/platform/context';
import type { FetchMessageObject, ImapFlow } from 'imapflow';

const BATCH_MAILS = 200;
const MAX_BYTES_IN_FLIGHT = 32 * 1024 * 1024;
const MAX_MAILS_IN_FLIGHT = 1000;
/** What is kept of a mail over the size limit: enough for its headers. */
const TRUNCATED_BYTES = 64 * 1024;
/** How long a batch may hold up the next. Mail that parses slowly finishes in the background. */
const PATIENCE_MS = 500;

/** Reads mail by UID, and moves the stored position only past what is committed. */
export class MailboxReader {
  readonly #ctx: Context;
  readonly #client: ImapFlow;
  readonly #lease: { owner: string; generation: number };
  readonly #fail: (error: unknown) => void;
  readonly #inFlight = new Set<Promise<void>>();
  #bytesInFlight = 0;
  #saved: Promise<unknown> = Promise.resolve();
  #liveUid: number;
  #scan: { after: number; until: number; uids?: number[]; newestFirst?: boolean } | undefined;

  constructor(ctx: Context, client: ImapFlow, owner: string, state: ImapState, fail: (error: unknown) => void) {
    this.#ctx = ctx;
    this.#client = client;
    this.#lease = { owner, generation: state.generation };
    this.#fail = fail;
    this.#liveUid = state.liveUid;
    if (state.importing || state.scanUid < state.scanUntil)
      this.#scan = { after: state.scanUid, until: state.scanUntil, newestFirst: !state.importing };
  }

  async readNewMail(): Promise<void> {
    // Some servers show new mail only after a NOOP.
    await this.#client.noop();
    const uids = await this.#uidsBetween(this.#liveUid, Number.POSITIVE_INFINITY);
    while (uids.length > 0) {
      const batch = uids.splice(0, BATCH_MAILS);
      this.#liveUid = Math.max(...batch);
      await this.#read(batch, false, { liveUid: this.#liveUid, checkedAt: this.#ctx.clock.now() });
    }
  }

  /** Reads one batch of the scan, if there is one, and says whether more remain. */
  async scanSome(): Promise<boolean> {
    const scan = this.#scan;
    if (!scan) return false;
    scan.uids ??= await this.#uidsBetween(scan.after, scan.until);
    if (scan.newestFirst && scan.uids.length > BATCH_MAILS) {
      // After a renumbering, unread mail lies at the end, and must not wait for all that was read before.
      scan.newestFirst = false;
      await this.#read(scan.uids.slice(-BATCH_MAILS), true, {});
      return true;
    }
    // New mail is parsed behind whatever the scan has fetched, so the scan keeps close to the commits.
    while (this.#inFlight.size > BATCH_MAILS) await Promise.race(this.#inFlight);
    const batch = scan.uids.splice(0, BATCH_MAILS);
    const more = scan.uids.length > 0;
    if (!more) this.#scan = undefined;
    await this.#read(batch, true, more ? { scanUid: Math.max(...batch) } : { scanUid: scan.until, importing: false });
    return more;
  }

  async restartScan(): Promise<void> {
    await this.#saved;
    await updateState(this.#ctx, this.#lease.owner, { rescanRequested: false, scanUid: 0, scanUntil: this.#liveUid });
    this.#scan = { after: 0, until: this.#liveUid };
  }

  /** Resolves once nothing that this reader started is still running. */
  settled = () => Promise.allSettled([...this.#inFlight, this.#saved]);

  async #search(uidSet: string): Promise<number[]> {
    const uids = await this.#client.search({ uid: uidSet }, { uid: true });
    if (!Array.isArray(uids)) throw new Error('The IMAP server refused a search');
    return uids;
  }

  async #uidsBetween(after: number, until: number): Promise<number[]> {
    if (after >= until) return [];
    const range = `${after + 1}:${Number.isFinite(until) ? until : '*'}`;
    const uids = await this.#search(range);
    // `n:*` names the last mail even when its UID is below n (RFC 9051 §6.4.9).
    return uids.filter((uid) => uid > after && uid <= until).sort((a, b) => a - b);
  }

  async #read(uids: number[], scanned: boolean, progress: Partial<ImapState>): Promise<void> {
    const commits: Promise<void>[] = [];
    const query = { uid: true, flags: true, internalDate: true, size: true };
    const listed = uids.length > 0 ? await this.#client.fetchAll(uids, query, { uid: true }) : [];
    // A server may slip in news of other mails' flags, which carries no size.
    const wanted = listed.filter((mail) => mail.size !== undefined && !(scanned && mail.flags?.has('\\Deleted')));

    for (const group of inGroups(wanted)) {
      while (this.#bytesInFlight > MAX_BYTES_IN_FLIGHT || this.#inFlight.size > MAX_MAILS_IN_FLIGHT) {
        await Promise.race(this.#inFlight);
      }
      const truncated = group.some(isOversized);
      const source = truncated ? { maxLength: TRUNCATED_BYTES } : true;
      const fetched = await this.#client.fetchAll(
        group.map((mail) => mail.uid),
        { uid: true, source },
        { uid: true },
      );
      const sources = new Map(fetched.flatMap((mail) => (mail.source ? [[mail.uid, mail.source]] : [])));
      await recogniseMovedMail(this.#ctx, this.#lease.generation, sources, (uids) => this.#search(uids.join()));
      for (const mail of group) {
        const raw = sources.get(mail.uid);
        if (raw) commits.push(this.#commit(mail, raw, { truncated, scanned }));
        else if ((await this.#uidsBetween(mail.uid - 1, mail.uid)).length > 0) {
          throw new Error(`The IMAP server did not hand over mail ${mail.uid}`);
        }
      }
    }
    // imapflow answers a fetch on a connection that has just closed with an empty list.
    if (!this.#client.usable) throw new Error('The IMAP connection closed');

    const committed = Promise.all(commits);
    this.#saved = Promise.all([this.#saved, committed]).then(() => updateState(this.#ctx, this.#lease.owner, progress));
    this.#saved.catch(this.#fail);
    await Promise.race([committed, delay(PATIENCE_MS, undefined, { ref: false })]);
  }

  #commit(mail: FetchMessageObject, raw: Buffer, kind: { truncated: boolean; scanned: boolean }): Promise<void> {
    const internalDate = mail.internalDate instanceof Date ? mail.internalDate : this.#ctx.clock.now();
    const fetched = { ...kind, uid: mail.uid, raw, internalDate, seen: mail.flags?.has('\\Seen') ?? false };
    this.#bytesInFlight += raw.length;
    const commit = ingestImapMail(this.#ctx, this.#lease, fetched).finally(() => {
      this.#bytesInFlight -= raw.length;
      this.#inFlight.delete(commit);
    });
    commit.catch(this.#fail);
    this.#inFlight.add(commit);
    return commit;
  }
}

const isOversized = (mail: FetchMessageObject) => (mail.size ?? 0) > MAX_MAIL_BYTES;

/** Runs of mails small enough to hold in memory together; an oversized mail stands alone. */
function* inGroups(mails: FetchMessageObject[]): Generator<FetchMessageObject[]> {
  let group: FetchMessageObject[] = [];
  let bytes = 0;
  for (const mail of mails) {
    bytes += mail.size ?? 0;
    if (group.length > 0 && bytes > MAX_MAIL_BYTES / 4) {
      yield group;
      group = [];
      bytes = mail.size ?? 0;
    }
    group.push(mail);
  }
  if (group.length > 0) yield group;
}
