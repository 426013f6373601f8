import { isIP } from 'node:net';

/** Causes that the text of a URL shows. They are safe to tell the caller. */
export const SYNTAX_CAUSES = [
  'malformed_url',
  'unsupported_protocol',
  'http_requires_private_targets',
  'userinfo_forbidden',
  'query_string_forbidden',
  'fragment_forbidden',
  'port_not_allowed',
  'ip_literal_forbidden',
] as const;

export type SyntaxCause = (typeof SYNTAX_CAUSES)[number];
export type LookupCause = 'dns_empty' | 'dns_lookup_failed';
export type AddressCause = 'ssrf_blocked_ip' | 'http_target_must_be_private';
export type UrlCause = SyntaxCause | LookupCause | AddressCause;

export interface UrlRules {
  /** Admits private addresses, IP literals, and `http:` to a host whose addresses are all private. */
  allowPrivate: boolean;
  /** Any port when left out. */
  allowedPorts?: readonly number[];
  allowQuery?: boolean;
}

export const portOf = (url: URL): number => Number(url.port) || (url.protocol === 'https:' ? 443 : 80);

/** The host as a resolver wants it: an IPv6 literal loses its brackets. */
export const hostOf = (url: URL): string => (url.hostname.startsWith('[') ? url.hostname.slice(1, -1) : url.hostname);

/** Parses a URL and applies the rules that need no network. Decimal, octal and hex hosts come out as IP literals. */
export function parseTarget(text: string, rules: UrlRules): URL | SyntaxCause {
  // The URL parser silently drops line breaks and tabs, and would send to an address that nobody typed.
  const url = /[\p{Cc}\p{Cs}]/u.test(text.trim()) ? null : URL.parse(text.trim());
  if (!url) return 'malformed_url';
  if (url.protocol !== 'https:' && url.protocol !== 'http:') return 'unsupported_protocol';
  if (url.protocol === 'http:' && !rules.allowPrivate) return 'http_requires_private_targets';
  if (url.username || url.password) return 'userinfo_forbidden';
  // `search` and `hash` are empty for a bare "?" or "#", so look at the whole text.
  if (!rules.allowQuery && /^[^#]*\?/.test(url.href)) return 'query_string_forbidden';
  if (url.href.includes('#')) return 'fragment_forbidden';
  if (url.port === '0' || (rules.allowedPorts && !rules.allowedPorts.includes(portOf(url)))) return 'port_not_allowed';
  if (!rules.allowPrivate && isIP(hostOf(url))) return 'ip_literal_forbidden';
  return url;
}
