import { connect as connectTcp, isIP, type Socket } from 'node:net';
import { connect as connectTls, createSecureContext, type SecureContext } from 'node:tls';
import { Client } from 'undici';
import { hostOf, portOf } from './url-rules.ts';

/** Opens a TCP connection to one of some addresses, all of which have been checked. */
export type Dial = (addresses: readonly string[], port: number) => Socket;

export const dialTcp: Dial = (addresses, port) =>
  connectTcp({
    // The name is never resolved: `lookup` answers with the checked addresses, and Node tries them in turn (RFC 8305).
    host: 'checked.invalid',
    port,
    autoSelectFamily: true,
    autoSelectFamilyAttemptTimeout: 1500,
    lookup: (_host, _options, answer) =>
      process.nextTick(
        answer,
        null,
        addresses.map((address) => ({ address, family: isIP(address) })),
      ),
  });

/** One HTTP connection, pinned to the addresses that were checked for it. */
export class Connection {
  readonly client: Client;
  /** How many sockets it has opened. A request during which this stays the same went over a kept-alive one. */
  dials = 0;
  handshaking = false;
  #socket: Socket | undefined;

  constructor(url: URL, open: () => Socket, secureContext: () => SecureContext) {
    this.client = new Client(url.origin, {
      // The caller's deadline covers every phase.
      headersTimeout: 0,
      bodyTimeout: 0,
      keepAliveMaxTimeout: 60_000,
      connect: (_options, done) => {
        this.dials++;
        const tcp = open().setNoDelay(true);
        this.#whenReady(tcp, 'connect', done, () => {
          if (url.protocol !== 'https:') return done(null, tcp);
          this.handshaking = true;
          const host = hostOf(url);
          const tls = connectTls({
            socket: tcp,
            host,
            servername: isIP(host) ? undefined : host.replace(/\.$/, ''), // RFC 6066 §3
            secureContext: secureContext(),
            ALPNProtocols: ['http/1.1'],
          });
          this.#whenReady(tls, 'secureConnect', done, () => {
            this.handshaking = false;
            done(null, tls);
          });
        });
      },
    });
  }

  #whenReady(socket: Socket, event: string, fail: (error: Error, socket: null) => void, next: () => void): void {
    this.#socket = socket;
    let waiting = true;
    socket.on('error', (error) => {
      if (waiting) fail(error, null);
      waiting = false;
    });
    socket.once(event, () => {
      waiting = false;
      next();
    });
  }

  destroy(): void {
    this.client.destroy(null, () => {});
    // undici does not know of a socket that is still connecting.
    this.#socket?.destroy();
  }
}

/** Keeps idle connections by origin and DNS answer, so that a changed answer never reuses an old socket. */
export class Connections {
  readonly #idle = new Map<string, Connection[]>();
  readonly #sockets = new Set<Socket>();
  readonly #dial: Dial;
  readonly #ca: string | undefined;
  #secureContext: SecureContext | undefined;

  constructor(dial: Dial, ca: string | undefined) {
    this.#dial = dial;
    this.#ca = ca;
  }

  open(key: string, url: URL, addresses: readonly string[]): Connection {
    const connection = new Connection(
      url,
      () => {
        const socket = this.#dial(addresses, portOf(url));
        this.#sockets.add(socket.once('close', () => this.#sockets.delete(socket)));
        return socket;
      },
      () => (this.#secureContext ??= createSecureContext({ ca: this.#ca })),
    );
    connection.client.on('disconnect', () => {
      const idle = this.#idle.get(key) ?? [];
      const index = idle.indexOf(connection);
      if (index >= 0) idle.splice(index, 1);
      if (idle.length === 0) this.#idle.delete(key);
    });
    return connection;
  }

  takeIdle(key: string): Connection | undefined {
    return this.#idle.get(key)?.pop();
  }

  keep(key: string, connection: Connection): void {
    const idle = this.#idle.get(key);
    if (idle) idle.push(connection);
    else this.#idle.set(key, [connection]);
  }

  /** Requests in flight fail, so that none keeps the process alive. */
  close(): void {
    for (const socket of this.#sockets) socket.destroy(new Error('closed'));
  }
}
