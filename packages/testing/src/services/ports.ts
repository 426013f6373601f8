import { randomInt } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

export const LOOPBACK = '127.0.0.1';

/**
 * A loopback TCP port that stays this process's own, even while its server restarts. It lies below the range the
 * kernel hands out, and other test processes pass it over because the UDP port of the same number is held.
 */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(20_000, 32_000);
    const reservation = createSocket('udp4').unref();
    try {
      await once(reservation.bind(port, LOOPBACK), 'listening');
      const probe = createServer();
      await once(probe.listen(port, LOOPBACK), 'listening');
      await once(probe.close(), 'close');
      return port;
    } catch (error) {
      reservation.close();
      if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    }
  }
}

export async function acceptsConnections(port: number): Promise<boolean> {
  const socket = connect(port, LOOPBACK);
  try {
    await once(socket, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}
