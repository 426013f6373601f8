import { createHmac, timingSafeEqual } from 'node:crypto';

/** A Fetch `Headers`, or a plain object such as Node's `request.headers`, in any letter case. */
export type RequestHeaders =
  { get(name: string): string | null } | Readonly<Record<string, string | readonly string[] | undefined>>;

export interface SignedRequest {
  headers: RequestHeaders;
  /** The body exactly as it arrived. Parsed and re-serialised JSON does not verify. */
  body: string | Uint8Array;
  /** The secret as Postern showed it, prefix included. */
  secret: string;
  /** How far the request's time may be from `now`. 300 by default. */
  toleranceSec?: number;
  /** Milliseconds since the epoch. The present by default. */
  now?: number;
}

function header({ headers }: SignedRequest, name: string): string {
  const value =
    typeof headers?.get === 'function'
      ? headers.get(name)
      : Object.entries(headers ?? {}).find(([key]) => key.toLowerCase() === name)?.[1];
  const text = Array.isArray(value) && value.length === 1 ? value[0] : value;
  return typeof text === 'string' ? text : '';
}

const isRecent = ({ now = Date.now(), toleranceSec = 300 }: SignedRequest, seconds: number): boolean =>
  Math.abs(Math.floor(now / 1000) - seconds) <= toleranceSec;

const unixSeconds = (text: string): number => (/^\d{1,15}$/.test(text) ? Number(text) : Number.NaN);

const afterPrefix = (prefix: string, parts: string[]): string[] =>
  parts.filter((part) => part.startsWith(prefix)).map((part) => part.slice(prefix.length));

function isSigned(
  { body, secret }: SignedRequest,
  preamble: string,
  signatures: string[],
  encoding: 'hex' | 'base64' = 'hex',
): boolean {
  if (typeof secret !== 'string' || !(typeof body === 'string' || body instanceof Uint8Array)) return false;
  const key = encoding === 'base64' ? Buffer.from(secret.replace(/^whsec_/, ''), 'base64') : secret;
  // Anyone can sign with an empty key, which is what an unset variable gives.
  if (key.length === 0) return false;
  const expected = Buffer.from(createHmac('sha256', key).update(preamble).update(body).digest(encoding));
  return signatures
    .map((signature) => Buffer.from(signature))
    .some((signature) => signature.length === expected.length && timingSafeEqual(signature, expected));
}

/**
 * Checks a webhook in the default `v1` format. Like every verifier here, it returns false and never throws.
 *
 * @example
 * if (!verifyWebhook({ headers: request.headers, body: await request.text(), secret })) return unauthorized();
 */
export function verifyWebhook(request: SignedRequest): boolean {
  const parts = header(request, 'x-oae-signature')
    .split(',')
    .map((part) => part.trim());
  const [time = ''] = afterPrefix('t=', parts);
  return isRecent(request, unixSeconds(time)) && isSigned(request, `${time}.`, afterPrefix('v1=', parts));
}

/**
 * Checks a webhook in the `relay` format. Its `Date` header must be recent but is not signed, so also drop
 * a `delivery_id` that you have already handled.
 *
 * @example
 * verifyRelayWebhook({ headers: request.headers, body, secret });
 */
export function verifyRelayWebhook(request: SignedRequest): boolean {
  return (
    isRecent(request, Date.parse(header(request, 'date')) / 1000) &&
    isSigned(request, '', afterPrefix('sha256=', [header(request, 'x-relay-signature')]))
  );
}

/**
 * Checks a webhook in the `standard` format (Standard Webhooks).
 *
 * @example
 * verifyStandardWebhook({ headers: request.headers, body, secret: 'whsec_…' });
 */
export function verifyStandardWebhook(request: SignedRequest): boolean {
  const id = header(request, 'webhook-id');
  const time = header(request, 'webhook-timestamp');
  const signatures = afterPrefix('v1,', header(request, 'webhook-signature').split(' '));
  return id !== '' && isRecent(request, unixSeconds(time)) && isSigned(request, `${id}.${time}.`, signatures, 'base64');
}

/**
 * Checks a delivery to an agent's inbox, with the `webhook_secret` from its registration.
 *
 * @example
 * verifyInboxDelivery({ headers: request.headers, body, secret });
 */
export function verifyInboxDelivery(request: SignedRequest): boolean {
  const id = header(request, 'x-postern-delivery-id');
  const time = header(request, 'x-postern-timestamp');
  const signatures = afterPrefix('sha256=', [header(request, 'x-postern-signature')]);
  // A dot in the id would let the start of the body pass as part of it.
  return /^[^.]+$/.test(id) && isRecent(request, unixSeconds(time)) && isSigned(request, `${time}.${id}.`, signatures);
}
