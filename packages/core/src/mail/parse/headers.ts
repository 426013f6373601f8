import { LRUCache } from 'lru-cache';
import { type EmailAddress, type HeaderLines, parseAddressHeader } from 'mailparser';
import type { Mailbox, ParsedMail } from './parsed-mail.ts';
import { storableLine } from './storable.ts';

const MAX_HEADER = 65_536;
const MAX_DISPLAY = 4096;
const MAX_ADDRESSES = 200;
/** RFC 5321 4.5.3.1: 64 for the local part and 255 for the domain. */
const MAX_ADDRESS_BYTES = 320;
/** RFC 5322 2.1.1: an id cannot be folded, so it fits one line. */
const MAX_ID_BYTES = 998;
const MAX_REFERENCES = 50;
const MAX_TRACE = 200;

const TRACE = new Set([
  'delivered-to',
  'x-original-to',
  'envelope-to',
  'received',
  'return-path',
  'authentication-results',
]);
const MACHINE_HEADERS = [
  'list-id',
  'list-unsubscribe',
  'list-post',
  'x-autoreply',
  'x-autorespond',
  'x-failed-recipients',
];
const MACHINE_SENDER =
  /^(?:mailer[-_.]?daemon|postmaster|bounces?)[@+=-]|^(?:[^@]*[-_.+])?(?:no|do[-_.]?not|dont)[-_.]?(?:reply|respond)[^@a-z]?[^@]*@|^(?:ne[-_.]?pas[-_.]?repondre|nao[-_.]?responda|no[-_.]?responder|nicht[-_.]?antworten)@/;

type HeaderFacts = Omit<
  ParsedMail,
  | 'subject'
  | 'text'
  | 'html'
  | 'replyText'
  | 'snippet'
  | 'otp'
  | 'links'
  | 'hiddenText'
  | 'attachments'
  | 'bounce'
  | 'terms'
  | 'fault'
>;

export function readHeaders(lines: HeaderLines): HeaderFacts {
  const byName = new Map<string, string[]>();
  const trace: ParsedMail['trace'] = [];
  for (const { key, line } of lines) {
    const known = byName.get(key);
    if (known) known.push(line);
    else byName.set(key, [line]);
    if (TRACE.has(key) && trace.length < MAX_TRACE) trace.push([key, fieldValue(line, MAX_DISPLAY)]);
  }
  const first = (name: string, limit = MAX_HEADER) => {
    const line = byName.get(name)?.[0];
    return line === undefined ? null : fieldValue(line, limit);
  };
  const mailboxes = (name: string) => readMailboxes(byName.get(name) ?? []);

  const from = readMailboxes(byName.get('from')?.slice(0, 1) ?? []);
  const to = mailboxes('to');
  const sender = from.list[0] ?? null;
  const autoSubmitted = readAutoSubmitted(first('auto-submitted'));
  const references = messageIds(first('references', Number.POSITIVE_INFINITY));
  // RFC 5537 3.4.4: when the list is trimmed, the first id and the latest ones stay.
  references.splice(1, Math.max(0, references.length - MAX_REFERENCES));
  return {
    fromText: from.text,
    toText: to.text,
    from: sender,
    to: addressesOf(to.list),
    cc: addressesOf(mailboxes('cc').list),
    replyTo: addressesOf(mailboxes('reply-to').list),
    date: readDate(first('date')),
    messageId: messageIds(first('message-id'))[0] ?? null,
    inReplyTo: messageIds(first('in-reply-to'))[0] ?? null,
    references,
    autoSubmitted,
    automated:
      (autoSubmitted !== null && autoSubmitted !== 'no') ||
      MACHINE_HEADERS.some((name) => byName.has(name)) ||
      /^(?:bulk|list|junk|auto[-_]reply)\b/i.test(first('precedence') ?? '') ||
      /^multipart\/report\b/i.test(first('content-type') ?? '') ||
      /^<\s*>$/.test(first('return-path') ?? '') ||
      MACHINE_SENDER.test(sender?.address ?? ''),
    signed: byName.has('dkim-signature'),
    stamp: first('x-oa-mail-stamp', MAX_DISPLAY),
    trace,
  };
}

/** mailparser hands header lines over folded, one character a byte. RFC 6532 makes the bytes UTF-8. */
function fieldValue(line: string, limit: number): string {
  const start = line.indexOf(':') + 1;
  const value = line.slice(start, start + limit).replace(/\r?\n[ \t]*/g, ' ');
  return /[^ -~]/.test(value) ? storableLine(Buffer.from(value, 'latin1').toString(), limit) : value.trim();
}

interface Mailboxes {
  text: string;
  list: Mailbox[];
}

/** The same few senders and recipients make up most mail. */
const recentMailboxes = new LRUCache<string, Mailboxes>({ max: 2000 });
const MAX_REMEMBERED = 256;

function readMailboxes(lines: string[]): Mailboxes {
  if (lines.length === 0) return { text: '', list: [] };
  const values = lines.slice(0, MAX_ADDRESSES).map((line) => fieldValue(line, MAX_HEADER));
  const [value = ''] = values;
  if (values.length > 1 || value.length > MAX_REMEMBERED) return parseMailboxes(values);
  const known = recentMailboxes.get(value);
  if (known) return known;
  // A copy, because a slice would keep the whole header block alive.
  const own = structuredClone(value);
  const parsed = parseMailboxes([own]);
  recentMailboxes.set(own, parsed);
  return parsed;
}

function parseMailboxes(values: string[]): Mailboxes {
  // Domains stay in ASCII: that is how DNS, DKIM and policies spell them, and it shows up look-alikes.
  const parsed = parseAddressHeader(values, { decodePunycode: false });
  const list = parsed.value
    .flatMap((entry) => entry.group ?? entry)
    .slice(0, MAX_ADDRESSES)
    .flatMap(toMailbox);
  return { text: storableLine(parsed.text, MAX_DISPLAY), list };
}

function toMailbox(entry: EmailAddress): Mailbox[] {
  const address = storableLine(entry.address ?? '', MAX_HEADER).toLowerCase();
  if (!address || Buffer.byteLength(address) > MAX_ADDRESS_BYTES) return [];
  const name = storableLine(entry.name, 256);
  return [name ? { address, name } : { address }];
}

function addressesOf(list: Mailbox[]): string[] {
  return [...new Set(list.map(({ address }) => address))];
}

/** The ids in a Message-ID, In-Reply-To or References value. Some senders leave the brackets out. */
export function messageIds(value: string | null): string[] {
  if (!value) return [];
  const ids =
    value.match(/<[^<>]+>/g)?.map((id) => id.replaceAll(' ', '')) ??
    value
      .match(/[^\s<>,]+/g)
      ?.flatMap((word, _, words) => (words.length === 1 || word.includes('@') ? `<${word}>` : []));
  return ids?.filter((id) => id.length > 2 && Buffer.byteLength(id) <= MAX_ID_BYTES) ?? [];
}

function readDate(value: string | null): string | null {
  if (!value || value.length > 200) return null;
  const written = value.replace(/\([^()]*\)/g, '').trim();
  // Date.parse makes a date of nearly any text with a number in it.
  if (!/\d:\s*\d|\d{4}/.test(written)) return null;
  // RFC 5322 4.3: a missing or unknown zone is UTC, never this machine's own.
  const zoned = /:.*(?:[+-]\d\d:?\d\d|\b(?:UTC?|GMT|[ECMP][SD]T)\b|\dZ$)/i.test(written);
  const zoneless = written.replace(/\s+(?![AP]M$)[A-Z]{1,5}$/i, '');
  const date = new Date(zoned ? written : `${zoneless}${/\dT\d/.test(written) ? 'Z' : ' UTC'}`);
  const year = date.getUTCFullYear();
  return year >= 1900 && year <= 9999 ? date.toISOString() : null;
}

/** RFC 3834 5: a keyword, then optional comments and parameters. */
function readAutoSubmitted(value: string | null): ParsedMail['autoSubmitted'] {
  if (value === null) return null;
  const keyword = /[\w-]+/.exec(value.replace(/\([^()]*\)/g, ''))?.[0].toLowerCase();
  return keyword === 'no' || keyword === 'auto-generated' || keyword === 'auto-replied' ? keyword : 'other';
}
