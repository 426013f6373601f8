import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';

/** As long as Node's fetch bears silence. */
const SILENCE_MS = 300_000;

/** The part of a `Response` that the SDK and the commands read. */
const responseOf = (incoming: IncomingMessage, status = incoming.statusCode ?? 0) =>
  ({
    status,
    ok: status >= 200 && status < 300,
    headers: { get: (name: string) => incoming.headers[name] ?? null },
    json: () => json(incoming),
    get body() {
      return ReadableStream.from(incoming);
    },
  }) as Response;

/** Fetch on `node:http`, for all but uploads. Loading Node's own takes longer than the rest of a command. */
export const lightFetch: typeof fetch = async (url, init = {}) => {
  const { method, headers, body, signal } = init;
  if (typeof body === 'object') return fetch(url, init);
  const { request } = await (String(url).startsWith('https:') ? import('node:https') : import('node:http'));
  return new Promise((resolve, reject) => {
    const options = { method, headers: headers as Record<string, string>, signal: signal ?? undefined, agent: false };
    const outgoing = request(String(url), options, (incoming) => resolve(responseOf(incoming)));
    outgoing.setTimeout(SILENCE_MS, () => outgoing.destroy(new Error('timed out')));
    outgoing.on('error', reject).end(body);
  });
};
