import { join } from 'node:path';
import { startDaemon } from '@postern/host/daemon';
import { ensureProgram } from '@postern/host/install';
import type { Program } from '@postern/host/programs';
import { REPOSITORY } from '../dist.ts';
import { startDnsServer } from '../dns-server.ts';
import { acceptsConnections, freePort, LOOPBACK } from './ports.ts';
import { scratchFolder } from './scratch.ts';

export const CADDY: Program = { name: 'Caddy', executables: ['caddy'], conda: 'caddy', brew: 'caddy' };

/** The proxy of compose.yaml, from its own Caddyfile, in front of API processes on several loopback addresses. */
export async function startProxy(apiHosts: string[], apiPort: number): Promise<{ url: string; stop(): Promise<void> }> {
  const command = await ensureProgram(CADDY);
  const [scratch, port, dns] = await Promise.all([
    scratchFolder('caddy'),
    freePort(),
    startDnsServer({ 'api.test': { A: apiHosts } }),
  ]);
  const daemon = await startDaemon({
    command,
    args: ['run', '--config', join(REPOSITORY, 'infra/compose/Caddyfile')],
    env: {
      HOME: scratch.path,
      BIND: LOOPBACK,
      SITE: `:${port}`,
      NAME_SERVER: dns.address,
      API_HOST: 'api.test',
      API_PORT: String(apiPort),
    },
    isReady: () => acceptsConnections(port),
  });
  return {
    url: `http://${LOOPBACK}:${port}`,
    async stop() {
      await daemon.kill();
      await Promise.all([dns.close(), scratch.remove()]);
    },
  };
}
