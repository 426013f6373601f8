import { foldDigits } from './fold.ts';

const MASK = '•••';
const URL_IN_TEXT = /(?:https?:\/\/|\bwww\.)\S+|(?<![\w.@-])(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}[/?]\S+/gi;
const GAP = '[\\s\\p{Pd}\\p{Cf}._·•|]{0,4}';

/**
 * Hides a mail's detected codes, in any spacing, letter case or script of digits, and every URL.
 *
 * @example maskSecrets('123 456 is your code', { codes: ['123456'] }) // '••• is your code'
 */
export function maskSecrets(text: string, otp: { codes: readonly string[] }): string {
  const masked = text.replace(URL_IN_TEXT, MASK);
  const patterns = otp.codes
    // The digits of G-123456 are the secret, with or without the prefix.
    .flatMap((code) => [code, /^[A-Z]{1,4}-(\d{4,})$/.exec(code)?.[1] ?? ''])
    .map((code) => foldDigits(code).match(/[\p{L}\p{N}]/gu) ?? [])
    .filter((characters) => characters.length > 0)
    .sort((a, b) => b.length - a.length)
    .map((characters) => characters.join(GAP));
  if (patterns.length === 0) return masked;

  let result = '';
  let copied = 0;
  for (const match of foldDigits(masked).matchAll(new RegExp(patterns.join('|'), 'giu'))) {
    result += masked.slice(copied, match.index) + MASK;
    copied = match.index + match[0].length;
  }
  return result + masked.slice(copied);
}
