import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type RunningCommand, runPostern, spawnPostern } from '@postern/testing/command';
import { BASE_ENV } from '@postern/testing/postern';
import { startReceiver } from '@postern/testing/receiver';
import { startRelay } from '@postern/testing/relay';
import { startDovecot } from '@postern/testing/services/dovecot';
import { freePort, LOOPBACK } from '@postern/testing/services/ports';
import { startPostgres } from '@postern/testing/services/postgres';
import { startRedis } from '@postern/testing/services/redis';
import { agentEnv } from '@postern/testing/transfers';
import connect from 'postgres';

export const BACKENDS = ['redis', 'postgres'] as const;
export type Backend = (typeof BACKENDS)[number];

/** A delivery's third attempt comes after five minutes, so here one that fails twice becomes a dead letter. */
export const MAX_ATTEMPTS = 2;

const SETTINGS = {
  ...BASE_ENV,
  WEBHOOKS_ENABLED: 'true',
  WEBHOOK_ALLOW_PRIVATE_TARGETS: 'true',
  WEBHOOK_MAX_ATTEMPTS: String(MAX_ATTEMPTS),
  LIST_RATE_PER_MIN: '0',
  SEND_RATE_LIMIT: '0',
  TASK_RATE_LIMIT: '0',
  TASK_UPDATE_RATE_LIMIT: '0',
};

/** One role as a process of the built command, started again after a kill as a supervisor would. */
export class RoleProcess {
  readonly name: string;
  readonly #spawn: () => RunningCommand;
  readonly #complain: (problem: string) => void;
  #command: RunningCommand | undefined;
  #pastOutput = '';

  constructor(name: string, spawn: () => RunningCommand, complain: (problem: string) => void) {
    this.name = name;
    this.#spawn = spawn;
    this.#complain = complain;
  }

  get log(): string {
    return this.#pastOutput + (this.#command?.output() ?? '');
  }

  async start(): Promise<void> {
    // A role refuses to start while another fault keeps the database down.
    for (let tries = 1; !this.#command; tries++) {
      const command = this.#spawn();
      try {
        await command.printed(/"msg":"started"/);
      } catch (error) {
        if (tries === 30) throw error;
        await sleep(500);
        continue;
      }
      this.#command = command;
      void command.finished.then(({ code, stdout, stderr }) => {
        this.#pastOutput += stdout + stderr;
        if (this.#command !== command) return;
        this.#command = undefined;
        this.#complain(`${this.name} ended by itself with code ${code}: ${stderr.slice(-600)}`);
      });
    }
  }

  async kill(): Promise<void> {
    const command = this.#command;
    this.#command = undefined;
    await command?.stop('SIGKILL');
  }

  signal(signal: 'SIGSTOP' | 'SIGCONT'): void {
    void this.#command?.stop(signal);
  }
}

/** Two APIs, two workers and a watcher, and everything around them. `defer` is given each thing to stop. */
export async function startCluster(
  backend: Backend,
  defer: (stop: () => unknown) => void,
  complain: (problem: string) => void,
) {
  const kept = async <Service extends { stop(): unknown }>(starting: Promise<Service>) => {
    const service = await starting;
    defer(() => service.stop());
    return service;
  };
  const receiver = await startReceiver();
  defer(() => receiver.close());
  const [postgres, redis, dovecot, relay] = await Promise.all([
    kept(startPostgres()),
    backend === 'redis' ? kept(startRedis()) : undefined,
    kept(startDovecot()),
    kept(startRelay()),
  ]);
  const [smtpPort, ...apiPorts] = await Promise.all([freePort(), freePort(), freePort()]);
  const env = {
    ...SETTINGS,
    ...dovecot.settings,
    ...relay.env,
    ...agentEnv(receiver),
    ...(redis && { REDIS_URL: redis.url }),
    DATABASE_URL: postgres.url,
    SMTP_LISTEN_PORT: String(smtpPort),
  };
  const migrated = await runPostern(['migrate'], { env });
  if (migrated.code !== 0) throw new Error(migrated.stderr);

  function role(kind: string, name: string, own: Record<string, string> = {}) {
    const process = new RoleProcess(name, () => spawnPostern([kind], { env: { ...env, ...own } }), complain);
    defer(() => process.kill());
    return process;
  }
  const apis = apiPorts.map((port, index) => role('api', `api ${index + 1}`, { PORT: String(port) }));
  const workers = [role('worker', 'worker 1'), role('worker', 'worker 2')];
  const watcher = role('watcher', 'watcher');
  const roles = [...apis, ...workers, watcher];
  await Promise.all(roles.map((process) => process.start()));

  const sql = connect(postgres.url, { max: 1, onnotice() {} });
  defer(() => sql.end({ timeout: 0 }));
  // Mail that is in the mailbox before the watcher has looked through it counts as history, which raises no event.
  for (
    let tries = 0;
    (await sql`select from imap_state where checked_at is not null and not importing`).count === 0;
    tries++
  ) {
    if (tries === 600) throw new Error(`The watcher did not read the mailbox: ${watcher.log}`);
    await sleep(100);
  }

  return {
    /** Until they are, more duplicates may come. */
    queuesAreEmpty: () =>
      sql`select from deliveries union all select from outbox limit 1`.then(
        ({ count }) => count === 0,
        () => false,
      ),
    postgres,
    redis,
    dovecot,
    relay,
    receiver,
    apis,
    workers,
    watcher,
    roles,
    smtpPort,
    apiUrls: apiPorts.map((port) => `http://${LOOPBACK}:${port}`),
    /** Emits `request` while a receiver or the relay holds a request that it has not answered yet. */
    traffic: new EventEmitter(),
  };
}

export type Cluster = Awaited<ReturnType<typeof startCluster>>;
