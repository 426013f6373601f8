import { randomInt } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import type { Context } from '../../platform/context.ts';
import { type Claimed, claim, LEASE_MS, startPosition } from './claim.ts';
import { commitReports } from './commit.ts';
import { Drain } from './drain.ts';
import { PROMPT, Slots, TIMING_OUT } from './slots.ts';

const COMMIT_GAP_MS = 40;
const LONGEST_CLAIM_GAP_MS = 40;
const FIRST_BATCH = 16;
const LARGEST_BATCH = 256;
/** Deliveries that all drains together read in one go. It keeps memory flat whatever the backlog. */
const READ_AHEAD = 3200;
const SHUTDOWN_GRACE_MS = 3000;

/** Drains endpoints. All of a worker's drains share its claims, its request slots and its commits. */
export class Dispatcher {
  readonly #ctx: Context;
  readonly #slots: Slots<Drain>;
  readonly #mostDrains: number;
  readonly #drains = new Map<number, Drain>();
  readonly #wanted = new Set<number>();
  readonly #hungry = new Set<Drain>();
  readonly #heartbeat: NodeJS.Timeout;
  #claiming: Promise<void> | undefined;
  #committing: Promise<void> | undefined;
  #commitAsked = false;
  #lastCommitAt = 0;
  #nextClaimAt = 0;
  #stopping = false;

  constructor(ctx: Context) {
    this.#ctx = ctx;
    this.#slots = new Slots(ctx.settings.WEBHOOK_MAX_CONCURRENT);
    this.#mostDrains = Math.max(256, 2 * ctx.settings.WEBHOOK_MAX_CONCURRENT);
    this.#heartbeat = setInterval(() => this.#askCommit(), LEASE_MS / 4);
  }

  /** Drains those of the endpoints that have something due and that no other worker holds. */
  wake(ids: Iterable<number>): void {
    for (const id of ids) this.#wanted.add(id);
    this.#askClaim();
  }

  /** Lets requests in flight end for a moment, records them, and hands every lease back. */
  async stop(): Promise<void> {
    this.#stopping = true;
    await this.#claiming;
    for (const drain of this.#drains.values()) drain.end();
    const deadline = performance.now() + SHUTDOWN_GRACE_MS;
    while (this.#slots.inUse > 0 && performance.now() < deadline) await delay(10);
    clearInterval(this.#heartbeat);
    await this.#committing;
    await this.#commit(true);
  }

  /** Looks at a drain that something happened to, and starts whatever can now go ahead. */
  readonly #attend = (drain: Drain): void => {
    if (this.#drains.get(drain.endpoint.id) === drain) {
      if (drain.canSend) this.#slots.wait(drain);
      if (drain.hasNews) this.#askCommit();
      if (drain.wantsRows) {
        this.#hungry.add(drain);
        this.#askClaim();
      }
    }
    this.#fillSlots();
  };

  #fillSlots(): void {
    for (let drain = this.#slots.next(); drain; drain = this.#slots.next()) {
      if (!drain.canSend) this.#slots.leave(drain);
      else if (drain.isConfirmed) void this.#send(drain);
      else {
        this.#askCommit();
        return;
      }
    }
  }

  async #send(drain: Drain): Promise<void> {
    const free = this.#slots.take(drain);
    const sending = drain.sendNext();
    if (drain.canSend) this.#slots.wait(drain);
    try {
      await sending;
    } catch (err) {
      this.#ctx.log.error({ err, webhookId: drain.endpoint.publicId }, 'a delivery could not be attempted');
      drain.pause();
    }
    free();
    this.#attend(drain);
  }

  #askClaim(): void {
    this.#claiming ??= (async () => {
      try {
        do {
          const wait = this.#hungry.size > 0 ? 0 : this.#nextClaimAt - performance.now();
          // Yields even with no wait, so that `#claiming` is set before the loop can end.
          await (wait >= 1 ? delay(wait) : undefined);
        } while (!this.#stopping && (await this.#claim()));
      } finally {
        this.#claiming = undefined;
      }
    })();
  }

  /** Sorts wake-ups into drains that should read again, and endpoints to lease while there is room. */
  #admit(): { wanted: number[]; slowestPace: number } {
    let slowDrains = 0;
    for (const [id, drain] of this.#drains) {
      if (drain.pace !== PROMPT) slowDrains++;
      if (!this.#wanted.delete(id)) continue;
      drain.hasMore = true;
      if (drain.wantsRows) this.#hungry.add(drain);
    }
    // Slow drains last long, so they take no room from prompt ones; past their own limit the sweeper brings them back.
    const room = this.#mostDrains - (this.#drains.size - slowDrains);
    const wanted: number[] = [];
    for (const id of this.#wanted) {
      if (wanted.length >= room) break;
      wanted.push(id);
      this.#wanted.delete(id);
    }
    return { wanted, slowestPace: slowDrains < this.#mostDrains ? TIMING_OUT : PROMPT };
  }

  /** Says whether there was anything to ask for. */
  async #claim(): Promise<boolean> {
    const { wanted, slowestPace } = this.#admit();
    const reading = [...this.#hungry].filter((drain) => drain.wantsRows);
    this.#hungry.clear();
    if (wanted.length + reading.length === 0) return false;

    const token = randomInt(2 ** 47);
    const share = Math.max(FIRST_BATCH, Math.min(LARGEST_BATCH, Math.floor(READ_AHEAD / this.#drains.size)));
    for (const drain of reading) {
      drain.busy++;
      drain.hasMore = false;
      drain.position.limit = Math.min(drain.position.limit * 2, share);
    }
    const start = (id: number) => startPosition(id, token, FIRST_BATCH);
    const positions = [...wanted.map(start), ...reading.map((drain) => drain.position)];
    const askedAt = performance.now();
    const { leased, rows } = await claim(this.#ctx, { wanted, token, slowestPace, positions }).catch((err) => {
      this.#ctx.log.warn({ err }, 'claiming deliveries failed');
      return { leased: [], rows: [] };
    });

    // A millisecond for each lease: past a thousand wake-ups a second, the gaps grow and more of them share a claim.
    this.#nextClaimAt = askedAt + Math.min(leased.length, LONGEST_CLAIM_GAP_MS);
    for (const drain of reading) drain.busy--;
    const started = leased.map((endpoint) => new Drain(this.#ctx, endpoint, start(endpoint.id), askedAt, this.#attend));
    for (const drain of started) this.#drains.set(drain.endpoint.id, drain);
    const batches = new Map([...started, ...reading].map((drain) => [drain.endpoint.id, [] as Claimed[]]));
    for (const row of rows) batches.get(row.endpointId)?.push(row);
    for (const drain of [...started, ...reading]) {
      drain.receive(batches.get(drain.endpoint.id) ?? []);
      this.#attend(drain);
    }
    return true;
  }

  /** Commits at once when idle. Under load, results gather while the last commit's gap runs out. */
  #askCommit(): void {
    this.#commitAsked = true;
    this.#committing ??= (async () => {
      while (this.#commitAsked) {
        const wait = this.#lastCommitAt + COMMIT_GAP_MS - performance.now();
        await (wait > 0 ? delay(wait) : undefined);
        this.#commitAsked = false;
        await this.#commit(false);
      }
      this.#committing = undefined;
    })();
  }

  async #commit(giveUp: boolean): Promise<void> {
    const askedAt = performance.now();
    const reported = [...this.#drains.values()].flatMap((drain) => {
      const report = drain.report(askedAt, giveUp);
      return report ? [{ drain, report }] : [];
    });
    if (reported.length === 0) return;
    this.#lastCommitAt = askedAt;
    const reports = reported.map(({ report }) => report);
    // After a failure nothing is known, so these drains are dropped: their leases run out and their rows are sent again.
    const standings = await commitReports(this.#ctx, reports).catch((err) => {
      this.#ctx.log.warn({ err }, 'recording deliveries failed');
      return undefined;
    });

    for (const { drain, report } of reported) {
      const { id } = drain.endpoint;
      if (drain.confirm(report, standings?.get(id), askedAt)) continue;
      drain.close();
      this.#drains.delete(id);
      // Another worker may have been woken for it, and found it leased. Among many slow ones it queues for the sweeper.
      if (standings && (drain.pace === PROMPT || this.#drains.size < this.#mostDrains / 2)) this.#wanted.add(id);
    }
    for (const { drain } of reported) this.#attend(drain);
    this.#askClaim();
  }
}
