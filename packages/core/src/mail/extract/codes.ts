import { Naming, NOUNS, namingAt, OTHERS } from './code-names.ts';
import { type Candidate, findCandidates, type Shape } from './code-shapes.ts';
import { introductionOf } from './introduction.ts';
import { bestOf } from './ranking.ts';
import { PURPOSES, type Reading, TOPICS } from './reading.ts';
import { Kind } from './vocabulary/kinds.ts';

const THRESHOLD = 6.5;
const MARGIN = 1.5;
const SHORT_MAIL = 1000;
const COMMIT = /^(?=.*[a-f])(?:[a-f\d]{7}|[a-f\d]{40})$/;
const SHAPE_SCORE: Record<Shape, number> = { digits: 1, mixed: 1, letters: -1, wordy: -1, year: -1.5 };

interface Mail {
  subject: Reading;
  body: Reading;
}

interface Rivals {
  /** Where the last convincing code ended: the words before it were about that one. */
  taken: number;
  /** No other six-digit number is in the text. */
  sole: boolean;
}

/** The one-time codes in a mail, best first. */
export function findCodes(subject: Reading, body: Reading): string[] {
  const inSubject = scoreAll(subject, { subject, body });
  const inBody = scoreAll(body, { subject, body });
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

function scoreAll(reading: Reading, mail: Mail): Map<string, number> {
  const scores = new Map<string, number>();
  const candidates = findCandidates(reading.text);
  const classics = new Set(candidates.filter(isClassic).map(({ code }) => code));
  let taken = 0;
  for (const candidate of candidates) {
    const sole = classics.size === 1 && isClassic(candidate);
    const score = scoreCandidate(candidate, reading, mail, { taken, sole });
    if (score >= THRESHOLD && !isWeak(candidate) && !isAside(candidate, reading)) taken = candidate.end;
    scores.set(candidate.code, Math.max(score, scores.get(candidate.code) ?? 0));
  }
  return scores;
}

/** Six digits, as most codes are. */
function isClassic({ shape, code }: Candidate): boolean {
  return shape === 'digits' && code.length === 6;
}

/** A form that words and years have too, so only a name makes it a code. */
function isWeak({ shape }: Candidate): boolean {
  return shape === 'letters' || shape === 'wordy' || shape === 'year';
}

function scoreCandidate(candidate: Candidate, reading: Reading, mail: Mail, { taken, sole }: Rivals): number {
  const alone = reading.standsAlone(candidate);
  const emphasised = reading.emphasises(candidate);
  if (!(alone || emphasised || sole || reading.isAnnounced(candidate) || mayBeNamed(candidate, reading))) return 0;
  if (candidate.shape === 'letters' && isWord(candidate, reading)) return 0;
  const name = introductionOf(candidate, reading, alone || emphasised, taken);
  if (name.naming === Naming.other) return 0;
  if (isWeak(candidate) && (name.naming === Naming.none || !(name.tight || alone || emphasised))) return 0;

  const { subject, body } = mail;
  const setOff = alone || emphasised || name.typed || reading.isAnnounced(candidate);
  if (name.naming === Naming.none && !setOff && !sole) return 0;
  const middle = reading === body ? candidate.start : 0;
  // Small print warns and dates a code, but its "you signed up for this" is no purpose.
  const cues =
    subject.kinds |
    body.kindsWithin(middle - 600, body.beforeFooter(middle, 600)) |
    (body.kindsWithin(middle, middle + 600) & ~Kind.signIn);
  const fleeting = (cues & Kind.minutes) !== 0;
  let naming = name.naming === Naming.faint && cues & Kind.verify ? Naming.plain : name.naming;
  if (naming === Naming.none && (setOff || sole) && taken === 0) {
    naming = Math.max(
      fleeting && cues & (PURPOSES | Kind.code | Kind.caution) ? 2 : 0,
      ...subject.terms.map((_, index) => namingAt(subject, subject.terms, index) - 1),
    );
  }
  // "To confirm your address, give the app 482913."
  if (naming < Naming.plain && sole && verifiesAccount(reading.kindsAbout(candidate))) naming = Naming.plain;
  // "482913: sign in to Acme", with a body that only points at the subject.
  if (
    naming === Naming.none &&
    reading === subject &&
    sole &&
    subject.kinds & (Kind.verify | Kind.signIn) &&
    body.kinds & (Kind.enter | Kind.code)
  )
    naming = Naming.plain;
  if (naming === Naming.none && !setOff) return 0;

  let score = Math.max(naming, name.typed ? 2 : 0) + SHAPE_SCORE[candidate.shape];
  if (isClassic(candidate)) score += sole ? 1.5 : 1;
  if (candidate.shape === 'digits' && candidate.code.length > 8) score -= 1;
  if (candidate.shape === 'wordy' && naming < Naming.likely) score -= 1.5;
  if (name.tight || alone) score += 2;
  else if (emphasised || reading.isAnnounced(candidate)) score += 1.5;
  if (emphasised || (name.typed && name.tight)) score += 1;
  if (cues & (PURPOSES | Kind.guard)) score += subject.kinds & (Kind.verify | Kind.signIn | Kind.secret) ? 1.5 : 1;
  if (cues & (Kind.caution | Kind.disown)) score += 1;
  if (cues & Kind.expiry) score += fleeting ? 1.5 : 0.5;
  if (isStale(candidate, reading)) score -= 3;
  // In a short mail about nothing else, a code needs less introduction, even in a language we lack.
  if (
    body.text.length < SHORT_MAIL &&
    !isWeak(candidate) &&
    !((subject.kinds | body.kindsWithin(0, body.beforeFooter(middle, SHORT_MAIL))) & TOPICS)
  ) {
    const unreadable = body.text.trim().length < 20 || /(?![a-z])\p{L}/iu.test(body.text);
    const hinted =
      unreadable ||
      cues & (PURPOSES | Kind.guard | Kind.code | Kind.caution | Kind.disown | Kind.minutes | Kind.mailbox);
    score += hinted && reading === body && body.fillsLine(candidate) ? 2 : 0.5;
  }
  return score - topicPenalty(candidate, reading, subject, naming, cues);
}

/** In running text, a code needs its own sentence to name it. Most mail is done with after this look. */
function mayBeNamed({ start, end }: Candidate, reading: Reading): boolean {
  const kinds = reading.glance(reading.sentenceStart(start, 90), reading.sentenceEnd(end, 60));
  return (kinds & (NOUNS | Kind.enter)) !== 0;
}

function isAside({ start }: Candidate, { text }: Reading): boolean {
  return /\([^)\n]*$/.test(text.slice(Math.max(0, start - 30), start));
}

function verifiesAccount(kinds: number): boolean {
  return (kinds & Kind.verify) !== 0 && (kinds & (Kind.mailbox | Kind.password)) !== 0;
}

/** Offers, bookings, deliveries and programs have codes too. */
function topicPenalty(candidate: Candidate, reading: Reading, subject: Reading, naming: number, cues: number): number {
  const sentence = reading.kindsAbout(candidate);
  const topics = (reading.topicsAround(candidate) | (subject.kinds & ~Kind.label) | (sentence & ~Kind.label)) & OTHERS;
  if (!topics) return 0;
  if (topics & Kind.software && COMMIT.test(candidate.code)) return 6;
  const secured =
    (cues & (Kind.verify | Kind.signIn) ? 1 : 0) +
    (cues & Kind.caution ? 1 : 0) +
    (subject.kinds & (Kind.verify | Kind.signIn | Kind.code | Kind.secret) ? 1 : 0);
  if (naming === Naming.sure) {
    // A sale has its "secret code", and a receipt its "authorisation code".
    const proves = cues & (Kind.verify | Kind.secret) || subject.kinds & Kind.signIn;
    const onSale = (sentence | reading.topicsAround(candidate)) & subject.kinds & Kind.offer;
    if (!proves && onSale && !(sentence & Kind.signIn)) return Number.POSITIVE_INFINITY;
    if (!proves && subject.kinds & Kind.order && !(cues & (Kind.enter | Kind.caution | Kind.expiry))) return 6;
    return secured === 0 && topics & (Kind.booking | Kind.software) ? 6 : 0;
  }
  const lead = reading.kindsWithin(candidate.start - 200, candidate.start);
  if (isClassic(candidate) && verifiesAccount(lead) && !(subject.kinds & TOPICS)) return 0;
  const opensAccount = sentence & (Kind.verify | Kind.signIn | Kind.access) && sentence & Kind.mailbox;
  if (opensAccount && sentence & Kind.code && !(sentence & Kind.software)) return 0;
  // "To approve the new delivery address, enter this code."
  const approves = sentence & subject.kinds & Kind.confirm && sentence & Kind.enter && sentence & Kind.code;
  if (approves && !(subject.kinds & TOPICS) && (topics & TOPICS) === Kind.order) return 0;
  if (sentence & Kind.offer && !(sentence & (Kind.verify | Kind.signIn))) return 6;
  if (sentence & (Kind.verify | Kind.signIn) && !(sentence & (Kind.offer | Kind.software))) return secured > 1 ? 0 : 1;
  return [5, 4, 1, 0][secured] ?? 0;
}

/** "Your old code 123", "123 has expired". */
function isStale({ start, end }: Candidate, reading: Reading): boolean {
  const { text } = reading;
  return reading
    .termsWithin(start - 32, end + 3)
    .some(
      (term) =>
        term.kinds & Kind.stale && (term.start >= end || !/[,.;:\n].|\bnew\b/i.test(text.slice(term.end, start - 1))),
    );
}

/** Capitals that spell a known word, or stand among other capitals, are shouting. */
function isWord({ start, end }: Candidate, reading: Reading): boolean {
  const { text } = reading;
  if (
    /[A-Z]{2} $/.test(text.slice(Math.max(0, start - 3), start)) &&
    !/(?:OTP|PIN|IS) $/.test(text.slice(Math.max(0, start - 4), start))
  )
    return true;
  if (/^(?: [A-Z]{2}|:)/.test(text.slice(end, end + 3))) return true;
  const term = reading.termsWithin(start, end)[0];
  return term !== undefined && term.start <= start && term.end - start >= 4;
}
