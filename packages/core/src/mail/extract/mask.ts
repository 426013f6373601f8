import { foldDigits } from './fold.ts';
import { replaceSpans, type Span } from './page.ts';

const MASK = '•••';
const URL_IN_TEXT = /(?:https?:\/\/|\bwww\.)\S+|(?<![\w.@-])(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}[/?]\S+/gi;
const GAP = /[^\p{L}\p{N}]{0,4}/uy;

/**
 * Hides a mail's detected codes, in any spacing, letter case or script of digits, and every URL.
 *
 * @example maskSecrets('123 456 is your code', { codes: ['123456'] }) // '••• is your code'
 */
export function maskSecrets(text: string, otp: { codes: readonly string[] }): string {
  const masked = /[/?]|www\./i.test(text) ? text.replace(URL_IN_TEXT, MASK) : text;
  if (otp.codes.length === 0) return masked;
  const folded = fold(masked);
  const spans = otp.codes
    // The digits of FB-123456 are the secret, with or without the prefix.
    .flatMap((code) => [code, /^[A-Z]{1,4}-(\d{4,})$/.exec(code)?.[1] ?? ''])
    .flatMap((code) => occurrences(folded, fold(code).replace(/[^\p{L}\p{N}]/gu, '')));
  return replaceSpans(masked, spans, () => MASK);
}

/** Codes are ASCII, and lowering only ASCII keeps every character in its position. */
function fold(text: string): string {
  return foldDigits(text).replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
}

/** Where the characters of `code` follow one another, with at most a short gap between any two. */
function occurrences(text: string, code: string): Span[] {
  const spans: Span[] = [];
  const first = code.charAt(0);
  for (let start = code ? text.indexOf(first) : -1; start >= 0; ) {
    let end = start + 1;
    let matched = 1;
    for (; matched < code.length; matched++, end++) {
      GAP.lastIndex = end;
      GAP.test(text);
      end = GAP.lastIndex;
      if (text[end] !== code[matched]) break;
    }
    if (matched === code.length) spans.push({ start, end });
    start = text.indexOf(first, matched === code.length ? end : start + 1);
  }
  return spans;
}
