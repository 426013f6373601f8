import { catchAllLocalpart, isOwnDomain, localpartOf, mailboxAddress } from '../../identities/address.ts';
import type { Settings } from '../../platform/settings.ts';
import type { ParsedMail } from '../parse/parsed-mail.ts';

const RECIPIENT_HEADERS = ['delivered-to', 'x-original-to', 'envelope-to'];

const addressesIn = (value: string) => value.split(/[\s,;<>"]+/).filter((word) => word.includes('@'));

/** The parts of a Received header (RFC 5321 §4.4) before and after its `by`. */
function splitReceived(value: string): [from: string, rest: string] {
  const by = ` ${value}`.toLowerCase().replace(/\s+/g, ' ');
  const at = by.lastIndexOf(' by ');
  return at < 0 ? [by, ''] : [by.slice(0, at), by.slice(at)];
}

/** Whether a hop took the mail from another machine. Hops within the receiving server use LMTP, a pipe or loopback. */
function cameFromOutside(from: string, rest: string): boolean {
  if (!from.startsWith(' from ') || / with (utf8)?(lmtp|local)/.test(rest)) return false;
  const ips = from.match(/\[[^[\]]{2,50}\]/g) ?? [];
  return ips.length === 0 || !ips.every((ip) => /^\[(127\.[\d.]+|(ipv6:)?::1)\]$/.test(ip));
}

/**
 * Whom a mail in the catch-all mailbox is for. Headers are prepended, so the receiving server's own are those down to
 * the hop that brought the mail in; anything below is an earlier hop's, or forged.
 */
export function recordedRecipients(settings: Settings, mail: Pick<ParsedMail, 'trace' | 'to' | 'cc'>): string[] {
  const ours = (addresses: string[]) =>
    [...new Set(addresses.map(mailboxAddress))].filter(
      (address) => isOwnDomain(settings, address) && localpartOf(address) !== catchAllLocalpart(settings),
    );

  for (const [name, value] of mail.trace) {
    const [from, rest] = name === 'received' ? splitReceived(value) : ['', ''];
    const named = RECIPIENT_HEADERS.includes(name) ? value : (/ for ([^ ;]+)/.exec(rest || from)?.[1] ?? '');
    const recorded = ours(addressesIn(named));
    if (recorded.length > 0) return recorded;
    if (cameFromOutside(from, rest)) break;
  }
  return ours([...mail.to, ...mail.cc]);
}
