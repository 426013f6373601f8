import { chmod, mkdtemp, rm } from 'node:fs/promises';
import { onOwnDeath } from '@postern/host/daemon';

export interface ScratchFolder {
  path: string;
  remove(): Promise<void>;
}

/** A temporary folder that unprivileged servers can pass through, and that goes even if this process is killed. */
export async function scratchFolder(label: string): Promise<ScratchFolder> {
  const path = await mkdtemp(`/tmp/postern-${label}-`);
  await chmod(path, 0o711);
  const callOffWatchdog = onOwnDeath('sleep 3; rm -rf "$1"', path);
  return {
    path,
    async remove() {
      await rm(path, { recursive: true, force: true, maxRetries: 5 });
      callOffWatchdog();
    },
  };
}
