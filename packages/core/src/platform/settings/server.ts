import { z } from 'zod';
import {
  amount,
  choice,
  commaList,
  count,
  domainName,
  flag,
  httpUrl,
  list,
  nameServer,
  optional,
  port,
  rootSecret,
  text,
} from './kinds.ts';

export const serverSettings = {
  DOMAIN: domainName.meta({ description: 'The domain of identity addresses. Required.' }),
  EXTRA_DOMAINS: list(domainName, '', 'More domains that identities may use, comma-separated.'),
  API_KEYS: commaList(z.string())
    .refine((keys) => keys.length > 0, 'is required')
    .meta({ description: 'Admin keys, comma-separated. Required.' }),
  TASK_SIGNING_SECRET: rootSecret.meta({
    description: 'The root secret, 32 characters or more. It unlocks the keys in the database. Required.',
  }),
  TASK_SIGNING_SECRET_PREVIOUS: optional(rootSecret, 'The former root secret, needed once when you change it.'),
  PORT: port(3100, 'The HTTP port.'),
  API_BIND: text('127.0.0.1', 'The address that HTTP listens on.'),
  HEALTH_PORT: port(0, 'Where `postern worker` and `postern watcher` answer `/healthz` and `/readyz`. 0 is off.'),
  PUBLIC_URL: optional(httpUrl, 'The origin in links. Defaults to `MCP_PUBLIC_URL`, then the listening address.'),
  DATA_DIR: optional(z.string(), 'Where `postern up` keeps its settings and private database.'),
  DATABASE_URL: optional(
    z.string().regex(/^postgres(ql)?:\/\//, 'must start with postgres://'),
    'PostgreSQL 15 or newer. Unset, `postern up` runs a private one.',
  ),
  DATABASE_POOL_SIZE: count(10, 'Most query connections that one process opens.', 2),
  REDIS_URL: optional(
    z.string().regex(/^rediss?:\/\//, 'must start with redis:// or rediss://'),
    'Runs the queues on Redis. Unset, they run on PostgreSQL.',
  ),
  LOG_LEVEL: choice(['info', 'debug', 'warn', 'error', 'silent'], '`debug`, `info`, `warn`, `error` or `silent`.'),
  DNS_SERVERS: list(nameServer, '', '`ip:port` resolvers to use instead of the system one, comma-separated.'),
  TRUST_PROXY_HEADERS: flag(false, "Take the client's address from the last `X-Forwarded-For` entry."),
  OAE_PUBLIC_EDGE: flag(false, 'The server faces the internet: every private target is refused.'),
  ALLOW_PRIVATE_FETCH: flag(false, 'Allow agent manifests, agent inboxes and OAuth client documents on private hosts.'),
  UI_ENABLED: flag(true, 'Serve the dashboard at `/ui`.'),
  UI_SIGN_IN_RATE_PER_MIN: count(30, 'Dashboard sign-ins a minute from one address. 0 is off.'),
  DASHBOARD_PUBLIC_URL: optional(httpUrl, 'The origin of the dashboard in links, when it differs from `PUBLIC_URL`.'),
  RETENTION_DAYS: amount(
    30,
    'How long mail, events, attempts, dead letters, notifications, send history and audit rows are kept. 0 keeps them.',
  ),
  RETENTION_CHECK_HOURS: amount(6, 'How often retention runs.', 0.0001),
  WAIT_LOOKBACK_SEC: count(900, 'How old a mail may be for a wait without `since` to return it.'),
  WAIT_MAX_PER_PROCESS: count(
    20_000,
    'Most open waits and streams on one process. A heap under 700 MB allows fewer.',
    1,
  ),
  WAIT_MAX_PER_CALLER: count(100, 'Most open waits and streams of one caller on one process.', 1),
};
