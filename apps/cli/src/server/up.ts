import { once } from 'node:events';
import { createServer } from 'node:net';
import type { Context } from '@postern/core/platform/context';
import { listen } from '@postern/core/platform/listen';
import { createLogger } from '@postern/core/platform/log';
import { listeningUrl, parseSettings, type Settings } from '@postern/core/platform/settings';
import { banner } from './banner.ts';
import { takeDataDir } from './data-dir.ts';
import { type Environment, firstRunVariables, readEnvironment, storeVariables, variablesOf } from './environment.ts';
import { openContext, stopRequested } from './lifecycle.ts';
import { startPrivateDatabase } from './private-database.ts';
import { startRoles } from './roles.ts';
import { announceRunning } from './running.ts';
import { type Defer, withTeardown } from './teardown.ts';

export function up(): Promise<void> {
  return withTeardown(async (defer) => {
    const environment = await readEnvironment();
    const ctx = await openInstance(environment, defer);
    const stopping = stopRequested();
    await startRoles(ctx, defer);
    defer(await announceRunning(environment, listeningUrl(ctx.settings)));
    console.log(banner(ctx.settings, environment));
    await stopping;
  });
}

/** Takes the data folder, sets it up on a first run, and connects to its database. */
export async function openInstance(environment: Environment, defer: Defer): Promise<Context> {
  const { dataDir } = environment;
  const stored = environment.stored ?? firstRunVariables();
  const settings = parseSettings(variablesOf({ ...environment, stored }));
  defer((await takeDataDir(dataDir)).release);

  // What can fail does so before the admin key is made, since that is shown only once.
  await checkPorts(settings);
  const isPrivate = !settings.DATABASE_URL;
  settings.DATABASE_URL ??= await startPrivateDatabase(dataDir, createLogger(settings.LOG_LEVEL), defer);
  if (!environment.stored) await storeVariables(dataDir, stored);
  return openContext(settings, defer, isPrivate);
}

async function checkPorts({ API_BIND, PORT, SMTP_LISTEN_BIND, SMTP_LISTEN_PORT }: Settings): Promise<void> {
  for (const [host, port, setting] of [
    [API_BIND, PORT, 'PORT'],
    [SMTP_LISTEN_BIND, SMTP_LISTEN_PORT, 'SMTP_LISTEN_PORT'],
  ] as const) {
    const probe = createServer((socket) => socket.destroy());
    await listen(probe, host, port, setting);
    await once(probe.close(), 'close');
  }
}
