import { randomUUID } from 'node:crypto';
import { type Context, service } from '../platform/context.ts';
import { openQueue } from '../platform/queue.ts';

/** A job on the `deliveries` queue means "drain these endpoints". It is a hint: the sweeper repeats any that is lost. */
interface DrainJob {
  endpoints: number[];
}

// BullMQ ignores a job whose id is still waiting, so a ring of ids bounds the queue when no worker runs.
const JOB_IDS = 256;
const ENDPOINTS_PER_JOB = 256;

const wakerOf = service((ctx) => {
  const queue = openQueue(ctx, 'deliveries');
  const origin = randomUUID();
  const waiting = new Set<number>();
  let jobs = 0;
  let adding = false;

  async function addJobs(): Promise<void> {
    adding = true;
    while (waiting.size > 0) {
      const job: DrainJob = { endpoints: [...waiting].slice(0, ENDPOINTS_PER_JOB) };
      for (const id of job.endpoints) waiting.delete(id);
      await queue
        .add('drain', job, { jobId: `${origin}-${jobs++ % JOB_IDS}`, removeOnFail: true })
        .catch((err) => ctx.log.debug({ err }, 'a wake-up was not queued'));
    }
    adding = false;
  }

  return (ids: number[]) => {
    for (const id of ids) waiting.add(id);
    if (!adding) void addJobs();
  };
});

const localOf = service((): { wake?: (ids: number[]) => void } => ({}));

/** Hands this process's wake-ups straight to its own worker, until the returned function is called. */
export function wakeLocally(ctx: Context, wake: (ids: number[]) => void): () => void {
  localOf(ctx).wake = wake;
  return () => {
    localOf(ctx).wake = undefined;
  };
}

/** Asks a worker to drain these endpoints. A lone wake-up goes at once; those that come meanwhile share a job. */
export function wakeEndpoints(ctx: Context, ids: number[]): void {
  if (ids.length > 0) (localOf(ctx).wake ?? wakerOf(ctx))(ids);
}
