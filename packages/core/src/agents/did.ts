import type { Identity } from '../identities/tables.ts';
import type { Settings } from '../platform/settings.ts';

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

export const isUuid = (text: string) => UUID.test(text);

export const isDid = (text: string) => /^(agent|did):/i.test(text);

export const didOf = ({ DOMAIN }: Settings, { uuid }: Pick<Identity, 'uuid'>) => `agent:${DOMAIN}/u/${uuid}`;

/** One spelling for each DID. Only the path of a `did:web:` is case-sensitive. */
export function normalizeDid(text: string): string {
  const did = text.trim();
  const [, host, path] = /^did:web:([^:]*)(.*)$/is.exec(did) ?? [];
  return host === undefined ? did.toLowerCase() : `did:web:${host.toLowerCase().replace('%3a', '%3A')}${path}`;
}

/** The identity that a normalized DID of this server names. */
export function uuidOf(settings: Settings, did: string): string | undefined {
  const uuid = did.slice(-36);
  return isUuid(uuid) && did === didOf(settings, { uuid }) ? uuid : undefined;
}

/** Whether a normalized DID is a `did:web:` of the URL's host. The method writes a port as `%3A` and its number. */
export function isWebDidOf(url: URL, did: string): boolean {
  const [, host, port] = /^did:web:([a-z0-9.-]+)(?:%3A(\d+))?(?::[\w.%-]+)*$/.exec(did) ?? [];
  return host === url.hostname && (port === undefined || port === (url.port || '443'));
}
