import { setTimeout as delay } from 'node:timers/promises';
import type { Identity } from '@postern/core/identities/tables';
import { makeCertificate } from '@postern/testing/certificate';
import { Redis } from 'ioredis';
import { memoryMb, summarise } from '../rig/measure.ts';
import type { Report } from '../rig/report.ts';
import type { PeerOrder } from './peer.ts';
import { monotonicMs } from './sample.ts';
import { type Stack, withStack } from './stack.ts';

const ENDPOINTS = 100;
const ROUNDS = 6;
/** Requests in flight, for Postern and its peers alike. */
const AT_ONCE = 50;
const PEERS = [
  ['BullMQ with fetch', 7],
  ['BullMQ with undici', undefined],
  ['bare undici', 0.5],
] as const;
const QUEUES = [
  ['redis', 'Redis'],
  ['postgres', 'PostgreSQL queues'],
] as const;

const inTurn = (identities: Identity[], from: number, count: number) =>
  Array.from({ length: count }, (_, index) => identities[(from + index) % identities.length] as Identity);

async function fill(stack: Stack, identities: Identity[], count: number): Promise<void> {
  for (let done = 0; done < count; done += 500) {
    await stack.publish(inTurn(identities, done, Math.min(500, count - done)));
  }
}

/** Publishes events one by one. An event's time starts before its transaction does, so it includes the commit. */
async function trickle(stack: Stack, identities: Identity[], gapMs: number): Promise<void> {
  for (const identity of identities) {
    await stack.publish([identity], { sentAt: monotonicMs() });
    await delay(gapMs);
  }
}

/** Deliveries a second: over a new process's first backlog, and the median over those that it drains afterwards. */
interface Rates {
  first: number;
  later: number;
}

/** Times each backlog at the receiver. `send` makes it and lets the sender go; `settle` waits for what follows it. */
async function ratesOf(stack: Stack, count: number, rounds: number, send: () => unknown, settle = () => delay(200)) {
  const rates: number[] = [];
  while (rates.length < rounds) {
    const { report } = await stack.expect({ expect: count });
    await send();
    rates.push(count / ((await report).elapsedMs / 1000));
    await settle();
  }
  return { first: rates[0] ?? 0, later: summarise(rates.slice(1)).median } satisfies Rates;
}

async function drainRates(stack: Stack, identities: Identity[], count: number, rounds: number, atOnce = AT_ONCE) {
  let worker: ReturnType<Stack['startWorker']> | undefined;
  async function send() {
    // Frozen, the worker lets a backlog build up and keeps its compiled code.
    if (worker) process.kill(worker.pid, 'SIGSTOP');
    await fill(stack, identities, count);
    if (worker) process.kill(worker.pid, 'SIGCONT');
    worker ??= stack.startWorker({ WEBHOOK_MAX_CONCURRENT: String(atOnce) });
  }
  const rates = await ratesOf(stack, count, rounds, send, () => stack.drained().then(() => delay(200)));
  await worker?.stop();
  const [logged] = await stack.sql`select count(*) from attempts where type = 'mail.received' and outcome = 'success'`;
  if (logged?.count !== count * rounds) throw new Error(`${logged?.count} attempts for ${count * rounds} events`);
  return rates;
}

async function peerRates(stack: Stack, peer: PeerOrder['peer'], count: number, rounds: number, concurrency = AT_ONCE) {
  const { origin, redisUrl } = stack;
  const order: PeerOrder = { peer, origin, redisUrl, endpoints: ENDPOINTS, count, concurrency };
  const child = stack.run('peer.ts', order);
  const rates = await ratesOf(stack, count, rounds, () => child.send('drain'));
  child.kill();
  return rates;
}

/** Subscribes the endpoints, and runs the receiver in, so that the first sender finds it as warm as the last. */
async function prepare(stack: Stack, count: number): Promise<Identity[]> {
  const identities = await stack.subscribe(ENDPOINTS);
  await peerRates(stack, 'bare undici', count, 1, 100);
  return identities;
}

export async function backlogBench(report: Report, scale: number): Promise<void> {
  const count = Math.ceil(20_000 * scale);
  await withStack({ queue: 'redis' }, async (stack) => {
    const ours = await drainRates(stack, await prepare(stack, count), count, ROUNDS);
    for (const [peer, target] of PEERS) {
      const theirs = await peerRates(stack, peer, count, ROUNDS);
      const work = `Webhook backlog of ${count.toLocaleString('en')}, 100 endpoints, Redis, running senders`;
      report({ work, unit: '/s', postern: ours.later, peer: [peer, theirs.later], target });
      report({ work: '… just started', unit: '/s', postern: ours.first, peer: [peer, theirs.first], target });
    }
  });
  await withStack({ queue: 'postgres' }, async (stack) => {
    const { later } = await drainRates(stack, await prepare(stack, count), count, ROUNDS, 8);
    report({ work: '… running, on PostgreSQL queues and the default of 8 at once', unit: '/s', postern: later });
  });

  await withStack({ queue: 'redis', tls: await makeCertificate(), delayMs: 50 }, async (stack) => {
    const slowCount = Math.ceil(count / 2);
    const ours = await drainRates(stack, await stack.subscribe(ENDPOINTS), slowCount, 1, 100);
    const theirs = await peerRates(stack, 'BullMQ with undici', slowCount, 1, 100);
    report({
      work: '… TLS receivers that take 50 ms, 100 requests at once (2,000/s at best)',
      unit: '/s',
      postern: ours.first,
      peer: ['BullMQ with undici', theirs.first],
    });
  });
}

/** From an event's transaction to the receiver, with the worker in a process of its own. */
export async function webhookLatencyBench(report: Report, scale: number): Promise<void> {
  for (const [queue, name] of QUEUES) {
    await withStack({ queue }, async (stack) => {
      const identities = await stack.subscribe(10);
      await stack.startWorker().printed(/"started"/);
      await trickle(stack, inTurn(identities, 0, 200), 2);
      await stack.drained();
      const count = Math.ceil(200 * scale);
      const sink = await stack.expect({ expect: count });
      await trickle(stack, inTurn(identities, 0, count), 50);
      const { median } = summarise((await sink.report).latenciesMs);
      report({ work: `Event to receiver, idle, ${name}`, unit: 'ms', postern: median, target: 5 });
    });
  }

  // The others are timed once each hanging endpoint has timed out, with more work queued behind it.
  await withStack({ queue: 'redis' }, async (stack) => {
    const identities = await stack.subscribe(ENDPOINTS);
    const bad = identities.splice(0, ENDPOINTS / 5);
    const count = Math.ceil(3000 * scale);
    const sink = await stack.expect({ expect: count, hang: bad.map((_, index) => `/${index}`) });
    await fill(stack, bad, 50 * bad.length);
    stack.startWorker();
    await stack.until(
      () =>
        stack.sql`select count(distinct endpoint_id) = ${bad.length} as done from attempts where reason = 'timeout'`,
    );
    await trickle(stack, inTurn(identities, 0, count), 5);
    const { p99 } = summarise((await sink.report).latenciesMs);
    report({
      work: 'Event to receiver, p99, while a fifth of the endpoints hang',
      unit: 'ms',
      postern: p99,
      target: 100,
    });
  });
}

/** The most memory that was seen during the first and the last quarter of a huge backlog. */
export const hugeBacklogBench = (report: Report, scale: number) =>
  withStack({ queue: 'redis' }, async (stack) => {
    const count = 4 * Math.ceil(250_000 * scale);
    const redis = new Redis(stack.redisUrl);
    const redisMb = async () => Number(/used_memory:(\d+)/.exec(await redis.info('memory'))?.[1]) / 1e6;
    await fill(stack, await stack.subscribe(ENDPOINTS), count);
    const { pid } = stack.startWorker();
    // The log's ids count the attempts, the pings that verified the endpoints included.
    const sent = async () => (await stack.sql`select last_value from attempts_id_seq`)[0]?.lastValue - ENDPOINTS;
    const start = performance.now();
    const workerMb: number[] = [];
    let mostRedisMb = 0;
    for (const quarter of [1, 2, 3, 4]) {
      let most = 0;
      do {
        await delay(500);
        most = Math.max(most, memoryMb(pid));
        mostRedisMb = Math.max(mostRedisMb, await redisMb());
      } while ((await sent()) < (count * quarter) / 4);
      workerMb.push(most);
    }
    redis.disconnect();
    report({
      work: `Webhook backlog of ${count.toLocaleString('en')}`,
      unit: '/s',
      postern: count / ((performance.now() - start) / 1000),
    });
    report({ work: "… the worker's memory in the first quarter", unit: 'MB', postern: workerMb[0] ?? 0 });
    report({ work: '… and in the last', unit: 'MB', postern: workerMb[3] ?? 0 });
    report({ work: "… Redis's memory at most", unit: 'MB', postern: mostRedisMb });
  });
