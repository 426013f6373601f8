import type { IncomingHttpHeaders } from 'node:http';
import type { Dispatcher } from 'undici';
import type { Connection, Connections } from './connections.ts';

export type FailureReason =
  'timeout' | 'dns_error' | 'connection_refused' | 'tls_error' | 'network_error' | 'ssrf_refused';

export interface Answered {
  ok: true;
  /** Any status, a redirect's too: none is ever followed. */
  status: number;
  headers: IncomingHttpHeaders;
  /** At most `maxBytes`. */
  body: Buffer;
  /** The body was longer than `maxBytes`, and reading stopped there. */
  truncated: boolean;
}

export interface Failed {
  ok: false;
  reason: FailureReason;
  /** An error code for the operator, such as `ECONNRESET` or `CERT_HAS_EXPIRED`. */
  detail: string;
}

export type Reply = Answered | Failed;

export interface Outgoing {
  method: 'GET' | 'POST';
  /** Names and values in turn. */
  headers: string[];
  body?: Buffer;
  /** Wall-clock limit for all of it: lookup, connecting, sending and reading. */
  timeoutMs: number;
  maxBytes: number;
}

const CLOSED_BY_PEER = new Set(['UND_ERR_SOCKET', 'ECONNRESET', 'EPIPE']);
const NO_BODY = Buffer.alloc(0);

/** One request and its bounded response, as a handler for undici's lowest-level API. It settles exactly once. */
export class Exchange implements Dispatcher.DispatchHandler {
  readonly #connections: Connections;
  readonly #url: URL;
  readonly #request: Outgoing;
  readonly #deadline: NodeJS.Timeout;
  #settle: ((reply: Reply) => void) | undefined;
  #addresses: readonly string[] = [];
  #key = '';
  #connection: Connection | undefined;
  #dialsBefore = 0;
  #status = 0;
  #headers: IncomingHttpHeaders = {};
  #chunks: Buffer[] = [];
  #bytes = 0;

  constructor(connections: Connections, url: URL, request: Outgoing, settle: (reply: Reply) => void) {
    this.#connections = connections;
    this.#url = url;
    this.#request = request;
    this.#settle = settle;
    this.#deadline = setTimeout(
      () => this.fail('timeout', `no complete answer in ${request.timeoutMs} ms`),
      request.timeoutMs,
    );
  }

  /** Sends to checked addresses. `pin` names that set of addresses. */
  send(addresses: readonly string[], pin: string): void {
    if (!this.#settle) return;
    this.#addresses = addresses;
    this.#key = `${this.#url.origin} ${pin}`;
    this.#dispatch(this.#connections.takeIdle(this.#key));
  }

  fail(reason: FailureReason, detail: string): void {
    this.#finish({ ok: false, reason, detail }, false);
  }

  #dispatch(idle?: Connection): void {
    const connection = idle ?? this.#connections.open(this.#key, this.#url, this.#addresses);
    this.#connection = connection;
    this.#dialsBefore = connection.dials;
    const { method, headers, body } = this.#request;
    connection.client.dispatch({ path: this.#url.pathname + this.#url.search, method, headers, body }, this);
  }

  #finish(reply: Reply, reusable: boolean): void {
    const settle = this.#settle;
    if (!settle) return;
    this.#settle = undefined;
    clearTimeout(this.#deadline);
    if (reusable && this.#connection) this.#connections.keep(this.#key, this.#connection);
    else this.#connection?.destroy();
    settle(reply);
  }

  #answer(truncated: boolean): void {
    const body =
      this.#bytes === 0 ? NO_BODY : Buffer.concat(this.#chunks, Math.min(this.#bytes, this.#request.maxBytes));
    this.#finish({ ok: true, status: this.#status, headers: this.#headers, body, truncated }, !truncated);
  }

  // undici tells its current handler interface from the old one by this method.
  onRequestStart(): void {}

  onResponseStart(_controller: Dispatcher.DispatchController, status: number, headers: IncomingHttpHeaders): void {
    this.#status = status;
    this.#headers = headers;
  }

  onResponseData(_controller: Dispatcher.DispatchController, chunk: Buffer): void {
    this.#chunks.push(chunk);
    this.#bytes += chunk.length;
    if (this.#bytes > this.#request.maxBytes) this.#answer(true);
  }

  onResponseEnd(): void {
    this.#answer(false);
  }

  onResponseError(_controller: Dispatcher.DispatchController, error: NodeJS.ErrnoException): void {
    const connection = this.#connection;
    if (!this.#settle || !connection) return;
    const code = error.code ?? error.name;
    // RFC 9112 §9.5: a server may close an idle connection just as it is reused. That is no fault of the receiver.
    if (this.#status === 0 && connection.dials === this.#dialsBefore && CLOSED_BY_PEER.has(code)) {
      connection.destroy();
      this.#dispatch();
    } else if (connection.handshaking) this.fail('tls_error', code);
    else this.fail(code === 'ECONNREFUSED' ? 'connection_refused' : 'network_error', code);
  }
}
