import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Random } from '@postern/testing/random';
import type { Scene } from './scene.ts';
import { MCP_ACCEPT, type Target } from './targets.ts';
import { valueMaker } from './values.ts';

const HANG_MS = 30_000;
const HEADERS = `Authorization Cookie Host Origin Content-Type Accept Range If-Range If-None-Match Last-Event-ID
  Idempotency-Key X-Forwarded-For MCP-Protocol-Version Mcp-Method Accept-Encoding`.split(/\s+/);

export interface Probe {
  method: string;
  path: string;
  headers: Record<string, string>;
  body: string | undefined;
}

const spell = (value: unknown): string =>
  (typeof value === 'string'
    ? value
    : Array.isArray(value)
      ? value.map(spell).join()
      : (JSON.stringify(value) ?? '')
  ).toWellFormed();
const fields = (value: unknown) =>
  Object.entries(Object(value)).map(([name, member]): [string, string] => [name, spell(member)]);
/** What Node's client lets into a header: UTF-8 bytes, without control characters. */
const headerText = (value: string) => Buffer.from(value.replace(/\p{Cc}/gu, '')).toString('latin1');

/** One request to a target. An `intact` one follows its schema; any other has something wrong with it. */
export function makeProbe(target: Target, scene: Scene, random: Random, token: string, intact: boolean): Probe {
  const { valid, damaged, damagedText } = valueMaker(random, scene.knownIn(target.resource));
  const flaw = intact
    ? undefined
    : random.pick(['input', 'input', 'input', 'input', 'input', 'header', 'path', 'body', 'method']);
  const input = Object(flaw === 'input' ? damaged(valid(target.input)) : valid(target.input));

  let path = target.path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(spell(input.path?.[name])));
  if (input.query) path += `?${new URLSearchParams(fields(input.query))}`;
  if (flaw === 'path') path += random.pick(['%', '%ff', '%00', '%ed%a0%80', '/', '/..%2f', '?a=%', '&limit=1&limit=2']);

  const isForm = target.encoding === 'form';
  let body: string | undefined;
  if ('body' in input) {
    if (isForm) body = String(new URLSearchParams(fields(input.body)));
    else body = target.encoding === 'bytes' ? spell(input.body) : JSON.stringify(input.body);
  }
  if (flaw === 'body' && body) body = damagedText(body);

  const headers: Record<string, string> = {
    ...MCP_ACCEPT,
    'Content-Type': isForm ? 'application/x-www-form-urlencoded' : 'application/json',
    Authorization: `Bearer ${token}`,
    // Signing in would end the session that the other requests use.
    ...(target.resource !== 'session' && { Cookie: scene.cookie }),
    ...Object.fromEntries(fields(input.header).filter(([name]) => HEADERS.includes(name))),
  };
  if (flaw === 'header') {
    const name = random.pick(HEADERS);
    headers[name] = damagedText(headers[name] ?? 'a.test');
  }
  for (const [name, value] of Object.entries(headers)) headers[name] = headerText(value);
  headers['Content-Length'] = String(Buffer.byteLength(body ?? ''));
  const method = flaw === 'method' ? random.pick(['HEAD', 'OPTIONS', 'PATCH']) : target.method;
  return { method, path, headers, body };
}

/** Sends the probe as it is, which `fetch` would not. Rejects if no whole answer comes. */
export function send(url: string, { body, ...probe }: Probe): Promise<{ status: number; body: string }> {
  return new Promise((resolve, reject) => {
    const options = { ...probe, servername: '', agent: false, signal: AbortSignal.timeout(HANG_MS) };
    request(url, options, (response) => {
      const status = response.statusCode as number;
      if (status === 200 && probe.path.startsWith('/v1/events/stream')) {
        response.destroy();
        resolve({ status, body: '' });
      } else text(response).then((body) => resolve({ status, body }), reject);
    })
      .on('error', reject)
      .end(body && Buffer.from(body));
  });
}
