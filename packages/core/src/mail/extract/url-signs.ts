import { findTerms, kindsOf } from './terms.ts';
import { Kind } from './vocabulary/kinds.ts';

/** What a URL's own spelling says about it. */
export interface UrlSigns {
  /** The kinds of the words in its path and parameters. */
  kinds: number;
  /** It holds a value made for this reader. */
  personal: boolean;
  /** A parameter is named as a credential. */
  credential: boolean;
  /** Its host is one for documents, news or surveys. */
  informs: boolean;
}

const CREDENTIAL = /token|^(?:t|k|c|h|key|otp|hash|sig|signature|secret|nonce|ticket|jwt|magic)$|code$|[_-]key$/i;
const CAMPAIGN =
  /^(?:utm_|mc_|_hs|mkt_|fbclid|gclid|ref$|source$|campaign|lang|locale|hl$|e?mail$|promo|coupon|discount)/i;
/** Where the reader goes afterwards says nothing about the link itself. */
const ONWARD = /redirect|return|next|continue|callback|dest/i;
/** An article's title in a path may be about verifying without doing it. */
const HEADLINE = /^(?:[a-z\d]+-){4}|^how-/;
const INFORMING_HOST = /^[^/]*\/\/(?:docs?|drive|surveys?|feedback|meet|calendar|maps)\./i;
const ASSET = /\.(?:png|jpe?g|gif|svg|webp|ico|css|js|pdf|ics|zip|woff2?)$/i;

export function readUrlSigns(url: string): UrlSigns {
  const [, path = '', query = ''] = /^[^/]*\/\/[^/?#]*([^?]*)\??(.*)/.exec(url) ?? [];
  const signs: UrlSigns = { kinds: 0, personal: false, credential: false, informs: INFORMING_HOST.test(url) };
  if (ASSET.test(path)) return signs;
  // Some click trackers carry the real URL as one escaped segment of the path.
  const carried = /\/(https?(?::|%3a)%2f%2f[^/]*)/i.exec(path)?.[1];
  if (carried) return readCarried(carried);
  const words: string[] = [];
  let valued = false;
  const read = (value: string) => {
    if (looksRandom(value)) signs.personal = true;
    else if (!HEADLINE.test(value)) words.push(value);
  };

  const segments = path.split(/[/#]/);
  for (const segment of segments) segment.includes('=') || read(segment);
  for (const pair of [...segments.filter((segment) => segment.includes('=')), ...query.split(/[&#?]/)]) {
    const equals = pair.indexOf('=');
    const name = pair.slice(0, Math.max(0, equals));
    const value = pair.slice(equals + 1);
    if (/^https?(?::|%3a)/i.test(value)) {
      // A click tracker or link scanner carries the real URL in a parameter.
      if (ONWARD.test(name) && /\w{4}/.test(path) && !/click|track|redirect/i.test(path)) continue;
      if (/^(?:u|url|q|target|link|redirect\w*)$/i.test(name)) return readCarried(value);
    } else if (value && !CAMPAIGN.test(name) && !ONWARD.test(name)) {
      valued = true;
      if (CREDENTIAL.test(name) && (name.length > 1 || value.length >= 12)) signs.credential = true;
      if (equals < 0) read(pair);
      else if (looksRandom(value)) signs.personal = true;
      else if (/^(?:mode|type|action|a|do|op|purpose|flow)$/i.test(name)) words.push(value);
      if (/verif|confirm|activ|reset|invit|unsub|magic/i.test(name)) words.push(name);
    }
  }
  signs.kinds = kindsOf(findTerms(words.join('/').replace(/([a-z])([A-Z])/g, '$1 $2')));
  // Behind a path that says "verify", even a short value is somebody's.
  const shortValue =
    valued ||
    (/\d/.test(segments.findLast(Boolean) ?? '') && !/(?:-[a-z]+){3}/.test(path)) ||
    /\/(?:verify|confirm|activate)\/(?!e?-?mail|account)\w+$/i.test(path);
  signs.personal ||= signs.credential || (shortValue && ((signs.kinds & Kind.verify) !== 0 || /confirm/i.test(url)));
  return signs;
}

/** Reads an escaped URL, without any that it carries in turn. */
function readCarried(escaped: string): UrlSigns {
  const url = new URLSearchParams(`v=${escaped.replaceAll('&', '%26')}`).get('v') ?? '';
  return readUrlSigns(url.replace(/[=/]https?(?::|%3a).*/i, ''));
}

/** A token, as against a word, a slug or a small number. */
function looksRandom(value: string): boolean {
  if (value.length < 8 || value.includes('@') || value.includes('%40')) return value.length > 40;
  if (/^(?:[A-Za-z][a-z]*|\d{1,12})(?:[-_.+](?:[A-Za-z][a-z]*|\d{1,4}|v\d))+$/.test(value)) return false;
  // A numbered thing, such as "comment-1882039471".
  if (/^[a-z]{4,}[-_]\d{1,12}$/.test(value)) return false;
  if (/^\d+$/.test(value)) return value.length >= 14;
  return (
    /\d/.test(value) ||
    /[A-Z]{2}.*[a-z]|[a-z].*[A-Z]{2}/.test(value.slice(0, 64)) ||
    /^[a-z]{24,}$|^[A-Z]{12,}$/.test(value)
  );
}
