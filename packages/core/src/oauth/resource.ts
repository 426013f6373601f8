import { listeningUrl, type Settings } from '../platform/settings.ts';

const LOOPBACK_HOSTS = ['localhost', '127.0.0.1', '[::1]'];

export const isLoopback = (url: URL) => LOOPBACK_HOSTS.includes(url.hostname);

const configuredIssuer = (settings: Settings) => settings.MCP_PUBLIC_URL ?? settings.PUBLIC_URL;

/**
 * The names this server issues tokens under, the usual one first. Unconfigured, it goes by every name for loopback,
 * because a client rejects metadata for any URL but the one its user typed (RFC 9728 §3.3).
 */
export function ownIssuers(settings: Settings): [string, ...string[]] {
  const configured = configuredIssuer(settings);
  if (configured) return [configured];
  return [listeningUrl(settings), ...LOOPBACK_HOSTS.map((host) => `http://${host}:${settings.PORT}`)];
}

/** A Host header only chooses among the server's own names; none of its text is ever used. */
export function issuerFor(settings: Settings, host: string | undefined): string {
  const issuers = ownIssuers(settings);
  return issuers.find((issuer) => issuer === `http://${host}`) ?? issuers[0];
}

/** The audience of every token (RFC 8707 §2). */
export const resourceOf = (issuer: string) => `${issuer}/mcp`;

/** MCP authorization, "Canonical Server URI": scheme and host may come in any case, and a slash may trail. */
export const canonicalResource = (resource: string) => URL.parse(resource)?.href.replace(/\/$/, '');

export const issuerOfResource = (settings: Settings, resource: string) =>
  ownIssuers(settings).find((issuer) => canonicalResource(resourceOf(issuer)) === canonicalResource(resource));

/** Processes that share a database but have no public URL are one server, whichever port each listens on. */
export const isOwnAudience = (settings: Settings, resource: string) =>
  !configuredIssuer(settings) || issuerOfResource(settings, resource) !== undefined;
