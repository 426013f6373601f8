import { firstEndingAfter, type Span } from './page.ts';

export type Shape = 'digits' | 'year' | 'mixed' | 'wordy' | 'letters';

/** A stretch of text that could be a code, going by its form and the characters that touch it. */
export interface Candidate extends Span {
  /** As a person would type it. */
  code: string;
  shape: Shape;
}

const MAX_CANDIDATES = 500;
const SEED = /\d|[A-Z](?:[A-Z]|\s[A-Z\d]\s)/g;
const WORD = /[A-Za-z\d]+(?:[-\u2010-\u2013][A-Za-z\d]+){0,8}/y;
/** One character to a cell, a line or a gap. */
const SINGLES = /[A-Z\d](?:(?:\s{1,4}|\s?[-|·]\s?)[A-Z\d](?![A-Za-z\d])){3,11}/y;
const GROUPS = /[A-Z\d]{2,5}(?:(?:[^\S\n]{1,2}|[ \t][-–·•][ \t])[A-Z\d]{2,5}(?![A-Za-z\d])){1,5}/y;
/** Passwords, and codes with no digit and no run of capitals, are recognised only where they end a line. */
const LAST_WORD = /(?<=(?:[\n:]|is )[ \t]{0,12}([!-~]{6,53}))/y;
const PHRASE = /^[a-z]{3,8}(?:-[a-z]{3,8}){2,5}$/;
const RANDOM_LETTERS = /^(?=[A-Za-z]{6,12}$)(?!.*[A-Z]{2})(?:.*[a-z][A-Z].*[a-z][A-Z]|[^aeiouy]*[a-z]$)/;
const PASSWORD = /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)(?=.*[!#$%&*?@^].)(?!.*\.[a-z]{2}|.*\/|[*(]).{8,24}$/;

/** Amounts, ids, paths, addresses, masked cards, and the later parts of dates, decimals and phone numbers. */
const BOUND_BEFORE =
  /(?:[#$€£¥₹₩₽₺№+@/\\_&%~]|\w[=.]|\d[,:]|\.[a-z]{1,4}:|[$€£¥₹©] |\d\) ?|[•●…]+ ?|[xX*]{3} ?-?|[À-ž])$/;
/** The same from the other side, and the 123 of "the code for 123 is 456". */
const BOUND_AFTER =
  /^(?:[@/\\_°+À-ž]|=\S| ?[%€$£₽₺₫]|[.,:]\d|:\s{1,4}\d{4}|\.[a-z]|[\w.+-]{0,30}@|\(\)| (?:is|ist|est?|é|è)(?: \w\w?)?:? \d{4})/;
const DATE_OR_PHONE =
  /^(?:\d{4}-\d\d-\d\d|\d\d?-\d\d?-\d{4}|(?:\d-)?\d{2,4}-\d{3,4}-\d{4}|\d{3}-\d{4}|0\d{3}-\d{2,3}-\d{3}|\d{5}-\d{3,4}|(?:19|20)\d\d-(?:19|20)?\d\d)$/;
const DIALLING_CODE = /(?:\b0\d{2,4}|\+\d{1,4}) $/;
/** In even groups, or beyond pronouncing. */
const RANDOM_CAPITALS = /^(?:[A-Z]{3}-[A-Z]{3}|[A-Z]{4}(?:-[A-Z]{4})+|(?=[A-Z]{6,10}$).*(?:[^AEIOUY]{5}|Q[^U]).*)$/;
const MEASURE =
  /^\d+(?:-[A-Za-z]{3,}.*|st|nd|rd|th|[ap]m|px|[kmg]b|min|h|x\d+)$|^(?:utf|sha|iso|rfc|aes|covid|win|ipv|cve)-?\d/i;

export function findCandidates(text: string): Candidate[] {
  const found: Candidate[] = [];
  SEED.lastIndex = 0;
  let done = 0;
  for (let seed = SEED.exec(text); seed && found.length < MAX_CANDIDATES; seed = SEED.exec(text)) {
    let start = seed.index;
    while (
      start > done &&
      /^[A-Za-z\d](?:[A-Za-z\d]|-[A-Za-z\d])$|^-[A-Za-z\d]$/.test(text.slice(start - 1, start + 1))
    )
      start--;
    if (text[start] === '-') start++;
    const written = spacedAt(text, start) ?? matchAt(WORD, text, start) ?? '';
    done = Math.max(start + written.length, seed.index + 1);
    SEED.lastIndex = done;
    const candidate = written.length >= 4 && written.length <= 72 ? judge(text, start, written) : null;
    if (candidate) found.push(candidate);
  }
  const lastWords = findLastWords(text);
  if (lastWords.length === 0) return found;
  const parts = found.filter(({ start, end }) => (lastWords[firstEndingAfter(lastWords, start)]?.start ?? end) >= end);
  return [...parts, ...lastWords].sort((a, b) => a.start - b.start);
}

function findLastWords(text: string): Candidate[] {
  const found: Candidate[] = [];
  for (let lineEnd = 0; lineEnd < text.length && found.length < MAX_CANDIDATES; ) {
    lineEnd = text.indexOf('\n', lineEnd + 1);
    if (lineEnd < 0) lineEnd = text.length;
    const end = text[lineEnd - 1] === '.' ? lineEnd - 1 : lineEnd;
    LAST_WORD.lastIndex = end;
    const code = LAST_WORD.exec(text)?.[1];
    if (!code) continue;
    const shape = PHRASE.test(code) || PASSWORD.test(code) ? 'mixed' : RANDOM_LETTERS.test(code) ? 'letters' : null;
    if (shape) found.push({ start: end - code.length, end, code, shape });
  }
  return found;
}

function matchAt(pattern: RegExp, text: string, start: number): string | undefined {
  pattern.lastIndex = start;
  return pattern.exec(text)?.[0];
}

/** A code written in even groups, such as "482 913" or "K 7 Q 2". */
function spacedAt(text: string, start: number): string | undefined {
  const singles = matchAt(SINGLES, text, start);
  if (singles) return singles;
  const grouped = matchAt(GROUPS, text, start);
  if (!grouped) return undefined;
  const [first = '', ...rest] = grouped.match(/[A-Z\d]+/g) ?? [];
  const even = rest.every((group) => group.length === first.length);
  const length = first.length * (rest.length + 1);
  // "PIN 482" is a label and a number, and "4829 IS" a number and a word.
  const wordless = [first, ...rest].every((group) => /\d/.test(group));
  const ownLine = /^\n?$/.test(text.charAt(start - 1)) && /^\n?$/.test(text.charAt(start + grouped.length));
  return even && length >= 6 && (wordless || (ownLine && /\d/.test(grouped) && !/^(?:CODE|PIN|OTP)/.test(first)))
    ? grouped
    : undefined;
}

function judge(text: string, start: number, written: string): Candidate | null {
  const end = start + written.length;
  const before = text.slice(Math.max(0, start - 7), start);
  const after = text.slice(end, end + 32);
  const starred = before.endsWith('*') && after.startsWith('*');
  const underscored = /(?:^|\s)_+$/.test(before) && /^_+(?!\w)/.test(after);
  if (!starred && !underscored && (BOUND_BEFORE.test(before) || BOUND_AFTER.test(after) || before.endsWith('**')))
    return null;

  const dashed = written.replace(/[\u2010-\u2013]/g, '-');
  if (DATE_OR_PHONE.test(dashed) || MEASURE.test(dashed)) return null;
  // In "G-123456" the letter names the sender, and the form asks for the digits.
  const bare = dashed.replace(/^(?:[A-Z]|OTP|PIN|CODE)-(?=\d{5,8}$)/, '').replace(/[^A-Za-z\d]/g, '');
  if (/^\d+$/.test(bare)) {
    const amidNumbers = (bare.length < 6 || bare !== written) && (/\d[ -]$/.test(before) || /^ \d{3}/.test(after));
    if (bare.length < 4 || bare.length > 10 || amidNumbers || DIALLING_CODE.test(before)) return null;
    return { start, end, code: bare, shape: /^(?:19[5-9]|20[0-3])\d$/.test(written) ? 'year' : 'digits' };
  }
  // Two letters name a sender too, but just as often a kind of document, so these digits earn no more than "mixed".
  if (/^[A-Z]{2}-\d{5,8}$/.test(dashed)) return { start, end, code: dashed.slice(3), shape: 'mixed' };
  const code = /\s/.test(dashed) ? bare : dashed;
  if (bare.length < 4 || bare.length > 64) return null;
  if (RANDOM_CAPITALS.test(code)) return { start, end, code, shape: 'mixed' };
  if (!/\d/.test(bare)) return bare === bare.toUpperCase() ? { start, end, code, shape: 'letters' } : null;
  const wordy =
    /^(?:[A-Za-z]*[AEIOUaeiou][A-Za-z]{2,}-?\d{1,4}|[A-Za-z]{2,}20[23]\d|\d{1,3}(?:OFF\w*|off\w*|(?:[B-Z][AEIOU]){2,}[A-Z]*))$|[a-z]{4,}-|-[a-z]{5}/.test(
      code,
    );
  return { start, end, code, shape: wordy ? 'wordy' : 'mixed' };
}
