import { readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import type { Identity } from '@postern/core/identities/tables';
import { Redis } from 'ioredis';
import type { PeerOrder } from './peer.ts';
import { monotonicMs } from './sample.ts';
import type { Stack } from './stack.ts';

/** Rows of a table. `scale` multiplies the number of events. */
type Scenario = (stack: Stack, scale: number) => Promise<Record<string, Record<string, number>>>;

const ENDPOINTS = 100;
const PEERS: PeerOrder['peer'][] = ['BullMQ with fetch', 'BullMQ with undici', 'bare undici'];

const round = (value: number) => Number(value.toFixed(2));
const inTurn = (identities: Identity[], from: number, count: number) =>
  Array.from({ length: count }, (_, index) => identities[(from + index) % identities.length] as Identity);

function percentiles(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share: number) => round(sorted[Math.ceil(sorted.length * share) - 1] ?? Number.NaN);
  return { 'median ms': at(0.5), 'p99 ms': at(0.99), 'max ms': at(1) };
}

async function fill(stack: Stack, identities: Identity[], count: number): Promise<void> {
  for (let done = 0; done < count; done += 500)
    await stack.publish(inTurn(identities, done, Math.min(500, count - done)));
}

/** Publishes events one by one. An event's time starts before its transaction does, so it includes the commit. */
async function trickle(stack: Stack, identities: Identity[], gapMs: number): Promise<void> {
  for (const identity of identities) {
    await stack.publish([identity], { sentAt: monotonicMs() });
    await delay(gapMs);
  }
}

/** A backlog of 20,000 over 100 endpoints, timed at the receiver. Every sender starts as a fresh process. */
export const backlog: Scenario = async (stack, scale) => {
  const count = Math.ceil(20_000 * scale);
  async function rate(send: () => unknown): Promise<number> {
    const { report } = await stack.expect({ expect: count });
    send();
    return count / ((await report).elapsedMs / 1000);
  }

  await fill(stack, await stack.subscribe(ENDPOINTS), count);
  const postern = await rate(stack.startWorker);
  await stack.drained();
  const [logged] = await stack.sql`select count(*) from attempts where type = 'mail.received' and outcome = 'success'`;
  if (logged?.count !== count) throw new Error(`${logged?.count} attempts were logged for ${count} events`);

  const rows: Awaited<ReturnType<Scenario>> = { Postern: { 'a second': Math.round(postern) } };
  for (const peer of PEERS) {
    const order: PeerOrder = { peer, origin: stack.origin, redisUrl: stack.redisUrl, endpoints: ENDPOINTS, count };
    const theirs = await rate(() => stack.run('peer.ts', order));
    rows[peer] = { 'a second': Math.round(theirs), 'Postern is × this': round(postern / theirs) };
  }
  return rows;
};

/** From an event's transaction to the receiver, with the worker idle in between. */
export const idle: Scenario = async (stack, scale) => {
  const identities = await stack.subscribe(10);
  await stack.startWorker().printed(/"started"/);
  await trickle(stack, inTurn(identities, 0, 200), 2);
  await stack.drained();
  const count = Math.ceil(500 * scale);
  const { report } = await stack.expect({ expect: count });
  await trickle(stack, inTurn(identities, 0, count), 50);
  return { Postern: percentiles((await report).latenciesMs) };
};

/** A fifth of the endpoints hang and have work queued; the others are timed once each of those has timed out. */
export const hanging: Scenario = async (stack, scale) => {
  const identities = await stack.subscribe(ENDPOINTS);
  const bad = identities.splice(0, ENDPOINTS / 5);
  const count = Math.ceil(3000 * scale);
  const { report } = await stack.expect({ expect: count, hang: bad.map((_, index) => `/${index}`) });
  await fill(stack, bad, 50 * bad.length);
  stack.startWorker();
  await stack.until(
    () => stack.sql`select count(distinct endpoint_id) = ${bad.length} as done from attempts where reason = 'timeout'`,
  );
  await trickle(stack, inTurn(identities, 0, count), 5);
  return { 'Healthy endpoints': percentiles((await report).latenciesMs) };
};

/** Memory while a backlog of 1,000,000 drains: the most that was seen during each quarter of it. */
export const memory: Scenario = async (stack, scale) => {
  const count = 4 * Math.ceil(250_000 * scale);
  const redis = new Redis(stack.redisUrl);
  const megabytes = (text: string, field: RegExp, unit: number) => round((Number(field.exec(text)?.[1]) * unit) / 1e6);
  const redisMb = async () => megabytes(await redis.info('memory'), /used_memory:(\d+)/, 1);
  const rows: Awaited<ReturnType<Scenario>> = {};
  try {
    const identities = await stack.subscribe(ENDPOINTS);
    rows.Empty = { 'Redis MB': await redisMb() };
    await fill(stack, identities, count);
    rows.Queued = { 'Redis MB': await redisMb() };
    const { pid } = stack.startWorker();
    // The log's ids count the attempts, the pings that verified the endpoints included.
    const sent = async () => (await stack.sql`select last_value from attempts_id_seq`)[0]?.lastValue - ENDPOINTS;
    for (const quarter of [1, 2, 3, 4]) {
      const row = { 'Redis MB': 0, 'worker MB': 0 };
      do {
        await delay(100);
        const workerMb = megabytes(readFileSync(`/proc/${pid}/status`, 'utf8'), /VmRSS:\s*(\d+)/, 1024);
        row['worker MB'] = Math.max(row['worker MB'], workerMb);
        row['Redis MB'] = Math.max(row['Redis MB'], await redisMb());
      } while ((await sent()) < (count * quarter) / 4);
      rows[`Quarter ${quarter}`] = row;
    }
    return rows;
  } finally {
    redis.disconnect();
  }
};
