import type { HttpBindings } from '@hono/node-server';
import { authenticate, unauthorized } from '@postern/core/access/authenticate';
import type { Caller } from '@postern/core/identities/caller';
import type { Call } from '@postern/core/operations/operation';
import type { Context } from '@postern/core/platform/context';
import { ApiError } from '@postern/core/platform/errors';
import type { MemoryHold } from '@postern/core/platform/memory';
import { callerBySession } from '@postern/core/sessions/session';
import type { Hono, Context as HonoContext } from 'hono';
import { getPath } from 'hono/utils/url';
import { sessionSecret } from './dashboard/cookie.ts';
import { holdUntilAnswered } from './response-end.ts';

/**
 * `dashboard` marks a request that came to `/ui/api/v1`, and `bodyLags` one whose caller was known before its body.
 * `room` is held by one that has read a large mail.
 */
export type Env = { Bindings: HttpBindings & { dashboard?: true; bodyLags?: boolean; room?: MemoryHold } };
export type App = Hono<Env>;
export type Request = HonoContext<Env>;

const DEFAULT_MAX_BODY_BYTES = 1024 * 1024;
/** Enough for any 1 MiB of JSON. Parsed, a value takes up to thirty times the room of its text. */
const MAX_JSON_VALUES = 750_000;
const utf8 = new TextDecoder('utf-8', { fatal: true });

export function clientIp(ctx: Context, c: Request): string {
  // Only the last entry was written by our own proxy; a client can invent the others.
  const forwarded = ctx.settings.TRUST_PROXY_HEADERS && c.req.header('x-forwarded-for')?.split(',').at(-1)?.trim();
  return forwarded || (c.env.incoming.socket.remoteAddress ?? '');
}

/** The path that routes are matched against, which makes every `/v1` route answer the dashboard too. */
export const routedPath = (request: globalThis.Request, options?: { env?: Env['Bindings'] }) =>
  options?.env?.dashboard ? getPath(request).slice('/ui/api'.length) : getPath(request);

/** The caller of a request: by its cookie alone for the dashboard, else by its bearer token alone. Throws 401. */
export async function callerOf(ctx: Context, c: Request): Promise<Caller> {
  if (!c.env.dashboard) return authenticate(ctx, c.req.header('authorization'));
  const caller = await callerBySession(ctx, sessionSecret(c));
  if (!caller) throw unauthorized();
  return caller;
}

/** Fires only if the connection closes before the whole response is written. */
function hangUpSignal({ env: { outgoing } }: Request): AbortSignal {
  if (outgoing.destroyed) return AbortSignal.abort();
  const controller = new AbortController();
  outgoing.once('close', () => outgoing.writableFinished || controller.abort());
  return controller.signal;
}

export function callFor<Who extends Caller | undefined>(ctx: Context, c: Request, caller: Who): Call<Who> {
  let signal: AbortSignal | undefined;
  c.env.bodyLags = !c.env.incoming.complete;
  return {
    caller,
    reauthenticate: () => callerOf(ctx, c),
    get signal() {
      signal ??= hangUpSignal(c);
      return signal;
    },
    async makeRoom(bytes) {
      c.env.room ??= holdUntilAnswered(ctx, c.env, 'reads');
      await c.env.room.grow(bytes);
      if (c.env.incoming.socket.destroyed) throw new ApiError(499, 'client_closed_request');
    },
    ip: clientIp(ctx, c),
    idempotencyKey: c.req.header('idempotency-key'),
    dashboard: c.env.dashboard,
    headers: {},
  };
}

/** A client chooses how long its body takes, so a credential is checked again after one that had to be waited for. */
export async function readAsCaller<Body>(c: Request, call: Call<Caller | undefined>, read: () => Promise<Body>) {
  const body = await read();
  if (c.env.bodyLags && call.caller) call.caller = await call.reauthenticate();
  return body;
}

export async function readBody(ctx: Context, { env }: Request, maxBytes = DEFAULT_MAX_BODY_BYTES): Promise<Buffer> {
  const { incoming } = env;
  const tooLarge = () => new ApiError(413, 'request_too_large', { maxBytes });
  if (Number(incoming.headers['content-length']) > maxBytes) throw tooLarge();
  const hold = holdUntilAnswered(ctx, env, 'requests');
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
      size += chunk.length;
      if (size > maxBytes) break;
      await hold.grow(chunk.length);
      chunks.push(chunk);
    }
  } catch {
    throw new ApiError(499, 'client_closed_request');
  }
  if (size > maxBytes) throw tooLarge();
  return Buffer.concat(chunks, size);
}

const [QUOTE, BACKSLASH] = Buffer.from('"\\');
const BEFORE_A_VALUE = new Set(Buffer.from('[{,:'));

/** Counts without parsing. A key counts as a value. */
function holdsTooManyValues(json: Buffer): boolean {
  if (json.length <= MAX_JSON_VALUES) return false;
  let values = 1;
  let inString = false;
  for (let index = 0; index < json.length && values <= MAX_JSON_VALUES; index++) {
    const byte = json[index] as number;
    if (byte === BACKSLASH) index++;
    else if (byte === QUOTE) inString = !inString;
    else if (!inString && BEFORE_A_VALUE.has(byte)) values++;
  }
  return values > MAX_JSON_VALUES;
}

/** The body as JSON, whatever its Content-Type says. An empty body counts as `{}`. */
export async function readJson(ctx: Context, c: Request, maxBytes?: number): Promise<unknown> {
  const body = await readBody(ctx, c, maxBytes);
  if (holdsTooManyValues(body)) throw new ApiError(413, 'request_too_large', { maxValues: MAX_JSON_VALUES });
  try {
    return JSON.parse(utf8.decode(body).trim() || '{}');
  } catch {
    throw new ApiError(400, 'invalid_json');
  }
}
