import { startDaemon } from '@postern/host/daemon';
import { ensureProgram } from '@postern/host/install';
import type { Program } from '@postern/host/programs';
import { inContainers, startContainer } from './containers.ts';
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

const READY_LINE = /Ready to accept connections/;

export async function startRedis(): Promise<RedisServer> {
  const port = await freePort();
  const args = ['--port', String(port), '--save', '', '--appendonly', 'no'];
  const start = (await inContainers()) ? startInContainer : startLocally;
  let killCurrent = await start(args, port);
  const kill = async () => void (await killCurrent());
  return {
    url: `redis://${LOOPBACK}:${port}`,
    stop: kill,
    kill,
    async restart() {
      await kill();
      killCurrent = await start(args, port);
    },
  };
}

async function startLocally(args: string[]): Promise<() => Promise<unknown>> {
  const daemon = await startDaemon({
    command: await ensureProgram(REDIS),
    args: ['--bind', LOOPBACK, ...args],
    cwd: '/',
    isReady: (output) => READY_LINE.test(output),
  });
  return daemon.kill;
}

async function startInContainer(args: string[], port: number): Promise<() => Promise<unknown>> {
  const command = ['redis-server', ...args];
  const container = await startContainer({ image: 'redis:7-alpine', command, ports: [port], readyLine: READY_LINE });
  return () => container.stop({ timeout: 0 });
}
