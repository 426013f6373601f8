import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
import { errorCode, StartupError } from './errors.ts';

// Thousands of waits may reconnect at once after a restart.
const BACKLOG = 4096;

/** Starts listening and gives the port. A failure names the setting to change. */
export async function listen(server: Server, host: string, port: number, setting: string): Promise<number> {
  try {
    await once(server.listen(port, host, BACKLOG), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const cause = errorCode(error) === 'EADDRINUSE' ? 'it is already in use' : (error as Error).message;
    throw new StartupError(`Cannot listen on ${host}:${port}: ${cause}. Set ${setting} to another port.`);
  }
}
