import { setMaxListeners } from 'node:events';
import { type Clock, systemClock } from './clock.ts';
import { openDatabase, type Sql } from './database.ts';
import { createEgress, type Egress, type EgressOptions } from './egress/egress.ts';
import { StartupError } from './errors.ts';
import { type Keys, loadKeys } from './keys.ts';
import { createLogger, type Logger } from './log.ts';
import { migrate } from './migrate.ts';
import type { Settings } from './settings.ts';
import { Signals } from './signals.ts';
import { endStalledSessions } from './stalled-sessions.ts';

/** What a process builds once and hands to everything it runs. */
export interface Context {
  settings: Settings;
  /** The built folder that holds the migrations, the parser thread and the dashboard. */
  assetsDir: string;
  sql: Sql;
  clock: Clock;
  random: () => number;
  log: Logger;
  keys: Keys;
  egress: Egress;
  signals: Signals;
  /** What `/readyz` asks, by the name it reports when the answer is no. Roles add their own. */
  readiness: Map<string, () => unknown>;
  onClose(release: () => unknown): void;
  /** Releases everything, last acquired first. Stop the roles before calling it. */
  close(): Promise<void>;
}

export interface Role {
  stop(): Promise<void>;
}

export type ContextOptions = Pick<Context, 'settings' | 'assetsDir'> &
  Partial<Pick<Context, 'clock' | 'random' | 'log'>> & {
    network?: EgressOptions;
    /** No other process runs a role on this database, so there is none to signal. */
    alone?: boolean;
  };

/** Connects, migrates and checks the root secret. */
export async function createContext(options: ContextOptions): Promise<Context> {
  const { settings, assetsDir } = options;
  if (!settings.DATABASE_URL) throw new StartupError('DATABASE_URL is required; only `postern up` runs without it.');
  await migrate(settings.DATABASE_URL, assetsDir);

  const sql = openDatabase(settings.DATABASE_URL, settings.DATABASE_POOL_SIZE);
  const releases: (() => unknown)[] = [() => sql.end({ timeout: 5 })];
  async function close() {
    for (let release = releases.pop(); release; release = releases.pop()) await release();
  }
  try {
    const signals = new Signals(options.alone);
    await signals.listen(sql);
    const clock = options.clock ?? systemClock;
    const egress = createEgress({
      dnsServers: settings.DNS_SERVERS,
      now: () => clock.now().getTime(),
      ...options.network,
    });
    const log = options.log ?? createLogger(settings.LOG_LEVEL);
    releases.push(() => egress.close(), endStalledSessions(settings.DATABASE_URL, log));
    return {
      settings,
      assetsDir,
      sql,
      clock,
      egress,
      random: options.random ?? Math.random,
      log,
      keys: await loadKeys(sql, settings),
      signals,
      readiness: new Map([['database', () => sql`select 1`]]),
      onClose: (release) => void releases.push(release),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

/** A per-process singleton, built on first use. */
export function service<Service>(build: (ctx: Context) => Service): (ctx: Context) => Service {
  const built = new WeakMap<Context, Service>();
  return (ctx) => {
    if (!built.has(ctx)) built.set(ctx, build(ctx));
    return built.get(ctx) as Service;
  };
}

/** A controller whose signal any number of waits may listen to. */
export function sharedAbortController(): AbortController {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  return controller;
}
