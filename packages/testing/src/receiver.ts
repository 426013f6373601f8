import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import type { Certificate } from './certificate.ts';

export interface Received {
  method: string;
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
  /** The body as JSON. */
  json<T = unknown>(): T;
}

/** A status to answer with, or a function that returns one or writes the response itself. */
export type Behaviour =
  number | ((request: Received, response: ServerResponse) => number | undefined | Promise<number | undefined>);

export interface Receiver {
  /** The origin, such as `http://127.0.0.1:41234`. */
  url: string;
  port: number;
  /** Every request so far, in order of arrival. */
  requests: Received[];
  /** How many TCP connections were made to it. */
  readonly connections: number;
  /** Sets how requests are answered from now on: for one path, or for all that have no behaviour of their own. */
  answer(behaviour: Behaviour, path?: string): void;
  /** Resolves with the matching requests, past ones included, once there are `count` of them. */
  waitFor(count: number, matches?: (request: Received) => boolean): Promise<Received[]>;
  close(): Promise<void>;
}

/** Ways in which receivers go wrong. */
export const misbehave = {
  hang: () => undefined,
  reset: (_request, response) => void response.socket?.resetAndDestroy(),
  /** Answers 200, then one byte of body every 20 ms for ever. */
  drip(_request, response) {
    const timer = setInterval(() => response.write('.'), 20);
    response.writeHead(200).on('close', () => clearInterval(timer));
    return undefined;
  },
  /** Answers 200, then sends for as long as anyone reads. */
  endless(_request, response) {
    const pour = () => response.write(Buffer.alloc(65_536, 'x'));
    response.writeHead(200).on('drain', pour);
    pour();
    return undefined;
  },
} satisfies Record<string, Behaviour>;

/**
 * Starts an HTTP server on loopback that records requests and answers 200 until told otherwise.
 *
 * @example
 * const receiver = await startReceiver();
 * receiver.answer(503, '/down');
 * const [first] = await receiver.waitFor(1, (request) => request.path === '/down');
 */
export async function startReceiver(options: { tls?: Certificate; answer?: Behaviour } = {}): Promise<Receiver> {
  const requests: Received[] = [];
  const arrivals = new EventEmitter().setMaxListeners(0);
  const behaviours = new Map<string | undefined, Behaviour>([[undefined, options.answer ?? 200]]);
  let connections = 0;

  async function respond(incoming: IncomingMessage, response: ServerResponse, body: string): Promise<void> {
    const { method = '', url: path = '', headers } = incoming;
    const request: Received = { method, path, headers, body, json: () => JSON.parse(body) };
    const behaviour = behaviours.get(path) ?? behaviours.get(undefined);
    requests.push(request);
    arrivals.emit('request');
    const status = typeof behaviour === 'function' ? await behaviour(request, response) : behaviour;
    if (typeof status === 'number') response.writeHead(status).end();
  }

  const server = options.tls ? createTlsServer(options.tls) : createServer();
  server.on('connection', () => connections++);
  server.on('request', (incoming: IncomingMessage, response: ServerResponse) => {
    const chunks: Buffer[] = [];
    incoming.on('data', (chunk) => chunks.push(chunk));
    incoming.on('end', () => respond(incoming, response, Buffer.concat(chunks).toString()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  return {
    url: `${options.tls ? 'https' : 'http'}://127.0.0.1:${port}`,
    port,
    requests,
    get connections() {
      return connections;
    },
    answer: (behaviour, path) => void behaviours.set(path, behaviour),
    async waitFor(count, matches = () => true) {
      const signal = AbortSignal.timeout(30_000);
      for (;;) {
        const found = requests.filter(matches);
        if (found.length >= count) return found;
        if (signal.aborted) throw new Error(`The receiver got ${found.length} of ${count} expected requests`);
        await once(arrivals, 'request', { signal }).catch(() => {});
      }
    },
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}
