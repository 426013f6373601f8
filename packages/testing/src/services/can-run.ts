import { HostError } from '@postern/host/host-error';
import { ensureProgram } from '@postern/host/install';
import { POSTGRES } from '@postern/host/postgres-programs';
import { CADDY } from './caddy.ts';
import { CHROMIUM } from './chromium.ts';
import { inContainers } from './containers.ts';
import { DOVECOT } from './dovecot.ts';
import { MAILPIT } from './mailpit.ts';
import { NTFY } from './ntfy.ts';
import { REDIS } from './redis.ts';
import { SEAWEEDFS } from './seaweedfs.ts';

const PROGRAMS = {
  /** The machine's own, which the private database needs even where tests have containers. */
  postgres: POSTGRES,
  redis: REDIS,
  dovecot: DOVECOT,
  ntfy: NTFY,
  seaweedfs: SEAWEEDFS,
  mailpit: MAILPIT,
  chromium: CHROMIUM,
  caddy: CADDY,
};

type ServiceName = keyof typeof PROGRAMS;

const HAVE_IMAGES: ServiceName[] = ['redis', 'dovecot'];

/**
 * Installs the service if it is missing. If it cannot be had, says so by name and gives false; under `CI=true`, throws.
 *
 * @example describe.runIf(await canRun('dovecot'))('the IMAP door', () => { … });
 */
export async function canRun(service: ServiceName): Promise<boolean> {
  if (HAVE_IMAGES.includes(service) && (await inContainers())) return true;
  if (service === 'chromium' && process.env.CHROMIUM_PATH) return true;
  try {
    await ensureProgram(PROGRAMS[service]);
    return true;
  } catch (error) {
    if (process.env.CI === 'true' || !(error instanceof HostError)) throw error;
    console.warn(`Skipping the tests that need ${service}. ${error.message}`);
    return false;
  }
}
