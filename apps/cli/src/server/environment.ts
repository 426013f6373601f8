import { randomBytes } from 'node:crypto';
import { open, rename, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { isRoot } from '@postern/host/account';
import { userDataHome } from '@postern/host/programs';
import { formatEnvFile, readEnvFile, type Variables } from './env-file.ts';

/** Where the settings of a machine that runs `postern up` come from. */
export interface Environment {
  dataDir: string;
  /** The process's environment over `.env`. */
  given: Variables;
  /** `DATA_DIR/postern.env`, once a first run has written it. */
  stored: Variables | undefined;
}

/** An empty value counts as unset, so it hides nothing in a lower layer. */
const withoutBlanks = (variables: Partial<Variables> = {}) =>
  Object.fromEntries(Object.entries(variables).filter(([, value]) => value?.trim())) as Variables;

export const storedSettingsPath = (dataDir: string) => join(dataDir, 'postern.env');

export async function readGivenVariables(): Promise<Variables> {
  return { ...withoutBlanks(await readEnvFile('.env')), ...withoutBlanks(process.env) };
}

export async function readEnvironment(given?: Variables): Promise<Environment> {
  given ??= await readGivenVariables();
  const fallback = isRoot() ? '/var/lib/postern' : join(userDataHome(), 'postern');
  // No shell expands a `~` that stands in a file.
  const dataDir = resolve(given.DATA_DIR?.trim().replace(/^~(?=\/|$)/, homedir) ?? fallback);
  return { dataDir, given, stored: await readEnvFile(storedSettingsPath(dataDir)) };
}

export const variablesOf = ({ stored, given, dataDir }: Environment): Variables => ({
  ...withoutBlanks(stored),
  ...given,
  DATA_DIR: dataDir,
});

export const firstRunVariables = (): Variables => ({
  API_KEYS: randomBytes(24).toString('hex'),
  TASK_SIGNING_SECRET: randomBytes(32).toString('hex'),
  DOMAIN: 'agents.test',
  WEBHOOKS_ENABLED: 'true',
  SMTP_LISTEN_PORT: '2525',
});

/** The file reaches the disk before the database is sealed under the secret in it. */
export async function storeVariables(dataDir: string, variables: Variables): Promise<void> {
  const path = storedSettingsPath(dataDir);
  await writeFile(`${path}.new`, formatEnvFile(variables), { mode: 0o600, flush: true });
  await rename(`${path}.new`, path);
  const folder = await open(dataDir);
  await folder.sync().finally(() => folder.close());
}
