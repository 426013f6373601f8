import { PosternConnectionError, PosternError } from './errors.ts';

export interface PosternOptions {
  /** Defaults to `POSTERN_URL`, then `http://127.0.0.1:3100`. */
  url?: string;
  /** An admin key, identity token or OAuth access token. Defaults to `POSTERN_TOKEN`. */
  token?: string;
  /** How often a request that is safe to repeat is tried again. 3 by default. */
  maxRetries?: number;
  /** A `Retry-After` longer than this throws instead of being waited out. 60 by default. */
  maxRetryWaitSec?: number;
  headers?: Record<string, string>;
  fetch?: typeof fetch;
}

export interface RequestOptions {
  signal?: AbortSignal;
  /** Made up for you on routes that take one. Pass your own to stay safe across restarts of your program. */
  idempotencyKey?: string;
  headers?: Record<string, string>;
}

export type Route = readonly [method: string, path: string, takesIdempotencyKey?: true];

/** Below the five minutes after which Node's fetch gives up on an answer. */
export const LONGEST_REQUEST_SEC = 240;

export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const stop = () => {
      clearTimeout(timer);
      reject(signal?.reason);
    };
    const timer = setTimeout(() => {
      signal?.removeEventListener('abort', stop);
      resolve();
    }, ms);
    signal?.addEventListener('abort', stop, { once: true });
  });
}

export const backoffMs = (tries: number) => Math.min(250 * 2 ** tries, 5000) * (0.5 + Math.random() / 2);

/** Whether the same request may succeed later. */
export const isTransient = (error: unknown) =>
  error instanceof PosternConnectionError ||
  (error instanceof PosternError &&
    error.code !== 'smtp_not_configured' &&
    ([429, 502, 503, 504].includes(error.status) || error.code === 'idempotency_in_flight'));

// Not `randomUUID`, which browsers offer on secure origins only.
const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** Turns a route and its flat input into HTTP, with retries. */
export class Transport {
  readonly url: string;
  readonly options: PosternOptions;
  readonly #headers: Record<string, string>;

  constructor(options: PosternOptions) {
    const env = globalThis.process?.env ?? {};
    const token = (options.token ?? env.POSTERN_TOKEN)?.trim();
    this.options = options;
    this.url = (options.url ?? (env.POSTERN_URL?.trim() || 'http://127.0.0.1:3100')).replace(/\/+$/, '');
    this.#headers = { ...(token && { Authorization: `Bearer ${token}` }), ...options.headers };
  }

  /** The URL of a route, and the input that is left once the path and query have theirs. */
  locate([method, template]: Route, input: object): { url: string; rest: Record<string, unknown> } {
    const rest: Record<string, unknown> = { ...input };
    const path = template.replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = String(rest[name] ?? '');
      // URL parsing would turn these into another route.
      if (/^\.{0,2}$/.test(value)) throw new TypeError(`${name} is missing or not a usable name`);
      delete rest[name];
      return encodeURIComponent(value);
    });
    if (method === 'POST' || method === 'PUT') return { url: this.url + path, rest };
    const query = Object.entries(rest).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
    return {
      url: `${this.url}${path}${query.length > 0 ? `?${new URLSearchParams(query as [string, string][])}` : ''}`,
      rest,
    };
  }

  /** Sends the request and hands a successful response to `read`. `bytes` replaces the JSON body and is sent only once. */
  async send<Result>(
    route: Route,
    input: object,
    options: RequestOptions & { bytes?: RequestInit['body'] },
    read: (response: Response) => Result | Promise<Result>,
  ): Promise<Result> {
    const [method, , takesKey] = route;
    const { signal, bytes } = options;
    const { url, rest } = this.locate(route, input);
    const key = options.idempotencyKey ?? (takesKey && randomKey());
    const sendsJson = bytes === undefined && (method === 'POST' || method === 'PUT');
    const request: RequestInit & { duplex: 'half' } = {
      method,
      headers: {
        ...this.#headers,
        ...(sendsJson && { 'Content-Type': 'application/json' }),
        ...(key && { 'Idempotency-Key': key }),
        ...options.headers,
      },
      body: sendsJson ? JSON.stringify(rest) : bytes,
      duplex: 'half',
      // Short of `error`, fetch keeps a whole upload in memory in case a redirect asks for it again. With it, Node 20
      // forgets `signal` at the next garbage collection, and a stream or download could no longer be stopped.
      redirect: bytes === undefined ? 'manual' : 'error',
      signal,
    };
    const { maxRetries = 3, maxRetryWaitSec = 60, fetch: send = fetch } = this.options;
    const repeatable = takesKey || method === 'GET' || method === 'PUT';

    for (let tries = 0; ; tries++) {
      let failure: PosternError | PosternConnectionError;
      try {
        const response = await send(url, request);
        if (response.ok) return await read(response);
        failure = await PosternError.from(response);
      } catch (cause) {
        signal?.throwIfAborted();
        failure = new PosternConnectionError(this.url, cause);
      }
      const refusal = failure instanceof PosternError ? failure : undefined;
      // After these the server has done nothing, so any request may be sent again.
      const untouched = refusal?.status === 429 || refusal?.code === 'shutting_down';
      const waitSec = refusal?.retryAfterSec;
      const again = isTransient(failure) && (repeatable || untouched) && bytes === undefined;
      if (!again || tries >= maxRetries || (waitSec ?? 0) > maxRetryWaitSec) throw failure;
      await pause(waitSec === undefined ? backoffMs(tries) : waitSec * 1000, signal);
    }
  }
}
