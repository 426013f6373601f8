import { Naming, NOUNS, namingAt, OTHERS } from './code-names.ts';
import { type Candidate, findCandidates, type Shape } from './code-shapes.ts';
import { firstEndingAfter } from './page.ts';
import { PURPOSES, type Reading } from './reading.ts';
import { Kind } from './vocabulary/kinds.ts';

const MAX_CODES = 5;
const THRESHOLD = 6.5;
/** A runner-up is listed only when it scores this close to the best. */
const MARGIN = 1.5;
/** How far above a code that stands alone its introduction may be. */
const REACH = 320;
const SHAPE_SCORE: Record<Shape, number> = { digits: 1, mixed: 0.5, letters: -1, wordy: -1, year: -1.5 };
/** Between a name and its value: a word ending, punctuation, and at most two short words such as "is". */
const TIGHT = /^[\p{L}\p{M}]{0,4}[^\p{L}\p{N}.,]*(?:[\p{L}\p{M}]{1,7}[^\p{L}\p{N}.,]+){0,2}(?:[はが为為是]|คือ)?$/u;

/** The one-time codes in a mail, best first. */
export function findCodes(subject: Reading, body: Reading): string[] {
  const inSubject = scoreAll(subject, subject, body);
  const inBody = scoreAll(body, subject, body);
  const scores = new Map(inBody);
  // A sender repeats the code in the subject, but an order number just as often.
  for (const [code, score] of inSubject) {
    const bodyScore = inBody.get(code);
    scores.set(
      code,
      bodyScore === undefined ? score : Math.max(score, bodyScore) + (Math.min(score, bodyScore) > 0 ? 1 : 0),
    );
  }
  const ranked = [...scores].filter(([, score]) => score >= THRESHOLD).sort((a, b) => b[1] - a[1]);
  const best = ranked[0]?.[1] ?? 0;
  return ranked
    .filter(([, score]) => score >= best - MARGIN)
    .slice(0, MAX_CODES)
    .map(([code]) => code);
}

function scoreAll(reading: Reading, subject: Reading, body: Reading): Map<string, number> {
  const scores = new Map<string, number>();
  let taken = 0;
  for (const candidate of findCandidates(reading.text)) {
    const score = scoreCandidate(candidate, reading, subject, body, taken);
    if (score >= THRESHOLD && candidate.shape !== 'letters' && candidate.shape !== 'wordy') taken = candidate.end;
    scores.set(candidate.code, Math.max(score, scores.get(candidate.code) ?? 0));
  }
  return scores;
}

/** `taken` is where the last convincing code ended: the words before it were about that one. */
function scoreCandidate(
  candidate: Candidate,
  reading: Reading,
  subject: Reading,
  body: Reading,
  taken: number,
): number {
  const { shape, code } = candidate;
  const alone = reading.standsAlone(candidate);
  const emphasis = reading.emphasis[firstEndingAfter(reading.emphasis, candidate.start)];
  const emphasised =
    emphasis !== undefined &&
    emphasis.start >= candidate.start - 2 &&
    emphasis.end <= candidate.end + 2 &&
    emphasis.start < candidate.end;
  if (shape === 'letters' && isWord(candidate, reading)) return 0;

  const name = nameOf(candidate, reading, alone || emphasised, taken);
  if (name.naming === Naming.other) return 0;
  let { naming } = name;
  if (naming === Naming.none && (alone || emphasised || name.typed) && taken === 0) {
    naming = Math.max(0, ...subject.terms.map((_, index) => namingAt(subject, index) - 2));
  }
  const weakShape = shape === 'letters' || shape === 'wordy' || shape === 'year';
  if (weakShape && (name.naming === Naming.none || !(name.tight || alone || emphasised))) return 0;
  if (naming === Naming.none && !alone && !name.typed) return 0;

  const mail = subject.kinds | body.kindsWithin(reading === body ? candidate.start - 600 : 0, candidate.end + 600);
  const cautioned = (mail & (Kind.caution | Kind.disown)) !== 0;
  let score = Math.max(naming, name.typed ? 2 : 0) + SHAPE_SCORE[shape];
  if (shape === 'digits' && code.length === 6) score += 1;
  score += name.tight || alone ? 2 : 0.5;
  if (emphasised || (name.typed && name.tight)) score += 1;
  if (mail & (PURPOSES | Kind.guard)) score += subject.kinds & (Kind.verify | Kind.signIn | Kind.secret) ? 1.5 : 1;
  if (cautioned) score += 1;
  if (mail & Kind.expiry) score += 0.5;
  // In a short mail with nothing else to say, a code needs less introduction.
  if (body.text.length < 300 && !weakShape && !((subject.kinds | body.kinds) & OTHERS))
    score += alone && code.length === 6 ? 2.5 : 0.5;
  return score - topicPenalty(candidate, reading, subject, naming, mail);
}

/** Offers, bookings, deliveries and programs have codes too. */
function topicPenalty(candidate: Candidate, reading: Reading, subject: Reading, naming: number, mail: number): number {
  const sentence = reading.kindsWithin(reading.sentenceStart(candidate.start), reading.sentenceEnd(candidate.end));
  const topics = (reading.topicsAround(candidate) | (subject.kinds & ~Kind.label) | (sentence & Kind.offer)) & OTHERS;
  if (!topics) return 0;
  const secured =
    (mail & (Kind.verify | Kind.signIn) ? 1 : 0) +
    (mail & Kind.caution ? 1 : 0) +
    (subject.kinds & (Kind.verify | Kind.signIn | Kind.code | Kind.secret) ? 1 : 0);
  if (naming === Naming.sure) return secured === 0 && topics & (Kind.booking | Kind.software) ? 6 : 0;
  if (sentence & Kind.offer && !(sentence & (Kind.verify | Kind.signIn))) return 6;
  return [5, 4, 1, 0][secured] ?? 0;
}

/** Capitals that spell a known word, or stand among other capitals, are shouting. */
function isWord({ start, end }: Candidate, reading: Reading): boolean {
  const { text, terms } = reading;
  if (
    /[A-Z]{2} $/.test(text.slice(Math.max(0, start - 3), start)) &&
    !/(?:OTP|PIN|IS) $/.test(text.slice(Math.max(0, start - 4), start))
  )
    return true;
  if (/^(?: [A-Z]{2}|:)/.test(text.slice(end, end + 3))) return true;
  const term = terms[firstEndingAfter(terms, start)];
  return term !== undefined && term.start <= start && term.end - start >= 4;
}

interface Name {
  naming: number;
  /** Nothing but punctuation or "is" parts the name from the candidate. */
  tight: boolean;
  /** The reader is told to type it. */
  typed: boolean;
}

/** What the words around a candidate call it. */
function nameOf(candidate: Candidate, reading: Reading, setOff: boolean, taken: number): Name {
  const { text, terms } = reading;
  const { start, end } = candidate;
  const sentenceStart = reading.sentenceStart(start);
  const name: Name = { naming: Naming.none, tight: false, typed: false };
  const other = { ...name, naming: Naming.other };
  const firstAfter = firstEndingAfter(terms, end);
  const following = terms[firstAfter];
  if (
    following &&
    following.kinds & Kind.unit &&
    /^ ?$/.test(text.slice(end, following.start)) &&
    following.start >= end
  )
    return other;

  const introduced = setOff || /:\s*$/.test(text.slice(Math.max(0, start - 4), start));
  const reach = Math.max(
    taken,
    setOff ? start - REACH : introduced ? reading.sentenceStart(sentenceStart - 2) : sentenceStart,
  );
  /** The sentence of a nearer word that labels the candidate as something else. */
  let labelledFrom = -1;
  let nearest = true;
  for (let index = firstEndingAfter(terms, start) - 1; index >= 0; index--) {
    const term = terms[index];
    if (!term || term.end <= reach || term.start < labelledFrom) break;
    const gap = text.slice(term.end, start);
    const tight = gap.length < 40 && TIGHT.test(gap);
    const naming = namingAt(reading, index);
    if (term.kinds & Kind.enter && (setOff || tight)) name.typed = true;
    if (naming > name.naming) {
      // A name in an earlier sentence, or one with a value of its own, says less.
      name.naming = naming - (term.start < sentenceStart && gap.length > 160 ? 1 : 0);
      name.tight ||= tight;
      labelledFrom = -1;
      if (tight || naming === Naming.sure) break;
    } else if (naming === Naming.other && name.naming === Naming.none && term.kinds & (Kind.code | Kind.secret)) {
      return other;
    } else if (nearest && tight && (naming === Naming.other || term.kinds & (OTHERS | Kind.unit))) {
      // "order 123" is a label; in "the code to confirm your order: 123" the label is further back.
      if (/^[\p{L}.]{0,4} ?$/u.test(gap) && !setOff && !/^[はが为為是]/.test(gap)) return other;
      labelledFrom = reading.sentenceStart(term.start);
    }
    if (term.kinds & (NOUNS | OTHERS)) nearest = false;
  }
  if (labelledFrom >= 0 && name.naming === Naming.none) return other;
  if (name.tight && name.naming === Naming.sure) return name;

  const limit = setOff ? Math.max(reading.sentenceEnd(end), end + 80) : reading.sentenceEnd(end);
  for (let index = firstAfter; (terms[index]?.start ?? limit) < limit; index++) {
    const term = terms[index];
    if (!term) break;
    const gap = text.slice(end, term.start);
    if (/\d{4}/.test(gap) || gap.length > 80) break;
    if (term.kinds & Kind.enter && gap.length < 12) name.typed = true;
    const naming = namingAt(reading, index);
    if (naming === Naming.none) continue;
    // A name followed by a value of its own is not this candidate's.
    if (/^[^\n.\d]{0,24}\d{4}/.test(text.slice(term.end, term.end + 30))) break;
    if (naming === Naming.other) return name.naming === Naming.none && !name.typed && !setOff ? other : name;
    const tight = gap.length < 50 && !/[\n,]/.test(gap);
    if (naming - (tight ? 0 : 1) > name.naming)
      return {
        ...name,
        naming: naming - (tight ? 0 : 1),
        tight:
          tight && candidate.shape !== 'year' && (candidate.shape === 'digits' || /^ (?:is|ist|es|est|é|è) /.test(gap)),
      };
    break;
  }
  return name;
}
