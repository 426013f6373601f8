import type { Reading } from './reading.ts';
import type { Term } from './terms.ts';
import { Kind } from './vocabulary/kinds.ts';

/** How surely a phrase names a one-time secret. */
export const Naming = {
  /** "promo code", "order number" */
  other: -1,
  none: 0,
  /** "cost code" */
  faint: 1,
  /** "code" */
  plain: 3,
  /** "confirmation code", "passcode": also said of bookings and meetings */
  likely: 4,
  /** "verification code", "one-time password" */
  sure: 6,
} as const;

export const NOUNS = Kind.code | Kind.secret | Kind.password | Kind.key | Kind.number;
export const OTHERS = Kind.label | Kind.order | Kind.offer | Kind.booking | Kind.software;
const SECURING = Kind.verify | Kind.signIn | Kind.guard;
const QUALIFIERS = SECURING | Kind.confirm | Kind.access | Kind.invite | Kind.secret | OTHERS;

/** The rest of an inflected word and a space; after the noun, also a linking word such as "de" or "for". */
const JOINS_BEFORE = /^[\p{L}\p{M}]{0,12}[ -]?$/u;
const JOINS_AFTER = /^[\p{L}\p{M}]{0,3}[ \n-]?\(?(?:[\p{L}\p{M}]{1,4}[ '’]){0,2}\p{L}{0,3}$/u;

const DETERMINER =
  /^(?:the|this|that|your|our|following|below|above|new|fresh|unique|personal|with|using|use|enter|type|and|email|requested|votre|ton|ce|den|der|dein|deinen|diesen|dieser|folgenden?|deze|onderstaande|volgende|jouw|nouveau|neuer?|neuen)$/;
const POINTED_AT = /\b(?:this|these|following|the) $/i;

/** Reads the noun at `index` of the terms together with the words that qualify it. */
export function namingAt(reading: Reading, terms: readonly Term[], index: number): number {
  const { text } = reading;
  const noun = terms[index];
  if (!noun || !(noun.kinds & NOUNS)) return Naming.none;
  const joined = (left: Term | undefined, right: Term | undefined, joins: RegExp) =>
    left !== undefined &&
    right !== undefined &&
    right.start - left.end < 16 &&
    joins.test(text.slice(left.end, right.start));

  if (isMentioned(text, noun)) return Naming.none;
  const previous = terms[index - 1];
  const next = terms[index + 1];
  const before = joined(previous, noun, JOINS_BEFORE) ? (previous?.kinds ?? 0) & QUALIFIERS : 0;
  let after = joined(noun, next, JOINS_AFTER) ? (next?.kinds ?? 0) & QUALIFIERS : 0;
  // "Code for order 123" says what the code is for, where "code de commande" says what it is.
  if (
    / (?:for|to|at|on|in|is|für|pour|para|per|voor) /i.test(text.slice(noun.end, next?.start ?? noun.end).slice(0, 16))
  )
    after &= ~OTHERS;
  const near = before | after;

  if (noun.kinds & Kind.secret) return before & (Kind.booking | Kind.software) ? Naming.other : Naming.sure;
  if (noun.kinds & Kind.code) {
    if (near & Kind.offer || (before & OTHERS && !(after & SECURING))) return Naming.other;
    if (near & (SECURING | Kind.secret)) return Naming.sure;
    if (after & OTHERS) return Naming.other;
    if (!(near & (Kind.confirm | Kind.access))) return isOfUnknownSort(text, noun) ? Naming.faint : Naming.plain;
    const outer = before && joined(terms[index - 2], previous, JOINS_BEFORE) ? (terms[index - 2]?.kinds ?? 0) : 0;
    return outer & (Kind.booking | Kind.order) ? Naming.other : Naming.likely;
  }
  if (noun.kinds & (Kind.password | Kind.key)) {
    // "token de validación" names a secret, where "password reset" names an act.
    const linked = next !== undefined && next.start - noun.end > 2 && noun.kinds & Kind.key ? after : 0;
    if (near & Kind.guard || (before | linked) & SECURING) return Naming.sure;
    if ((before | linked) & Kind.confirm) return Naming.likely;
    return /^(?: ?:| is) +[A-Z\d]{4}/.test(text.slice(noun.end, noun.end + 12)) ? Naming.faint : Naming.none;
  }
  if (near & OTHERS) return Naming.other;
  if (near & (Kind.verify | Kind.guard)) return Naming.sure;
  // A confirmation number is a secret only when it is to be typed soon.
  if (near & (Kind.confirm | Kind.signIn)) {
    return reading.kinds & Kind.enter && reading.kinds & (Kind.expiry | Kind.caution) ? Naming.likely : Naming.other;
  }
  const typed = previous && previous.kinds & Kind.enter && noun.start - previous.end < 20;
  // The nearby words come first: `kinds` reads the whole text.
  const guarded =
    POINTED_AT.test(text.slice(Math.max(0, noun.start - 12), noun.start)) &&
    reading.kinds & Kind.caution &&
    reading.kinds & Kind.expiry;
  return typed || guarded ? Naming.plain : Naming.other;
}

/** A name between quotation marks, with no value beside it, is the title of a ticket or an article. */
function isMentioned(text: string, { start, end }: Term): boolean {
  return (
    /(?:^|\s)["“][\p{L} ]+$/u.test(text.slice(Math.max(0, start - 40), start)) &&
    /^ [\p{L} ']+["”]/u.test(text.slice(end, end + 40))
  );
}

/** English makes a new sort of code out of any noun put before the word. */
function isOfUnknownSort(text: string, noun: Term): boolean {
  const modifier = /[a-z] ([a-z]{3,}) code$/.exec(text.slice(Math.max(0, noun.start - 20), noun.end))?.[1];
  return modifier !== undefined && !DETERMINER.test(modifier);
}
