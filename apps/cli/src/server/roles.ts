import { setFlagsFromString } from 'node:v8';
import type { Context, Role } from '@postern/core/platform/context';
import { StartupError } from '@postern/core/platform/errors';
import { migrate } from '@postern/core/platform/migrate';
import { parseSettings } from '@postern/core/platform/settings';
import { ASSETS_DIR } from './assets.ts';
import { readGivenVariables } from './environment.ts';
import { startHealthServer } from './health-server.ts';
import { openContext, stopRequested } from './lifecycle.ts';
import { type Defer, withTeardown } from './teardown.ts';

/** In starting order: the API comes last, so that once it answers, `/readyz` covers the others. */
const ROLES = {
  worker: async (ctx: Context) => (await import('@postern/worker/start')).startWorker(ctx),
  watcher: async (ctx: Context) => (await import('@postern/watcher/start')).startWatcher(ctx),
  async api(ctx: Context) {
    // Open waits make this heap large, and V8 would let it reach four times what is in use before it collects.
    setFlagsFromString('--heap-growing-percent=80');
    return (await import('@postern/api/start')).startApi(ctx);
  },
} satisfies Record<string, (ctx: Context) => Promise<Role>>;

export type RoleName = keyof typeof ROLES;

export async function startRoles(
  ctx: Context,
  defer: Defer,
  starters: ((ctx: Context) => Promise<Role>)[] = Object.values(ROLES),
) {
  for (const start of starters) {
    const role = await start(ctx);
    defer(() => role.stop());
  }
}

export function runRole(name: RoleName): Promise<void> {
  return withTeardown(async (defer) => {
    const ctx = await openContext(parseSettings(await readGivenVariables()), defer);
    const stopping = stopRequested();
    const probes = name !== 'api' && ctx.settings.HEALTH_PORT ? [startHealthServer] : [];
    await startRoles(ctx, defer, [ROLES[name], ...probes]);
    ctx.log.info({ role: name }, 'started');
    await stopping;
    ctx.log.info({ role: name }, 'stopping');
  });
}

export async function runMigrations(): Promise<void> {
  const { DATABASE_URL } = await readGivenVariables();
  if (!/^postgres(ql)?:\/\//.test(DATABASE_URL ?? '') || !DATABASE_URL) {
    throw new StartupError('DATABASE_URL must name a PostgreSQL database, as in postgres://user:password@host/name.');
  }
  await migrate(DATABASE_URL, ASSETS_DIR);
  console.log('The database is up to date.');
}
