import { randomUUID } from 'node:crypto';
import { type Context, service } from '../platform/context.ts';
import { consumeQueue, openQueue } from '../platform/queue.ts';

// BullMQ ignores a job whose id is still waiting, so a ring of ids bounds the queue when no worker runs.
const JOB_IDS = 256;
/** Also well within the 8,000 bytes of a NOTIFY. */
const ENDPOINTS_PER_WAKE_UP = 256;
const CHANNEL = 'postern_drain';

/** Carries "drain these endpoints" between processes. It is a hint: the sweeper repeats any that is lost. */
interface Carrier {
  send(endpoints: number[]): Promise<unknown>;
  /** Resolves to the function that stops receiving. */
  receive(take: (endpoints: unknown) => void): Promise<() => Promise<unknown>>;
}

function jobCarrier(ctx: Context): Carrier {
  const origin = randomUUID();
  let jobs = 0;
  return {
    send: (endpoints) =>
      openQueue(ctx, 'deliveries').add(
        'drain',
        { endpoints },
        { jobId: `${origin}-${jobs++ % JOB_IDS}`, removeOnFail: true },
      ),
    // A job ends once it is handed over. Leases, not job locks, keep workers apart, so a dead worker's job blocks nothing.
    async receive(take) {
      const worker = consumeQueue(ctx, 'deliveries', 4, async ({ data }) => take(data?.endpoints));
      return () => worker.close(true);
    },
  };
}

/** Without Redis, a job would be this same NOTIFY, followed by two more round trips and three writes. */
const notifyCarrier = ({ sql }: Context): Carrier => ({
  send: (endpoints) => sql.notify(CHANNEL, endpoints.join()),
  receive: async (take) => (await sql.listen(CHANNEL, (ids) => take(ids.split(',').map(Number)))).unlisten,
});

const carrierOf = service((ctx) => (ctx.settings.REDIS_URL ? jobCarrier(ctx) : notifyCarrier(ctx)));

const wakerOf = service((ctx) => {
  const waiting = new Set<number>();
  let sending = false;

  async function sendAll(): Promise<void> {
    sending = true;
    while (waiting.size > 0) {
      const endpoints = [...waiting].slice(0, ENDPOINTS_PER_WAKE_UP);
      for (const id of endpoints) waiting.delete(id);
      await carrierOf(ctx)
        .send(endpoints)
        .catch((err) => ctx.log.debug({ err }, 'a wake-up was not sent'));
    }
    sending = false;
  }

  return (ids: number[]) => {
    for (const id of ids) waiting.add(id);
    if (!sending) void sendAll();
  };
});

const localOf = service((): { wake?: (ids: number[]) => void } => ({}));

/** Hands this worker the wake-ups of other processes, and all of its own. Resolves to the function that ends this. */
export async function takeWakeUps(ctx: Context, wake: (ids: number[]) => void): Promise<() => Promise<unknown>> {
  const stop = await carrierOf(ctx).receive((ids) => Array.isArray(ids) && wake(ids.filter(Number.isSafeInteger)));
  localOf(ctx).wake = wake;
  return () => {
    localOf(ctx).wake = undefined;
    return stop();
  };
}

/** Asks a worker to drain these endpoints. A lone wake-up goes at once; those that come meanwhile travel together. */
export function wakeEndpoints(ctx: Context, ids: number[]): void {
  if (ids.length > 0) (localOf(ctx).wake ?? wakerOf(ctx))(ids);
}
