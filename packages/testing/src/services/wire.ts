import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { freePort, LOOPBACK } from './ports.ts';

/** A TCP path to a loopback server that a test can break the way networks do. */
export interface Wire {
  port: number;
  /** Cuts every open connection with no goodbye. */
  dropConnections(): void;
  /** Leaves every open connection up but carries nothing more, like a firewall that forgot it. New ones work. */
  stallConnections(): void;
  /** Cuts every connection and refuses new ones, until `open`. */
  close(): Promise<void>;
  open(): Promise<void>;
}

export async function startWire(targetPort: number): Promise<Wire> {
  const port = await freePort();
  const sockets = new Set<Socket>();
  function carry(from: Socket, to: Socket) {
    sockets.add(from);
    from.on('error', () => to.destroy());
    from.on('close', () => sockets.delete(from));
    from.setNoDelay().pipe(to);
  }
  const server = createServer((client) => {
    const upstream = connect(targetPort, LOOPBACK);
    carry(client, upstream);
    carry(upstream, client);
  });
  const wire: Wire = {
    port,
    dropConnections() {
      for (const socket of sockets) socket.destroy();
    },
    stallConnections() {
      for (const socket of sockets) socket.unpipe();
    },
    async close() {
      const closed = once(server.close(), 'close');
      wire.dropConnections();
      await closed;
    },
    async open() {
      await once(server.listen(port, LOOPBACK), 'listening');
    },
  };
  await wire.open();
  return wire;
}
