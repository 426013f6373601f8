import type { Identity } from '../identities/tables.ts';
import { maskSecrets } from '../mail/extract/mask.ts';
import { type ParsedMail, PREVIEW_CHARACTERS } from '../mail/parse/parsed-mail.ts';

const MASK = '•••';
const LINE_CHARACTERS = 200;
const MAX_CODES = 5;
const MAX_MESSAGE_CHARACTERS = 4000;

const DIGIT_GROUPS = /\p{N}(?:[\s\p{Pd}._·]{0,3}\p{N}){3,}/gu;
const WORD = /[\p{Script=Latin}\p{N}•]+(?:[-_][\p{Script=Latin}\p{N}•]+)*/gu;
const APP_LINK = /(?<![a-z\d+.-])[a-z\d+.-]+:\/\/\S+/gi;

const looksLikeCode = (word: string) =>
  word.length >= 4 && (/[\p{N}•]/u.test(word) || /^[A-Z]{3,}(-[A-Z]{3,})+$/.test(word));

/** Extraction leaves out what it is unsure of. A push leaves the server, so here doubt hides: years and order numbers too. */
export function maskForPush(text: string, otp: ParsedMail['otp']): string {
  return maskSecrets(text.replace(/\p{Cf}/gu, '').replace(APP_LINK, MASK), otp)
    .replace(DIGIT_GROUPS, MASK)
    .replace(WORD, (word) => (looksLikeCode(word) ? MASK : word));
}

/** One line, so that a sender cannot forge the lines around it. */
export function oneLine(text: string, length = LINE_CHARACTERS): string {
  const line = text
    .slice(0, length * 4)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return (line.length > length ? `${line.slice(0, length)}…` : line).toWellFormed();
}

/** What the human is told about a mail, at the identity's push tier. */
export function alertText({ address, pushContentTier: tier }: Identity, parsed: ParsedMail): string {
  const { otp } = parsed;
  const hasOtp = otp.codes.length > 0 || otp.links.length > 0;
  const interrupt = `${address} received new mail${hasOtp ? ' (contains an OTP or verification link)' : ''}`;
  if (tier === 1) return interrupt;

  const show = (text: string) => oneLine(tier === 3 ? text : maskForPush(text, otp));
  let text = `${interrupt}\nFrom: ${show(parsed.fromText)}\nSubject: ${show(parsed.subject)}`;
  if (tier === 2) return text;

  text += `\nPreview: ${oneLine(parsed.text, PREVIEW_CHARACTERS)}`;
  if (otp.codes.length > 0) text += `\nCodes: ${oneLine(otp.codes.slice(0, MAX_CODES).join(', '))}`;
  for (const link of otp.links) {
    const longer = `${text}\nLink: ${link}`;
    // Half a link is of no use.
    if (longer.length <= MAX_MESSAGE_CHARACTERS) text = longer;
  }
  return text;
}
