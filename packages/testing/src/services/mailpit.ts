import { join } from 'node:path';
import { startDaemon } from '@postern/host/daemon';
import { ensureProgram } from '@postern/host/install';
import type { Program } from '@postern/host/programs';
import { acceptsConnections, freePort, LOOPBACK } from './ports.ts';
import { scratchFolder } from './scratch.ts';

export const MAILPIT: Program = { name: 'Mailpit', executables: ['mailpit'], conda: 'mailpit', brew: 'mailpit' };

export interface MailpitServer {
  /** The origin of its HTTP API. */
  url: string;
  smtpPort: number;
  pid: number;
  stop(): Promise<void>;
}

/** Mailpit at its fastest: a database on disk, no pruning, version check, reverse DNS or webhook limit. */
export async function startMailpit({ webhookUrl }: { webhookUrl?: string } = {}): Promise<MailpitServer> {
  const command = await ensureProgram(MAILPIT);
  const [scratch, httpPort, smtpPort] = await Promise.all([scratchFolder('mailpit'), freePort(), freePort()]);
  const daemon = await startDaemon({
    command,
    env: {},
    args: [
      ...['--database', join(scratch.path, 'mailpit.db'), '--max', '0', '--quiet'],
      ...['--listen', `${LOOPBACK}:${httpPort}`, '--smtp', `${LOOPBACK}:${smtpPort}`],
      ...['--disable-version-check', '--smtp-disable-rdns', '--webhook-limit', '0'],
      ...(webhookUrl ? ['--webhook-url', webhookUrl] : []),
    ],
    isReady: async () => (await acceptsConnections(httpPort)) && acceptsConnections(smtpPort),
  });
  return {
    url: `http://${LOOPBACK}:${httpPort}`,
    smtpPort,
    pid: daemon.pid,
    stop: () => daemon.kill().then(scratch.remove),
  };
}
