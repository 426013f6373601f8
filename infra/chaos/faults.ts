import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { LEASE_MS } from '@postern/core/delivery/engine/claim';
import type { Random } from '@postern/testing/random';
import { Redis } from 'ioredis';
import type { Cluster, RoleProcess } from './cluster.ts';
import type { Moods } from './destinations.ts';

interface Scene extends Cluster {
  moods: Moods;
  random: Random;
}

export interface Fault {
  name: string;
  /** Faults that strike together have different targets. */
  target: 'api' | 'worker' | 'watcher' | 'redis' | 'postgres' | 'imap' | 'receivers';
  /** Whether it can come between a request and the record of its answer, which is the only cause of duplicates. */
  mayDuplicate?: true;
  /** Resolves at the fault's end: when whatever it stopped is running again. */
  strike(scene: Scene): Promise<void>;
}

/** Waits for the worst moment, when a receiver has a request and its sender does not know yet. */
const inFlight = ({ traffic }: Scene) =>
  once(traffic, 'request', { signal: AbortSignal.timeout(2000) }).catch(() => {});

const awhile = ({ random }: Scene) => sleep(random.between(0, 500));

async function killAndRestart(scene: Scene, roles: RoleProcess[]): Promise<void> {
  const role = scene.random.pick(roles);
  await role.kill();
  await awhile(scene);
  await role.start();
}

const FAULTS: Fault[] = [
  { name: 'SIGKILL an API', target: 'api', strike: (scene) => killAndRestart(scene, scene.apis) },
  {
    name: 'SIGKILL a worker',
    target: 'worker',
    mayDuplicate: true,
    strike: (scene) => inFlight(scene).then(() => killAndRestart(scene, scene.workers)),
  },
  { name: 'SIGKILL the watcher', target: 'watcher', strike: (scene) => killAndRestart(scene, [scene.watcher]) },
  {
    name: 'Freeze a worker past its lease',
    target: 'worker',
    mayDuplicate: true,
    async strike(scene) {
      const worker = scene.random.pick(scene.workers);
      await inFlight(scene);
      worker.signal('SIGSTOP');
      await sleep(LEASE_MS + 1500);
      worker.signal('SIGCONT');
    },
  },
  {
    name: 'Flush Redis',
    target: 'redis',
    async strike({ redis }) {
      const connection = new Redis(redis?.url as string);
      await connection.flushall().finally(() => connection.disconnect());
    },
  },
  {
    name: 'SIGKILL Redis',
    target: 'redis',
    async strike(scene) {
      await scene.redis?.kill();
      await awhile(scene);
      await scene.redis?.restart();
    },
  },
  {
    name: 'Crash PostgreSQL',
    target: 'postgres',
    mayDuplicate: true,
    async strike(scene) {
      await scene.postgres.crash();
      await awhile(scene);
      await scene.postgres.restart();
    },
  },
  { name: 'Drop IMAP connections', target: 'imap', strike: async ({ dovecot }) => dovecot.dropConnections() },
  { name: 'Change UIDVALIDITY', target: 'imap', strike: ({ dovecot }) => dovecot.changeUidValidity() },
  {
    name: 'Receivers flap',
    target: 'receivers',
    async strike({ moods, random }) {
      const receivers = Object.keys(moods) as (keyof Moods)[];
      for (let flaps = random.between(2, 6); flaps > 0; flaps--) {
        for (const receiver of receivers) moods[receiver] = random.pick([200, 503, 503, 'reset', 400] as const);
        await sleep(300);
      }
      for (const receiver of receivers) moods[receiver] = 200;
    },
  },
];

/** Deals `count` faults from shuffled decks, so that each kind comes equally often, in rounds of up to `together`. */
export function planFaults(
  random: Random,
  options: { count?: number; together: number; hasRedis: boolean },
): Fault[][] {
  const deck = FAULTS.filter(({ target }) => options.hasRedis || target !== 'redis');
  const { count = deck.length, together } = options;
  const dealt = Array.from({ length: Math.ceil(count / deck.length) }, () => random.shuffled(deck));
  const rounds: Fault[][] = [];
  for (const fault of dealt.flat().slice(0, count)) {
    const round = rounds.find((open) => open.length < together && open.every(({ target }) => target !== fault.target));
    if (round) round.push(fault);
    else rounds.push([fault]);
  }
  return rounds;
}
