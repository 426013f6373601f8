import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import type { StartedTestContainer } from 'testcontainers';
import { LOOPBACK } from './ports.ts';

export interface ContainerSpec {
  image: string;
  command?: string[];
  env?: Record<string, string>;
  /** Each is published on the same loopback port. */
  ports: number[];
  /** Contents by path inside the container. */
  files?: Record<string, string>;
  readyLine: RegExp;
}

let engineAnswers: Promise<boolean> | undefined;

/** Whether services run in containers: a Docker engine answers, and `POSTERN_TEST_SERVICES` is not `local`. */
export function inContainers(): Promise<boolean> {
  engineAnswers ??= askEngine();
  return engineAnswers;
}

async function askEngine(): Promise<boolean> {
  const { POSTERN_TEST_SERVICES, DOCKER_HOST, XDG_RUNTIME_DIR } = process.env;
  if (POSTERN_TEST_SERVICES === 'local') return false;
  // testcontainers is slow to load, so it is left alone on a machine with no sign of an engine.
  const sockets = ['/var/run', XDG_RUNTIME_DIR, `${homedir()}/.docker/run`].map((folder) => `${folder}/docker.sock`);
  if (!DOCKER_HOST && !sockets.some((socket) => existsSync(socket))) return false;
  const { getContainerRuntimeClient } = await import('testcontainers');
  // Tests dial loopback, so an engine on another host is of no use.
  return getContainerRuntimeClient().then(
    (client) => ['localhost', LOOPBACK].includes(client.info.containerRuntime.host),
    () => false,
  );
}

export async function startContainer(spec: ContainerSpec): Promise<StartedTestContainer> {
  const { GenericContainer, Wait } = await import('testcontainers');
  class LoopbackContainer extends GenericContainer {
    constructor() {
      super(spec.image);
      this.withExposedPorts(...spec.ports.map((port) => ({ container: port, host: port })));
      // testcontainers would publish on every interface.
      this.hostConfig.PortBindings = Object.fromEntries(
        spec.ports.map((port) => [`${port}/tcp`, [{ HostIp: LOOPBACK, HostPort: String(port) }]]),
      );
    }
  }
  const container = new LoopbackContainer()
    .withEnvironment(spec.env ?? {})
    .withCopyContentToContainer(Object.entries(spec.files ?? {}).map(([target, content]) => ({ target, content })))
    .withWaitStrategy(Wait.forLogMessage(spec.readyLine));
  if (spec.command) container.withCommand(spec.command);
  return container.start();
}
