import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '@postern/testing/random';
import { checkDuplicates, checkFiles, checkState, countDuplicates, readState } from './check.ts';
import { type Backend, MAX_ATTEMPTS, startCluster } from './cluster.ts';
import { watchDestinations } from './destinations.ts';
import { planFaults } from './faults.ts';
import { type Destination, type Entry, Ledger, WORK_KINDS } from './ledger.ts';
import { startReaders } from './readers.ts';
import { saboteur } from './sabotage.ts';
import { createCast, createWork, subscribe } from './work.ts';

export const RESUME_WITHIN_MS = 15_000;
/** The mean pause of each kind of work between one piece and the next. */
const PACE_MS = { smtp: 500, imap: 1000, send: 1000, task: 2000, transfer: 2000 };

export interface ChaosOptions {
  backend: Backend;
  seed: number;
  /** One of each kind unless given. */
  faults?: number;
  /** How many faults strike at the same moment. */
  together?: number;
  sabotage?: boolean;
  /** How long to wait for deliveries before going on without them. */
  patienceMs?: number;
  onRound?(round: Round): void;
}

export interface Round {
  faults: string[];
  /** From the faults' end until all earlier work, and a new piece of each kind, had reached every destination. */
  resumedMs: number;
  /** What arrived last. */
  slowest: string;
}

export type ChaosResult = Awaited<ReturnType<typeof conduct>>;

/** Runs work and faults against a cluster of its own, and says which guarantees were broken. */
export async function runChaos(options: ChaosOptions): Promise<ChaosResult> {
  const stops: (() => unknown)[] = [];
  try {
    return await conduct(options, (stop) => stops.push(stop));
  } finally {
    for (const stop of stops.reverse()) await stop();
  }
}

async function conduct(options: ChaosOptions, defer: (stop: () => unknown) => void) {
  const { backend, seed, together = 1, patienceMs = 45_000 } = options;
  const ledger = new Ledger();
  const problems: string[] = [];
  const complain = (problem: unknown) => void problems.push(String(problem));
  const cluster = await startCluster(backend, defer, complain);
  const cast = await createCast(cluster, complain);
  const moods = watchDestinations(cluster, ledger, cast.recipient.inbox);
  await subscribe(cluster, cast);
  const sabotage = options.sabotage ? saboteur(cluster.postgres.url) : undefined;
  await sabotage?.beforeWork();

  const [reading, loading] = [new AbortController(), new AbortController()];
  const readers = startReaders(cluster, cast, reading.signal);
  const readersEnded = Promise.all(readers.map(({ ended }) => ended.catch(complain)));
  defer(() => {
    reading.abort();
    return readersEnded;
  });
  const work = createWork(cluster, cast, ledger);
  const givenUp = new Set<Entry>();

  /** Does one piece of each kind, and waits until it and all that was acknowledged before it has arrived. */
  async function flow(): Promise<Omit<Round, 'faults'>> {
    const started = performance.now();
    const earlier = ledger.entries.filter((entry) => entry.acknowledged && !givenUp.has(entry));
    let waiting = [...earlier, ...(await Promise.all(WORK_KINDS.map(work)))];
    let slowest = 'an acknowledgement';
    for (; waiting.length > 0 && performance.now() - started < patienceMs; await sleep(20)) {
      waiting = waiting.filter((entry) => {
        const owed = ledger.owedFor(entry, MAX_ATTEMPTS);
        if (owed) slowest = `${entry.tag} at ${owed}`;
        return owed;
      });
    }
    for (const entry of waiting) givenUp.add(entry);
    return { resumedMs: performance.now() - started, slowest };
  }

  await flow();
  const load = Promise.all(
    WORK_KINDS.map(async (kind) => {
      const random = seededRandom(seed, kind);
      for (; !loading.signal.aborted; await sleep(random.between(0, 2 * PACE_MS[kind])))
        await work(kind).catch(complain);
    }),
  );
  defer(() => {
    loading.abort();
    return load;
  });

  const plan = planFaults(seededRandom(seed, 'plan'), { count: options.faults, together, hasRedis: !!cluster.redis });
  const rounds: Round[] = [];
  for (const faults of plan) {
    const random = (name: string) => seededRandom(seed, `${rounds.length} ${name}`);
    await sleep(random('pause').between(0, 300));
    // Work that begins just ahead of the fault is still under way when it strikes.
    const caught = Promise.all(WORK_KINDS.map((kind) => work(kind).catch(complain)));
    await sleep(random('lead').between(0, 60));
    await Promise.all(faults.map((fault) => fault.strike({ ...cluster, moods, random: random(fault.name) })));
    const round = { faults: faults.map(({ name }) => name), ...(await flow()) };
    await caught;
    if (round.resumedMs > RESUME_WITHIN_MS) {
      complain(`after "${round.faults.join('" and "')}", ${round.slowest} took ${Math.round(round.resumedMs)} ms`);
    }
    rounds.push(round);
    options.onRound?.(round);
    // One that ended by itself is a problem already; the run goes on with it.
    await Promise.all(cluster.roles.map((role) => role.start()));
  }
  loading.abort();
  await load;
  await sabotage?.afterWork();

  let state = await readState(cast);
  for (const end = performance.now() + patienceMs; performance.now() < end; state = await readState(cast)) {
    if (checkState(ledger, readers, state).length === 0 && (await cluster.queuesAreEmpty())) break;
    await sleep(250);
  }
  problems.push(
    ...checkState(ledger, readers, state),
    ...checkDuplicates(ledger, plan.flat().filter((fault) => fault.mayDuplicate).length),
    ...(await checkFiles(ledger, cast)),
  );
  const destinations = Object.keys(ledger.arrivals) as Destination[];
  return {
    problems,
    rounds,
    acknowledged: WORK_KINDS.map((kind) => ({
      kind,
      count: ledger.entries.filter((entry) => entry.kind === kind && entry.acknowledged).length,
    })),
    events: state.events.length,
    deadLetters: state.deadLetters.length,
    destinations: destinations.map((name) => ({
      name,
      deliveries: ledger.arrivals[name].size,
      duplicates: countDuplicates(ledger, name),
    })),
    logs: cluster.roles.map(({ name, log }) => ({ name, log })),
  };
}
