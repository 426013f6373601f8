import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { formatEnvFile, readEnvFile } from './env-file.ts';
import { type Environment, readEnvironment } from './environment.ts';

const notePath = (dataDir: string) => join(dataDir, 'running.env');

/** Notes where `postern up` listens, for the client commands. Returns what takes the note back. */
export async function announceRunning({ dataDir, given }: Environment, url: string): Promise<() => Promise<void>> {
  const note = { URL: url, PID: String(process.pid), KEYS: given.API_KEYS ? 'given' : 'stored' };
  await writeFile(notePath(dataDir), formatEnvFile(note), { mode: 0o600 });
  return () => rm(notePath(dataDir), { force: true });
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/**
 * The `postern up` that runs on this user's data folder, and its admin key if the folder holds that. The URL is the
 * server's own word: `PORT` in a client's environment or `.env` may well be another program's.
 */
export async function findRunning(): Promise<{ url: string; adminKey?: string } | undefined> {
  const { dataDir, stored } = await readEnvironment();
  const note = await readEnvFile(notePath(dataDir));
  if (!note?.URL || !isAlive(Number(note.PID))) return undefined;
  return { url: note.URL, adminKey: note.KEYS === 'stored' ? stored?.API_KEYS?.split(',')[0]?.trim() : undefined };
}
