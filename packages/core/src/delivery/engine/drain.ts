import { addMs, SECOND } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { trySpend } from '../../platform/rate-limit.ts';
import { cancelQueued, expireHeld } from '../cancel.ts';
import { endpointTopic, isHeld, isStopped } from '../endpoint.ts';
import { replayRate, webhookRate } from '../rates.ts';
import type { Endpoint } from '../tables.ts';
import { attempter, type Result } from './attempt.ts';
import { type Claimed, claimProbe, LEASE_MS, type Position } from './claim.ts';
import type { Report, Standing } from './commit.ts';
import { nextPace } from './slots.ts';

/** After this long a drain gives its lease up, so that other endpoints and other workers get a turn. */
const TIME_SLICE_MS = 2000;
/** A send needs word from the database at most this old. That bounds the duplicates that a crash can cause. */
const CONFIRMATION_MS = 100;
const EXPIRY_CHECK_SEC = 300;

const isNewEvent = (delivery: Claimed) => delivery.dueAt.getTime() === 0;

/** One leased endpoint: the deliveries read ahead, the requests in flight and the results not yet committed. */
export class Drain {
  readonly endpoint: Endpoint;
  readonly position: Position;
  pace: number;
  /** The queue may hold rows past `position`. */
  hasMore = false;
  /** Reads and clean-ups under way. The lease is kept until they end. */
  busy = 0;

  readonly #ctx: Context;
  readonly #attempt: ReturnType<typeof attempter>;
  readonly #onChange: (drain: Drain) => void;
  readonly #stopListening: () => void;
  #queue: Claimed[] = [];
  #results: Result[] = [];
  #inFlight = 0;
  #ending = false;
  #hadOthers = false;
  #failures: number;
  #pausedUntil: Date | undefined;
  #sliceEndsAt = Number.POSITIVE_INFINITY;
  // Times on the monotonic clock, which runs on while a process is frozen.
  #renewedAt: number;
  #confirmedAt = performance.now();

  constructor(ctx: Context, endpoint: Endpoint, position: Position, askedAt: number, onChange: (drain: Drain) => void) {
    this.#ctx = ctx;
    this.endpoint = endpoint;
    this.position = position;
    this.pace = endpoint.pace;
    this.#failures = endpoint.consecutiveFailures;
    this.#renewedAt = askedAt;
    this.#attempt = attempter(ctx, endpoint);
    this.#onChange = onChange;
    this.#stopListening = ctx.signals.on(endpointTopic(endpoint.id), () => {
      this.end();
      onChange(this);
    });
    if (isHeld(endpoint) && endpoint.probesStopped) {
      this.pause(EXPIRY_CHECK_SEC);
      this.#meanwhile(() => expireHeld(ctx, endpoint.id));
    } else if (isHeld(endpoint)) this.#meanwhile(async () => this.#push(await claimProbe(ctx, endpoint)));
    else if (isStopped(endpoint)) this.#meanwhile(() => cancelQueued(ctx, endpoint.id));
  }

  get canSend(): boolean {
    return this.#queue.length > 0 && this.#inFlight < this.endpoint.maxInFlight;
  }

  get isConfirmed(): boolean {
    const now = performance.now();
    return now - this.#confirmedAt < CONFIRMATION_MS && now - this.#renewedAt < LEASE_MS;
  }

  /** Reads ahead while half a batch is left, so that sending never waits for the database. */
  get wantsRows(): boolean {
    if (!this.hasMore || this.busy > 0 || this.#ending || this.endpoint.state === 'disabled') return false;
    return this.#queue.length <= this.position.limit / 2 && this.endpoint.state !== 'deleted';
  }

  get isFinished(): boolean {
    return this.#queue.length === 0 && this.#inFlight === 0 && this.busy === 0 && !this.wantsRows;
  }

  get hasNews(): boolean {
    return this.#results.length > 0 || this.isFinished;
  }

  /** Takes a batch that was read from `position`, in the order of the database's index. */
  receive(rows: Claimed[]): void {
    const { position } = this;
    for (const row of rows) {
      if (isNewEvent(row)) position.fresh = row.id;
      else Object.assign(position, { due: row.dueAt, dueId: row.id });
    }
    if (rows.length >= position.limit) this.hasMore = true;
    this.#push(rows);
  }

  /** Starts no more requests. What was read ahead stays in the database for the next drain. */
  end(): void {
    this.#ending = true;
    this.#queue = [];
  }

  /** Ends the drain and leaves the endpoint alone for a while. */
  pause(seconds = 5): void {
    this.#pausedUntil = addMs(this.#ctx.clock.now(), seconds * SECOND);
    this.end();
  }

  close(): void {
    this.end();
    this.#stopListening();
  }

  /** Makes the next attempt. Rejects only when the database or the code failed, never for the receiver. */
  async sendNext(): Promise<void> {
    const delivery = this.#queue.shift();
    if (!delivery) return;
    const { settings } = this.#ctx;
    this.#inFlight++;
    this.#sliceEndsAt = Math.min(this.#sliceEndsAt, performance.now() + TIME_SLICE_MS);
    try {
      if (settings.WEBHOOK_RATE_DELIVER_PER_MIN > 0 && !(await this.#withinRate(delivery))) return;
      const result = await this.#attempt(delivery);
      this.#results.push(result);
      this.pace = nextPace(this.pace, result);
      const { outcome } = result.verdict;
      this.#failures = outcome === 'success' ? 0 : this.#failures + 1;
      // The commit decides whether the breaker trips; until then nothing more may go out.
      const mayTrip = outcome === 'refused' || this.#failures >= (settings.WEBHOOK_DISABLE_THRESHOLD || Infinity);
      if (mayTrip) this.end();
      else if (performance.now() > this.#sliceEndsAt) this.#endSlice(delivery);
    } finally {
      this.#inFlight--;
    }
  }

  /** Hands over the results so far. Undefined when there is nothing to tell or ask the database. */
  report(now: number, giveUp: boolean): Report | undefined {
    if (!giveUp && !this.hasNews && now - this.#confirmedAt < CONFIRMATION_MS / 2) return undefined;
    const lease = giveUp || this.isFinished ? 'release' : now - this.#renewedAt > LEASE_MS / 8 ? 'renew' : 'keep';
    if (lease === 'release') this.end();
    const { endpoint, pace } = this;
    return { endpoint, pace, lease, results: this.#results.splice(0), pausedUntil: this.#pausedUntil };
  }

  /** Takes the database's answer to a report that was sent at `askedAt`. Says whether the lease is still held. */
  confirm(report: Report, standing: Standing | undefined, askedAt: number): boolean {
    if (standing?.leaseToken !== this.endpoint.leaseToken) return false;
    const { id, version } = this.endpoint;
    if (report.lease === 'renew') this.#renewedAt = askedAt;
    this.#confirmedAt = performance.now();
    if (standing.version !== version) this.end();
    if (report.results.length > 0 && standing.state === 'disabled') {
      this.end();
      if (isStopped(standing)) this.#meanwhile(() => cancelQueued(this.#ctx, id));
      else if (isHeld(this.endpoint)) this.#meanwhile(() => expireHeld(this.#ctx, id));
    }
    return report.lease !== 'release';
  }

  /** Retries and replays go first. When they use up the slice, new events get one too, or they would never get a turn. */
  #endSlice(last: Claimed): void {
    const owed = isNewEvent(last) ? [] : this.#queue.filter(isNewEvent);
    this.end();
    this.#queue = owed;
    this.#sliceEndsAt = performance.now() + TIME_SLICE_MS;
  }

  #push(rows: Claimed[]): void {
    if (!this.#ending) this.#queue.push(...rows);
  }

  /** Sends only what is no replay. With none of that, it looks again in a second, so that new events wait no longer. */
  #passOverReplays(): void {
    const others = this.#queue.filter(({ replay }) => !replay);
    this.#hadOthers ||= others.length > 0;
    if (this.#hadOthers) this.end();
    else this.pause(1);
    this.#queue = others;
  }

  async #withinRate(delivery: Claimed): Promise<boolean> {
    const ctx = this.#ctx;
    if (delivery.replay && (await trySpend(ctx, replayRate(ctx.settings, this.endpoint.publicId))) > 0) {
      this.#passOverReplays();
      return false;
    }
    const waitSec = await trySpend(ctx, webhookRate(ctx.settings, 'deliver', this.endpoint.publicId));
    if (waitSec > 0) this.pause(waitSec);
    return waitSec === 0;
  }

  #meanwhile(work: () => Promise<void>): void {
    this.busy++;
    void work()
      .catch((err) => this.#ctx.log.warn({ err, webhookId: this.endpoint.publicId }, 'tending a delivery queue failed'))
      .then(() => {
        this.busy--;
        this.#onChange(this);
      });
  }
}
