import { startApi } from '@postern/api/start';
import { type Context, type ContextOptions, createContext, type Role } from '@postern/core/platform/context';
import { listeningUrl, parseSettings } from '@postern/core/platform/settings';
import { startWatcher } from '@postern/watcher/start';
import { startWorker } from '@postern/worker/start';
import { createTransport, type SendMailOptions } from 'nodemailer';
import { type HttpClient, httpClient } from './client.ts';
import { createTestClock, type TestClock } from './clock.ts';
import { DIST } from './dist.ts';
import { freePort, LOOPBACK } from './services/ports.ts';
import { createDatabase } from './services/postgres.ts';

export const ADMIN_KEY = 'test-admin-key-0123456789abcdef';
export const DOMAIN = 'agents.test';

/** The least that any role needs, besides DATABASE_URL. */
export const BASE_ENV = {
  DOMAIN,
  API_KEYS: ADMIN_KEY,
  TASK_SIGNING_SECRET: 'test-root-secret-0123456789abcdef0123456789',
};

const ROLES = { api: startApi, worker: startWorker, watcher: startWatcher };

export interface PosternOptions extends Pick<ContextOptions, 'network' | 'random' | 'log'> {
  /** Settings over the defaults. With `DATABASE_URL`, no database is created. */
  env?: Record<string, string>;
  roles?: (keyof typeof ROLES)[];
  clock?: TestClock;
}

export type TestIdentity = HttpClient & { address: string; token: string };

export interface TestPostern {
  url: string;
  smtpPort: number;
  ctx: Context;
  clock: TestClock;
  admin: HttpClient;
  /** A client with this token, or with none. */
  as(token?: string): HttpClient;
  createIdentity(body?: object): Promise<TestIdentity>;
  /** Sends through the SMTP door and resolves on its 250. Use `raw` with `envelope` for exact bytes. */
  deliver(mail: SendMailOptions): Promise<void>;
  /** Another server on the same database and clock, sharing nothing else. It stops with this one. */
  another(options?: PosternOptions): Promise<TestPostern>;
  stop(): Promise<void>;
}

/** Boots the real roles in this process, on loopback ports and a database of their own. */
export async function startPostern(options: PosternOptions = {}): Promise<TestPostern> {
  const { roles = ['api', 'worker', 'watcher'], clock = createTestClock(), env: given, ...dependencies } = options;
  const database = given?.DATABASE_URL ? undefined : await createDatabase();
  const env = {
    ...BASE_ENV,
    LOG_LEVEL: process.env.LOG_LEVEL ?? 'error',
    ...(database && { DATABASE_URL: database.url }),
    ...given,
  };
  const settings = parseSettings({ PORT: '0', SMTP_LISTEN_PORT: String(await freePort()), ...env });
  const ctx = await createContext({ settings, assetsDir: DIST, clock, ...dependencies });
  const running: Role[] = [];
  for (const role of roles) running.push(await ROLES[role](ctx));

  const url = listeningUrl(settings);
  const admin = httpClient(url, ADMIN_KEY);
  const smtp = createTransport({
    host: LOOPBACK,
    port: settings.SMTP_LISTEN_PORT,
    ignoreTLS: true,
    pool: true,
    maxMessages: 1e6,
    maxRequeues: 0,
  });
  const others: TestPostern[] = [];
  return {
    url,
    smtpPort: settings.SMTP_LISTEN_PORT,
    ctx,
    clock,
    admin,
    as: (token) => httpClient(url, token),
    async createIdentity(body = {}) {
      const created = await admin.post('/v1/identities', body);
      if (created.status !== 201) throw new Error(`No identity: ${JSON.stringify(created.body)}`);
      return { ...httpClient(url, created.body.token), address: created.body.address, token: created.body.token };
    },
    async deliver(mail) {
      await smtp.sendMail({ from: 'sender@example.org', ...mail });
    },
    async another(more = {}) {
      const other = await startPostern({ ...options, clock, ...more, env: { ...env, ...more.env } });
      others.push(other);
      return other;
    },
    async stop() {
      smtp.close();
      await Promise.all([...others.splice(0), ...running.splice(0)].map((part) => part.stop()));
      await ctx.close();
      await database?.drop();
    },
  };
}
