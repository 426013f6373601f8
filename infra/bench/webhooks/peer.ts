// What Postern is measured against, in a process of its own that drains one backlog for each message it gets. Each
// peer signs and sends the same bodies, and keeps neither an attempt log nor an order.
import { createHmac, randomUUID } from 'node:crypto';
import { Queue, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import { Pool, request } from 'undici';
import { sampleMail } from './sample.ts';

export interface PeerOrder {
  peer: 'BullMQ with fetch' | 'BullMQ with undici' | 'bare undici';
  origin: string;
  redisUrl: string;
  endpoints: number;
  count: number;
  concurrency: number;
}

interface Job {
  path: string;
  body: string;
}

const TIMEOUT_MS = 10_000;

const { peer, origin, redisUrl, endpoints, count, concurrency }: PeerOrder = JSON.parse(process.argv[2] ?? '');
process.on('disconnect', () => process.exit());

const newBacklog = () =>
  Array.from({ length: count }, (_, index): Job => {
    const data = sampleMail(`agent-${index % endpoints}@agents.test`, index);
    const head = { id: `evt_${randomUUID()}`, type: 'mail.received', payloadVersion: 'v1', createdAt: data.receivedAt };
    return { path: `/${index % endpoints}`, body: JSON.stringify({ ...head, domain: 'agents.test', data }) };
  });

function signed({ path, body }: Job) {
  const time = Math.floor(Date.now() / 1000);
  const signature = createHmac('sha256', `secret of ${path}`).update(`${time}.${body}`).digest('hex');
  const headers = { 'content-type': 'application/json', 'x-signature': `t=${time},v1=${signature}` };
  return { method: 'POST' as const, headers, body };
}

async function withFetch(job: Job): Promise<number> {
  const response = await fetch(origin + job.path, { ...signed(job), signal: AbortSignal.timeout(TIMEOUT_MS) });
  await response.arrayBuffer();
  return response.status;
}

async function withUndici(job: Job): Promise<number> {
  const response = await request(origin + job.path, {
    ...signed(job),
    headersTimeout: TIMEOUT_MS,
    bodyTimeout: TIMEOUT_MS,
  });
  await response.body.dump();
  return response.statusCode;
}

function bareSender() {
  const pool = new Pool(origin, { connections: concurrency });
  return (jobs: Job[]) => {
    for (let lane = 0; lane < concurrency; lane++) {
      void (async () => {
        for (let job = jobs.pop(); job; job = jobs.pop())
          await (await pool.request({ path: job.path, ...signed(job) })).body.dump();
      })();
    }
  };
}

function queueSender(send: (job: Job) => Promise<number>) {
  const name = `plain-${randomUUID()}`;
  const connection = new Redis(redisUrl, { maxRetriesPerRequest: null });
  const queue = new Queue<Job>(name, { connection });
  const opts = { attempts: 11, backoff: { type: 'exponential', delay: 5000 }, removeOnComplete: true };
  new Worker<Job>(
    name,
    async ({ data }) => {
      const status = await send(data);
      if (status >= 300) throw new Error(`HTTP ${status}`);
    },
    { connection, concurrency },
  );
  return async (jobs: Job[]) => {
    await queue.pause();
    while (jobs.length > 0) await queue.addBulk(jobs.splice(0, 1000).map((data) => ({ name: 'deliver', data, opts })));
    await queue.resume();
  };
}

const drain =
  peer === 'bare undici' ? bareSender() : queueSender(peer === 'BullMQ with fetch' ? withFetch : withUndici);
process.on('message', () => drain(newBacklog()));
