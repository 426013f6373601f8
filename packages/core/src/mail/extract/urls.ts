import type { PageLink } from './page.ts';

const MAX_URL = 8192;
/** Stops at white space, quotes, and the scripts and punctuation that follow a URL without a space. */
const URL_BODY = /[^\s<>"`|\\\p{Cc}«»\u0e00-\u0e7f\u2010-\u2027\u3000-\ud7ff\uff00-\uffef]*/uy;
const CLOSERS: Record<string, string> = { ')': '(', ']': '[', '}': '{' };

/** An `href` as a browser would read it, or null unless it is an http(s) URL of a storable length. */
export function webUrl(href: string): string | null {
  if (href.length > MAX_URL) return null;
  const url = href.trim().replace(/\p{Cc}/gu, '');
  return /^https?:\/\/[^\s/?#]/i.test(url) ? url.replaceAll(' ', '%20') : null;
}

/** The URLs written out in a text, with those that were wrapped over several lines made whole. */
export function findUrls(text: string): PageLink[] {
  const found: PageLink[] = [];
  const scheme = /https?:\/\//gi;
  for (let match = scheme.exec(text); match; match = scheme.exec(text)) {
    const start = match.index;
    const end = bracketedEnd(text, start) ?? wrappedEnd(text, start);
    scheme.lastIndex = Math.max(end, scheme.lastIndex);
    if (end - start > 2 * MAX_URL) continue;
    const written = trimPunctuation(text.slice(start, end));
    const url = webUrl(written.replace(/\s+/g, '').replaceAll('&amp;', '&'));
    if (url) found.push({ url, label: '', start, end: start + written.length });
  }
  return found;
}

function runEnd(text: string, start: number): number {
  URL_BODY.lastIndex = start;
  URL_BODY.test(text);
  return URL_BODY.lastIndex;
}

/** RFC 3986 appendix C: between angle brackets, line breaks are not part of the URL. */
function bracketedEnd(text: string, start: number): number | null {
  if (text[start - 1] !== '<') return null;
  const lineBreak = /[ \t]{0,8}\n[ \t]{0,16}/y;
  let end = runEnd(text, start);
  for (lineBreak.lastIndex = end; lineBreak.test(text); lineBreak.lastIndex = end)
    end = runEnd(text, lineBreak.lastIndex);
  return text[end] === '>' ? end : null;
}

function wrappedEnd(text: string, start: number): number {
  let end = runEnd(text, start);
  if (text[end] !== '\n') return end;
  let width = end - (text.lastIndexOf('\n', start) + 1);
  while (text[end] === '\n') {
    const nextEnd = runEnd(text, end + 1);
    const next = text.slice(end + 1, nextEnd);
    const wholeLine = nextEnd === text.length || text[nextEnd] === '\n';
    if (!continuesUrl(text.slice(end - 2, end), width, next, wholeLine)) break;
    end = nextEnd;
    // A line shorter than the one before it was not cut.
    if (next.length < width - 2) break;
    width = next.length;
  }
  return end;
}

/** Whether `next` is the rest of a URL that ends in `tail` on a line of `width` characters. */
function continuesUrl(tail: string, width: number, next: string, wholeLine: boolean): boolean {
  if (width < 40 || /^(?:https?:|www\.)|^[^/?=&]{1,64}@|^[a-z-]+\.[a-z]{2,12}$|^[-=_*~#]*$|[^!-~]|:$/i.test(next))
    return false;
  const prose = /^[([]?(?:[A-Z]?[a-z]+(?:['-][A-Za-z]+)*|[A-Z]+|(?:[A-Za-z]\.)+|\d{1,2})[.,!?)]*$/.test(next);
  const cutMidway = /[?&]$|[^=]=$|%[\dA-F]?$/.test(tail);
  if (cutMidway && wholeLine && !/^[A-Z][a-z]+[,.!]?$/.test(next)) return true;
  // A line this wide was cut by a fixed limit, not ended by its author.
  const atLimit = width >= 70 && width <= 80;
  if (prose) return atLimit && wholeLine && /^(?:[a-f]+|[a-z]{20,}|\d+)$/.test(next);
  if (/^\d+$/.test(next)) return atLimit && wholeLine;
  if (!wholeLine) return width >= 60 && (/[&=%]/.test(next) || (next.length >= 12 && /\d/.test(next)));
  return /[&=%]/.test(next) || (width >= 60 && next.length <= width + 2);
}

/** Drops the sentence's punctuation and any bracket that the URL did not open. */
function trimPunctuation(written: string): string {
  const markdown = written.indexOf('](');
  let end = markdown < 0 ? written.length : markdown;
  for (; end > 0; end--) {
    const last = written.charAt(end - 1);
    const opener = CLOSERS[last];
    if (
      opener ? end > written.length - 4 && isBalanced(written.slice(0, end), opener, last) : !".,;:!?'*،".includes(last)
    )
      break;
  }
  return written.slice(0, end);
}

function isBalanced(text: string, opener: string, closer: string): boolean {
  return text.split(opener).length >= text.split(closer).length;
}
