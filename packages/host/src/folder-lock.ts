import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readdir, rm, symlink } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export interface FolderLock {
  release(): Promise<void>;
}

const CLAIM = /^lock-[0-9a-f]+\.sock$/;
const CONTESTED_ROUNDS = 4;

/**
 * Takes a folder for this process alone, or gives null when a live process has it. A claim is a listening socket,
 * so it ends with its owner however that dies, and a reused process id cannot be taken for it.
 */
export async function tryLockFolder(folder: string): Promise<FolderLock | null> {
  // Socket paths end at 107 bytes, so the folder is reached through a short link.
  const linkHome = await mkdtemp('/tmp/postern-lock-');
  try {
    const link = join(linkHome, 'folder');
    await symlink(resolve(folder), link);
    for (let round = 0; round < CONTESTED_ROUNDS; round++) {
      const lock = await claim(folder, link);
      if (lock) return lock;
      // Two that claim at once both step back; the random pause lets one through.
      await sleep(Math.random() * 60);
    }
    return null;
  } finally {
    await rm(linkHome, { recursive: true });
  }
}

async function claim(folder: string, link: string): Promise<FolderLock | null> {
  const name = `lock-${randomBytes(6).toString('hex')}.sock`;
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(join(link, name)), 'listening');
  const release = async () => {
    server.close();
    await rm(join(folder, name), { force: true });
  };

  const others = (await readdir(folder)).filter((entry) => CLAIM.test(entry) && entry !== name);
  const answers = await Promise.all(others.map((other) => isListening(join(link, other))));
  if (answers.includes(true)) {
    await release();
    return null;
  }
  await Promise.all(others.map((dead) => rm(join(folder, dead), { force: true })));
  return { release };
}

async function isListening(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    return !['ECONNREFUSED', 'ENOENT'].includes((error as NodeJS.ErrnoException).code ?? '');
  } finally {
    socket.destroy();
  }
}
