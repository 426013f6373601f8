import { isLoopback } from './resource.ts';

// RFC 8252 §7.1 names a private scheme after a domain; these editors predate or ignore that.
const EDITOR_SCHEMES = ['cursor:', 'vscode:', 'vscode-insiders:', 'windsurf:'];

/** HTTPS, HTTP on loopback (RFC 8252 §7.3) or an app's own scheme, and no fragment (RFC 6749 §3.1.2). */
export function isSafeRedirectUri(text: string): boolean {
  const url = /^[!-~]+$/.test(text) && !text.includes('#') ? URL.parse(text) : null;
  if (!url || url.username || url.password) return false;
  if (url.protocol === 'http:') return isLoopback(url);
  return url.protocol === 'https:' || url.protocol.includes('.') || EDITOR_SCHEMES.includes(url.protocol);
}

const withoutLoopbackPort = (uri: string) =>
  uri.replace(/^(http:\/\/(?:localhost|127\.0\.0\.1|\[::1\])):\d+(?=[/?]|$)/, '$1');

/** Exact string matching, except for the port of a loopback URI (RFC 9700 §4.1.3). */
export const isRegistered = (registered: string[], uri: string) =>
  isSafeRedirectUri(uri) && registered.map(withoutLoopbackPort).includes(withoutLoopbackPort(uri));
