import { Naming, namingAt, OTHERS } from './code-names.ts';
import { type Candidate, findCandidates, type Shape } from './code-shapes.ts';
import { introductionOf } from './introduction.ts';
import { firstEndingAfter } from './page.ts';
import { bestOf } from './ranking.ts';
import { PURPOSES, type Reading } from './reading.ts';
import { termsWithin } from './terms.ts';
import { Kind } from './vocabulary/kinds.ts';

const THRESHOLD = 6.5;
const MARGIN = 1.5;
const SHAPE_SCORE: Record<Shape, number> = { digits: 1, mixed: 0.5, letters: -1, wordy: -1, year: -1.5 };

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
  return bestOf(scores, THRESHOLD, MARGIN);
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

  const name = introductionOf(candidate, reading, alone || emphasised, taken);
  if (name.naming === Naming.other) return 0;
  let { naming } = name;
  const setOff = alone || emphasised || name.typed || reading.followsColon(candidate);
  if (naming === Naming.none && setOff && taken === 0) {
    naming = Math.max(0, ...subject.terms.map((_, index) => namingAt(subject, index) - 2));
  }
  const weakShape = shape === 'letters' || shape === 'wordy' || shape === 'year';
  if (weakShape && (name.naming === Naming.none || !(name.tight || alone || emphasised))) return 0;
  if (naming === Naming.none && !setOff) return 0;

  const mail = subject.kinds | body.kindsWithin(reading === body ? candidate.start - 600 : 0, candidate.end + 600);
  const cautioned = (mail & (Kind.caution | Kind.disown)) !== 0;
  let score = Math.max(naming, name.typed ? 2 : 0) + SHAPE_SCORE[shape];
  if (shape === 'digits' && code.length === 6) score += 1;
  score += name.tight || alone ? 2 : emphasised ? 1 : 0;
  if (emphasised || (name.typed && name.tight)) score += 1;
  if (mail & (PURPOSES | Kind.guard)) score += subject.kinds & (Kind.verify | Kind.signIn | Kind.secret) ? 1.5 : 1;
  if (cautioned) score += 1;
  if (isStale(candidate, reading)) score -= 3;
  if (mail & Kind.expiry) score += 0.5;
  // In a short mail with nothing else to say, a code needs less introduction.
  if (body.text.length < 300 && !weakShape && !((subject.kinds | body.kinds) & OTHERS))
    score += alone && code.length === 6 ? 2.5 : 0.5;
  return score - topicPenalty(candidate, reading, subject, naming, mail);
}

/** Offers, bookings, deliveries and programs have codes too. */
function topicPenalty(candidate: Candidate, reading: Reading, subject: Reading, naming: number, mail: number): number {
  const sentence = reading.kindsWithin(reading.sentenceStart(candidate.start), reading.sentenceEnd(candidate.end));
  const topics = (reading.topicsAround(candidate) | (subject.kinds & ~Kind.label) | (sentence & ~Kind.label)) & OTHERS;
  if (!topics) return 0;
  const secured =
    (mail & (Kind.verify | Kind.signIn) ? 1 : 0) +
    (mail & Kind.caution ? 1 : 0) +
    (subject.kinds & (Kind.verify | Kind.signIn | Kind.code | Kind.secret) ? 1 : 0);
  if (naming === Naming.sure) return secured === 0 && topics & (Kind.booking | Kind.software) ? 6 : 0;
  if (sentence & Kind.offer && !(sentence & (Kind.verify | Kind.signIn))) return 6;
  if (sentence & (Kind.verify | Kind.signIn) && !(sentence & (Kind.offer | Kind.software))) return secured > 1 ? 0 : 1;
  return [5, 4, 1, 0][secured] ?? 0;
}

/** "Your old code 123", "123 has expired". */
function isStale({ start, end }: Candidate, { text, terms }: Reading): boolean {
  return termsWithin(terms, start - 32, end + 3).some(
    (term) =>
      term.kinds & Kind.stale && (term.start >= end || !/[,.;:\n].|\bnew\b/i.test(text.slice(term.end, start - 1))),
  );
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
