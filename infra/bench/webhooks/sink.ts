// The receiver, in a process of its own. It answers 200, except on the paths that it was told to leave hanging.
import { createServer, type RequestListener } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { monotonicMs } from './sample.ts';

export interface SinkOrder {
  /** Forget what came so far, and report after this many more answered requests. */
  expect: number;
  hang?: string[];
}

export interface SinkReport {
  /** From the first request to the last. */
  elapsedMs: number;
  /** For requests that carry `sentAt`. */
  latenciesMs: number[];
}

export interface SinkSetup {
  tls?: { key: string; cert: string };
  /** How long each answer takes. */
  delayMs?: number;
}

const { tls, delayMs }: SinkSetup = JSON.parse(process.argv[2] ?? '');
const SENT_AT = '"sentAt":';

let order: SinkOrder = { expect: 0 };
let answered = 0;
let firstAt = 0;
let latenciesMs: number[] = [];

process.on('disconnect', () => process.exit());
process.on('message', (next: SinkOrder) => {
  [order, answered, latenciesMs] = [next, 0, []];
  process.send?.('ready');
});

const receive: RequestListener = (request, response) => {
  if (order.hang?.includes(request.url ?? '')) return;
  request.on('data', (chunk: Buffer) => {
    const at = chunk.indexOf(SENT_AT);
    if (at >= 0) latenciesMs.push(monotonicMs() - Number.parseFloat(chunk.toString('latin1', at + SENT_AT.length)));
  });
  function answer() {
    response.end();
    if (++answered === 1) firstAt = monotonicMs();
    if (answered === order.expect)
      process.send?.({ elapsedMs: monotonicMs() - firstAt, latenciesMs } satisfies SinkReport);
  }
  request.on('end', delayMs ? () => setTimeout(answer, delayMs) : answer);
};
const options = { keepAliveTimeout: 60_000, ...tls };
const server = tls ? createTlsServer(options, receive) : createServer(options, receive);
server.listen(0, '127.0.0.1', () => process.send?.((server.address() as AddressInfo).port));
