import {
  type BackendFactory,
  createPostgresBackend,
  type JobsOptions,
  type Processor,
  Queue,
  type QueueOptions,
  type RedisQueueBackend,
  Worker,
} from 'bullmq';
import { Redis } from 'ioredis';
import pg from 'pg';
import { type Context, service } from './context.ts';

export const QUEUE_NAMES = ['deliveries', 'chores'] as const;
export type QueueName = (typeof QUEUE_NAMES)[number];

interface Backend {
  connection: QueueOptions['connection'];
  factory?: BackendFactory<RedisQueueBackend, QueueOptions['connection']>;
}

/** A worker that is closed while it starts never hands its LISTEN connection back, and `pool.end` would wait for it. */
function closerOf(pool: pg.Pool): () => Promise<unknown> {
  const clients = new Set<pg.PoolClient>();
  const disconnect = (client: pg.PoolClient) => (client as unknown as pg.Client).end().catch(() => {});
  pool.on('connect', (client) => void (pool.ending ? disconnect(client) : clients.add(client)));
  pool.on('remove', (client) => clients.delete(client));
  return () => {
    void pool.end();
    return Promise.all([...clients].map(disconnect));
  };
}

const backendOf = service((ctx): Backend => {
  const { REDIS_URL, DATABASE_URL } = ctx.settings;
  const report = (err: Error) => ctx.log.debug({ err }, 'queue connection failed');
  if (REDIS_URL) {
    const redis = new Redis(REDIS_URL, {
      maxRetriesPerRequest: null,
      retryStrategy: (tries) => Math.min(tries * 100, 1000),
    }).on('error', report);
    ctx.readiness.set('redis', () => redis.status === 'ready');
    ctx.onClose(() => redis.disconnect());
    return { connection: redis };
  }
  const pool = new pg.Pool({
    connectionString: DATABASE_URL,
    application_name: 'postern queue',
    // A job is only a wake-up that the sweeps repeat, so it need not wait for the disk.
    options: '-c search_path=bullmq -c synchronous_commit=off -c idle_in_transaction_session_timeout=10000',
    max: QUEUE_NAMES.length + 3,
    keepAlive: true,
    connectionTimeoutMillis: 5000,
  }).on('error', report);
  ctx.onClose(closerOf(pool));
  // Both backends serve the same Queue and Worker API; only BullMQ's type parameters tell them apart.
  return { connection: pool, factory: createPostgresBackend } as unknown as Backend;
});

const queuesOf = service(() => new Map<QueueName, Queue>());

export function openQueue(ctx: Context, name: QueueName): Queue {
  const open = queuesOf(ctx).get(name);
  if (open) return open;
  const { connection, factory } = backendOf(ctx);
  const options = { connection, defaultJobOptions: { removeOnComplete: true, removeOnFail: 100 } };
  const queue = factory ? new Queue(name, options, factory) : new Queue(name, options);
  queue.on('error', (err) => ctx.log.debug({ err, queue: name }, 'queue failed'));
  queuesOf(ctx).set(name, queue);
  ctx.onClose(() => queue.close());
  return queue;
}

/** At most one such job waits and one runs; a wake-up during a run is kept for afterwards. */
export const wakeUp = (id: string): JobsOptions => ({ deduplication: { id, keepLastIfActive: true } });

export function consumeQueue(ctx: Context, name: QueueName, concurrency: number, processor: Processor): Worker {
  const { connection, factory } = backendOf(ctx);
  const options = {
    connection,
    concurrency,
    // Wake-ups are deduplicated against a dead worker's job until that job is found stalled.
    lockDuration: 4000,
    stalledInterval: 2000,
    maxStalledCount: 1_000_000,
    runRetryDelay: 1000,
  };
  const worker = factory ? new Worker(name, processor, options, factory) : new Worker(name, processor, options);
  return worker.on('error', (err) => ctx.log.debug({ err, queue: name }, 'queue worker failed'));
}
