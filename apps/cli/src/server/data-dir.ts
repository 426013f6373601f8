import { mkdir } from 'node:fs/promises';
import { StartupError } from '@postern/core/platform/errors';
import { isRoot } from '@postern/host/account';
import { type FolderLock, tryLockFolder } from '@postern/host/folder-lock';

/** Creates the data folder if need be and takes it; null if another Postern has it. */
export async function tryTakeDataDir(dataDir: string): Promise<FolderLock | null> {
  try {
    // Under root, the database's own account must pass through.
    await mkdir(dataDir, { recursive: true, mode: isRoot() ? 0o711 : 0o700 });
    return await tryLockFolder(dataDir);
  } catch (error) {
    throw new StartupError(`Cannot use ${dataDir} as DATA_DIR: ${(error as NodeJS.ErrnoException).code}.`);
  }
}

export async function takeDataDir(dataDir: string): Promise<FolderLock> {
  const lock = await tryTakeDataDir(dataDir);
  if (!lock) throw new StartupError(`Postern is already running on ${dataDir}. Stop it, or set another DATA_DIR.`);
  return lock;
}
