import { startDaemon } from '@postern/host/daemon';
import { ensureProgram } from '@postern/host/install';
import type { Program } from '@postern/host/programs';
import { freePort, LOOPBACK } from './ports.ts';

export const REDIS: Program = {
  name: 'Redis',
  executables: ['redis-server'],
  conda: 'redis-server',
  apt: ['redis-server'],
  brew: 'redis',
};

export interface RedisServer {
  url: string;
  stop(): Promise<void>;
  /** SIGKILL. Nothing is saved, so everything in it is lost. */
  kill(): Promise<void>;
  /** Starts again, empty, on the same port. */
  restart(): Promise<void>;
}

export async function startRedis(): Promise<RedisServer> {
  const [command, port] = await Promise.all([ensureProgram(REDIS), freePort()]);
  const start = () =>
    startDaemon({
      command,
      args: ['--bind', LOOPBACK, '--port', String(port), '--save', '', '--appendonly', 'no'],
      cwd: '/',
      isReady: (output) => output.includes('Ready to accept connections'),
    });
  let daemon = await start();
  const kill = async () => void (await daemon.kill());
  return {
    url: `redis://${LOOPBACK}:${port}`,
    stop: kill,
    kill,
    async restart() {
      await kill();
      daemon = await start();
    },
  };
}
