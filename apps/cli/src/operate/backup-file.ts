// A backup is one line of JSON that holds the settings, followed by an archive in pg_dump's custom format.
import { StartupError } from '@postern/core/platform/errors';
import { SETTING_GROUPS } from '@postern/core/platform/settings';
import { z } from 'zod';
import type { Variables } from '../server/env-file.ts';

const headerSchema = z.object({
  posternBackup: z.literal(1),
  createdAt: z.string(),
  settings: z.record(z.string().regex(/^[A-Z0-9_]+$/), z.string()),
});

const MAX_HEADER_BYTES = 1_000_000;

/** These describe the place, not the instance. A container's `0.0.0.0` would expose a laptop that restored it. */
const OF_THE_PLACE = [
  'DATA_DIR',
  'DATABASE_URL',
  'REDIS_URL',
  'API_BIND',
  'SMTP_LISTEN_BIND',
  'HEALTH_PORT',
  'TRUST_PROXY_HEADERS',
];

export function backupHeader(variables: Variables): string {
  const known = Object.values(SETTING_GROUPS).flatMap((group) => Object.keys(group));
  const settings = Object.entries(variables).filter(([name]) => known.includes(name) && !OF_THE_PLACE.includes(name));
  const header = { posternBackup: 1, createdAt: new Date().toISOString(), settings: Object.fromEntries(settings) };
  return `${JSON.stringify(header)}\n`;
}

export async function readBackup(source: AsyncIterable<Buffer>, name: string) {
  const chunks = source[Symbol.asyncIterator]();
  let start = Buffer.alloc(0);
  while (!start.includes('\n') && start.length < MAX_HEADER_BYTES) {
    const next = await chunks.next().catch((error: Error) => {
      throw new StartupError(`Cannot read ${name}: ${error.message}`);
    });
    if (next.done) break;
    start = Buffer.concat([start, next.value]);
  }
  const lineEnd = start.indexOf('\n');
  async function* archive() {
    yield start.subarray(lineEnd + 1);
    yield* { [Symbol.asyncIterator]: () => chunks };
  }
  try {
    return { ...headerSchema.parse(JSON.parse(start.toString('utf8', 0, lineEnd))), archive: archive() };
  } catch {
    throw new StartupError(`${name} is not a backup made by "postern backup".`);
  }
}
