import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { startDaemon } from '@postern/host/daemon';
import { ensureProgram } from '@postern/host/install';
import type { Program } from '@postern/host/programs';
import { acceptsConnections, freePort, LOOPBACK } from './ports.ts';
import { scratchFolder } from './scratch.ts';

export const NTFY: Program = { name: 'ntfy', executables: ['ntfy'], conda: 'ntfy' };

export interface NtfyServer {
  url: string;
  adminUser: string;
  adminPassword: string;
  /** The `NTFY_*` settings that point Postern here. */
  settings: Record<string, string>;
  /** SIGKILL. Accounts and cached messages survive for `restart`. */
  kill(): Promise<void>;
  restart(): Promise<void>;
  stop(): Promise<void>;
}

/** An ntfy that denies by default, has no upstream server and one admin. `config` adds keys of its `server.yml`. */
export async function startNtfy(config: Record<string, string | number | boolean> = {}): Promise<NtfyServer> {
  const command = await ensureProgram(NTFY);
  const [scratch, port] = await Promise.all([scratchFolder('ntfy'), freePort()]);
  const url = `http://${LOOPBACK}:${port}`;
  const adminUser = 'admin';
  const adminPassword = randomBytes(12).toString('hex');
  const configFile = join(scratch.path, 'server.yml');
  await writeFile(
    configFile,
    JSON.stringify({
      'base-url': url,
      'listen-http': `${LOOPBACK}:${port}`,
      'cache-file': join(scratch.path, 'cache.db'),
      'auth-file': join(scratch.path, 'auth.db'),
      'auth-default-access': 'deny-all',
      'enable-login': true,
      'visitor-request-limit-exempt-hosts': LOOPBACK,
      ...config,
    }),
  );
  const start = () =>
    startDaemon({ command, args: ['serve', '--config', configFile], env: {}, isReady: () => acceptsConnections(port) });
  let daemon = await start();
  await promisify(execFile)(command, ['user', '--config', configFile, 'add', '--role=admin', adminUser], {
    env: { NTFY_PASSWORD: adminPassword },
  });

  const kill = async () => void (await daemon.kill());
  return {
    url,
    adminUser,
    adminPassword,
    settings: { NTFY_ENABLED: 'true', NTFY_INTERNAL_URL: url, NTFY_ADMIN_PASSWORD: adminPassword },
    kill,
    async restart() {
      await kill();
      daemon = await start();
    },
    stop: () => kill().then(scratch.remove),
  };
}
