import { Naming, NOUNS, namingAt, OTHERS } from './code-names.ts';
import type { Candidate } from './code-shapes.ts';
import { firstEndingAfter } from './page.ts';
import type { Reading } from './reading.ts';
import type { Term } from './terms.ts';
import { Kind } from './vocabulary/kinds.ts';

/** What the words around a candidate call it. */
export interface Introduction {
  naming: number;
  /** Nothing but punctuation or "is" parts the candidate from its name, or from the order to type it. */
  tight: boolean;
  /** The reader is told to type it. */
  typed: boolean;
}

const SOMETHING_ELSE: Introduction = { naming: Naming.other, tight: false, typed: false };
/** How far above a code that is set off its name may be. */
const REACH = 320;
/** Covers a name after the code, with the words that qualify it. */
const LOOKAHEAD = 160;
/** A word ending, punctuation, and at most two short words such as "is". */
const TIGHT = /^[\p{L}\p{M}]{0,4}[^\p{L}\p{N}.,]*(?:[\p{L}\p{M}]{1,7}[^\p{L}\p{N}.,]+){0,2}(?:[はが为為是]|คือ)?$/u;

/** A plural after a number makes it a count, unless that is a verb said of codes. */
const COUNTED =
  /^ (?!expires|confirms|verifies|unlocks|works|signs|completes|activates|proves|lasts|opens|gets|lets|logs|ends|dans)[a-z]{2,}[^\Wsuiao]s\b/;

/** Where the words that may introduce a candidate begin. */
function reachOf(candidate: Candidate, reading: Reading, setOff: boolean): number {
  if (setOff) return candidate.start - REACH;
  const sentenceStart = reading.sentenceStart(candidate.start);
  return reading.isAnnounced(candidate) ? reading.sentenceStart(sentenceStart - 2) : sentenceStart;
}

/** The vocabulary around a candidate. Of the terms before it, those that end after `from` count. */
interface Surroundings {
  terms: readonly Term[];
  from: number;
}

/** `setOff` is for a candidate alone on its line or emphasised. Words before `taken` are about an earlier code. */
export function introductionOf(candidate: Candidate, reading: Reading, setOff: boolean, taken: number): Introduction {
  const { text } = reading;
  const from = Math.max(reachOf(candidate, reading, setOff), taken);
  const terms = reading.termsCovering(Math.min(from, candidate.start), candidate.end + LOOKAHEAD);
  const next = terms[firstEndingAfter(terms, candidate.end)];
  const gap = next ? next.start - candidate.end : -1;
  if (next && next.kinds & Kind.unit && (gap === 0 || (gap === 1 && text[candidate.end] === ' ')))
    return SOMETHING_ELSE;

  const before = fromWordsBefore(candidate, reading, setOff, { terms, from });
  if (before.naming === Naming.other || (before.tight && before.naming === Naming.sure)) return before;
  if (!setOff && !before.tight && COUNTED.test(text.slice(candidate.end, candidate.end + 20))) return SOMETHING_ELSE;
  return withWordsAfter(before, candidate, reading, setOff, terms);
}

function fromWordsBefore(
  candidate: Candidate,
  reading: Reading,
  setOff: boolean,
  { terms, from }: Surroundings,
): Introduction {
  const { start } = candidate;
  const { text } = reading;
  const found: Introduction = { naming: Naming.none, tight: false, typed: false };
  const sentenceStart = reading.sentenceStart(start);
  const announced = reading.isAnnounced(candidate);
  const midSentence =
    !setOff && !announced && !/^\d{6}$/.test(candidate.code) && reading.sentenceEnd(candidate.end) > candidate.end;
  /** Where the sentence starts in which a nearer word labels the candidate as something else. */
  let labelledFrom = -1;
  let nearest = true;
  for (let index = firstEndingAfter(terms, start) - 1; index >= 0; index--) {
    const term = terms[index];
    if (!term || term.end <= from || term.start < labelledFrom) break;
    const gap = text.slice(term.end, start);
    const tight = gap.length < 40 && !/.[，、。]/.test(gap) && TIGHT.test(gap);
    // In the middle of a sentence, a name belongs to the first number after it.
    if (midSentence && !found.typed && /\d{3}/.test(gap)) break;
    const naming = namingAt(reading, terms, index);
    if (term.kinds & Kind.enter && (setOff || tight || found.tight)) {
      found.typed = true;
      found.tight ||= gap.length < 12 && /^[\p{L}\p{M}]*[^\p{L}]{0,2}$/u.test(gap);
    }
    if (naming > found.naming) {
      found.naming = naming - (term.start < sentenceStart && gap.length > 160 ? 1 : 0);
      // "Enter this code to finish signing in: 482913"
      found.tight ||= tight || (announced && term.start >= sentenceStart && !/:.*:/s.test(gap));
      labelledFrom = -1;
      if (naming === Naming.sure) break;
    } else if (found.naming !== Naming.none) {
      if (found.tight && term.start < sentenceStart) break;
    } else if (naming === Naming.other && term.kinds & (Kind.code | Kind.secret)) {
      return SOMETHING_ELSE;
    } else if (nearest && tight && !found.tight && (naming === Naming.other || term.kinds & (OTHERS | Kind.unit))) {
      // "order 123" is a label; in "the code to confirm your order: 123" the name is further back.
      if (!setOff && /^(?![はが为為是])[\p{L}.]{0,4} ?$/u.test(gap)) return SOMETHING_ELSE;
      const labelStart = reading.sentenceStart(term.start);
      // A label is short. A sentence that happens to end in "your account:" is not one.
      if (!setOff || term.start - labelStart < 30 || term.kinds & Kind.number) labelledFrom = labelStart;
    }
    if (term.kinds & (NOUNS | OTHERS)) nearest = false;
  }
  return labelledFrom >= 0 && found.naming === Naming.none ? SOMETHING_ELSE : found;
}

/** "482913 is your code", or a caption under the code. */
function withWordsAfter(
  before: Introduction,
  { end, shape }: Candidate,
  reading: Reading,
  setOff: boolean,
  terms: readonly Term[],
): Introduction {
  const { text } = reading;
  const limit = setOff ? end + 80 : Math.min(end + 80, reading.sentenceEnd(end));
  let { typed } = before;
  for (
    let index = firstEndingAfter(terms, end), term = terms[index];
    term && term.start < limit;
    term = terms[++index]
  ) {
    const gap = text.slice(end, term.start);
    if (/\d{4}/.test(gap)) break;
    if (term.kinds & Kind.enter && gap.length < 12) typed = true;
    const naming = namingAt(reading, terms, index);
    if (naming === Naming.none) continue;
    const hasOwnValue = /^[^\n.\d]{0,24}\d(?:\d{3}|[A-Z][A-Z\d]{2})/.test(text.slice(term.end, term.end + 30));
    if (hasOwnValue) break;
    if (naming === Naming.other) return before.naming === Naming.none && !typed && !setOff ? SOMETHING_ELSE : before;
    const close = gap.length < 50 && !/[\n,]/.test(gap);
    // "4827 was declined as the security code was wrong" is about two things.
    if (!setOff && !typed && /^ (?:was|were|has|had|and|but|because) /.test(gap)) break;
    const weighed = close ? naming : naming - 1;
    if (weighed <= before.naming) break;
    const linked = shape === 'digits' || /^ (?:is|ist|es|est|é|è) /.test(gap);
    return { naming: weighed, tight: before.tight || (close && linked), typed };
  }
  return { ...before, typed };
}
