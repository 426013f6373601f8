import { getHeapStatistics } from 'node:v8';
import { accessTopic, type Caller, callerKey } from '../identities/caller.ts';
import { type Context, service } from '../platform/context.ts';
import { ApiError } from '../platform/errors.ts';
import { authorize, refusalOf } from './authorize.ts';
import type { Call } from './operation.ts';

// Signals commit with their change and are repeated after a reconnect; this only covers a connection that died silently.
const RECHECK_MS = 60_000;

// An open request keeps about 17 KB of heap. A small heap must refuse waits while it still has room for other work.
const WAITS_IN_HEAP = Math.max(500, (getHeapStatistics().heap_size_limit - 128 * 1024 * 1024) / (32 * 1024));

const READING = { access: 'read:messages' } as const;

class OpenWaits {
  readonly watches = new Set<Watch>();
  readonly perCaller = new Map<string, number>();
  draining = false;
}

const openWaitsOf = service(() => new OpenWaits());

export const countOpenWaits = (ctx: Context) => openWaitsOf(ctx).watches.size;

/** Ends every wait and stream with a 503 that tells the client to come back, to another process. */
export function drainWaits(ctx: Context): void {
  const open = openWaitsOf(ctx);
  open.draining = true;
  for (const watch of open.watches) watch.wake();
}

export interface WatchOptions {
  topics: string[];
  /** When the wait reads another identity's things: that identity, and the check to repeat when its access changes. */
  guard?: { identityId: number; check(caller: Caller): Promise<unknown> };
}

/** A held request: it takes a slot, sleeps until a signal, and ends when its caller hangs up or loses access. */
export class Watch {
  readonly #ctx: Context;
  readonly #call: Call;
  readonly #guard: WatchOptions['guard'];
  readonly #unsubscribes: (() => void)[];
  #signalled = false;
  #accessChanged = false;
  #resume = () => {};

  constructor(ctx: Context, call: Call, { topics, guard }: WatchOptions) {
    const open = openWaitsOf(ctx);
    const key = callerKey(call.caller);
    const held = open.perCaller.get(key) ?? 0;
    const most = Math.min(ctx.settings.WAIT_MAX_PER_PROCESS, WAITS_IN_HEAP);
    if (held >= ctx.settings.WAIT_MAX_PER_CALLER || open.watches.size >= most) {
      throw new ApiError(429, 'too_many_waits', { retryAfterSec: 1 });
    }
    open.perCaller.set(key, held + 1);
    open.watches.add(this);
    this.#ctx = ctx;
    this.#call = call;
    this.#guard = guard;

    const guarded = new Set([call.caller.kind === 'identity' ? call.caller.identity.id : undefined, guard?.identityId]);
    const onAccessChange = () => {
      this.#accessChanged = true;
      this.wake();
    };
    call.signal.addEventListener('abort', this.wake);
    this.#unsubscribes = [
      ...topics.map((topic) => ctx.signals.on(topic, this.wake)),
      ...[...guarded].flatMap((id) => (id === undefined ? [] : ctx.signals.on(accessTopic(id), onAccessChange))),
    ];
  }

  readonly wake = (): void => {
    this.#signalled = true;
    this.#resume();
  };

  /** Resolves on the next signal, on one that came since the last call, or after `ms`. Throws when the wait must end. */
  async sleep(ms: number): Promise<void> {
    const open = openWaitsOf(this.#ctx);
    if (!this.#signalled && !open.draining && !this.#call.signal.aborted) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.#resume = resolve;
        timer = setTimeout(resolve, Math.min(ms, RECHECK_MS));
      });
      clearTimeout(timer);
    }
    // A token may also just expire, which nothing signals.
    const recheckAccess = this.#accessChanged || !this.#signalled || this.#mayExpire;
    this.#signalled = false;
    this.#accessChanged = false;
    if (this.#call.signal.aborted) throw new ApiError(499, 'client_closed_request');
    if (open.draining) throw new ApiError(503, 'shutting_down', { retryAfterSec: 1 });
    if (recheckAccess) {
      const caller = await this.#call.reauthenticate();
      // A child keeps its token when its parent's scopes shrink, and `read:messages` is the one scope that waits.
      if (!refusalOf(READING, this.#call.caller)) authorize(READING, caller);
      await this.#guard?.check(caller);
    }
  }

  get #mayExpire(): boolean {
    const { caller, dashboard } = this.#call;
    return dashboard ?? (caller.kind === 'identity' && caller.oauth !== undefined);
  }

  close(): void {
    const open = openWaitsOf(this.#ctx);
    if (!open.watches.delete(this)) return;
    const key = callerKey(this.#call.caller);
    const held = (open.perCaller.get(key) ?? 1) - 1;
    if (held > 0) open.perCaller.set(key, held);
    else open.perCaller.delete(key);
    this.#call.signal.removeEventListener('abort', this.wake);
    for (const unsubscribe of this.#unsubscribes) unsubscribe();
  }
}

/** The seconds that a wait may last, which also go out as a header. */
export function clampWait(ctx: Context, call: Call, requestedSec: number): number {
  const seconds = Math.min(requestedSec, ctx.settings.MCP_MAX_WAIT_SECONDS, call.maxWaitSec ?? requestedSec);
  call.headers['X-OAE-Wait-Timeout-Sec'] = String(seconds);
  return seconds;
}

/** Calls `look` now and after each signal until it finds something, or gives `undefined` when the time is up. */
export async function waitFor<Found>(
  ctx: Context,
  call: Call,
  options: WatchOptions & { timeoutSec: number },
  look: () => Promise<Found | undefined>,
): Promise<Found | undefined> {
  const watch = new Watch(ctx, call, options);
  // Monotonic, so that a jump of the wall clock neither ends nor stretches the wait.
  const deadline = performance.now() + options.timeoutSec * 1000;
  try {
    for (;;) {
      const found = await look();
      const remaining = deadline - performance.now();
      if (found !== undefined || remaining <= 0) return found;
      await watch.sleep(Math.ceil(remaining));
    }
  } finally {
    watch.close();
  }
}
