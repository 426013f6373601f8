import { firstEndingAfter, type Span } from './page.ts';
import { eastAsian } from './vocabulary/east-asian.ts';
import { english } from './vocabulary/english.ts';
import { germanic } from './vocabulary/germanic.ts';
import { Kind, type Vocabulary } from './vocabulary/kinds.ts';
import { otherEuropean } from './vocabulary/other-european.ts';
import { romance } from './vocabulary/romance.ts';
import { slavic } from './vocabulary/slavic.ts';
import { westAsian } from './vocabulary/west-asian.ts';

/** A vocabulary term found in a text. */
export interface Term extends Span {
  kinds: number;
}

const NEWLINE = 10;
const SPACE = 32;
/** A control character that differs from space and a to z in its low five bits, which is all that `openings` looks at. */
const IGNORED = 30;
/** From Hebrew on, scripts join words or attach particles, so a term may start and end anywhere. */
const FIRST_JOINING = 0x590;
const LOOKALIKES: Record<string, string> = {
  ı: 'i',
  ł: 'l',
  đ: 'd',
  ø: 'o',
  ς: 'σ',
  '’': "'",
  ي: 'ی',
  ى: 'ی',
  ئ: 'ی',
  ك: 'ک',
};

/** Each UTF-16 unit in lower case without accents; all spaces and dashes as a space. */
const FOLDED = Uint16Array.from({ length: 0x10000 }, (_, unit) => {
  if (unit > 0x3000 || (unit >= 0x900 && unit < 0x1e00)) return unit;
  const character = String.fromCharCode(unit);
  if (/[\s\p{Pd}_\u200c]/u.test(character)) return SPACE;
  if (/\p{Mn}/u.test(character)) return IGNORED;
  const base = character.normalize('NFD').toLowerCase().charAt(0);
  return (LOOKALIKES[character] ?? LOOKALIKES[base] ?? base).charCodeAt(0);
});

function isLetter(folded: number): boolean {
  return folded >= 0xc0 ? folded < FIRST_JOINING : folded >= 97 && folded <= 122;
}

const LETTERS = Uint8Array.from(FOLDED.keys(), (unit) => Number(isLetter(unit)));

/**
 * A trie in one hash table, so that a step is one read. A node is the number of its slot, which holds its parent and its
 * unit, and is negative where a term ends. Node 1 roots the terms that start a word, node 2 those that start anywhere.
 */
const WORD_ROOT = 1;
const ANYWHERE_ROOT = 2;
const TABLE_BITS = 15;
const ENDS_TERM = 1 << 31;
const nodes = new Int32Array(1 << TABLE_BITS).fill(1, WORD_ROOT, ANYWHERE_ROOT + 1);
const wholeKinds = new Int32Array(nodes.length);
const prefixKinds = new Int32Array(nodes.length);
let nodeCount = 0;

/** By root and a hash of two units, a bit for each third unit with which a term opens: most places stop here. */
const openings = new Int32Array(3 << 15);
const openingSlot = (root: number, first: number, second: number) =>
  (root << 15) | ((first & 1023) << 5) | (second & 31);

function addOpening(root: number, [first = 0, second, third]: number[]): void {
  for (let unit = 0; unit < 32; unit++) {
    const slot = openingSlot(root, first, unit);
    if (second === undefined || unit === IGNORED) openings[slot] = -1;
    else if (unit === (second & 31)) {
      const thirds = third === undefined || second === SPACE ? -1 : (1 << third) | (1 << IGNORED);
      openings[slot] = (openings[slot] ?? 0) | thirds;
    }
  }
}

/** The slot of a node's child; an empty one if there is no such child. */
function childOf(node: number, unit: number): number {
  const key = (node << 16) | unit;
  let slot = Math.imul(key, 0x9e3779b1) >>> (32 - TABLE_BITS);
  for (let held = nodes[slot]; held && (held & ~ENDS_TERM) !== key; held = nodes[slot])
    slot = (slot + 1) & (nodes.length - 1);
  return slot;
}

function addTerm(term: string, kind: number): void {
  const units = Array.from(term.replaceAll('*', ''), (character) => FOLDED[character.charCodeAt(0)] ?? IGNORED).filter(
    (unit) => unit !== IGNORED,
  );
  let node = term.startsWith('*') || !isLetter(units[0] ?? 0) ? ANYWHERE_ROOT : WORD_ROOT;
  addOpening(node, units);
  for (const unit of units) {
    const child = childOf(node, unit);
    if (!nodes[child] && ++nodeCount > nodes.length * 0.75) throw new Error('The vocabulary has outgrown TABLE_BITS');
    nodes[child] ||= (node << 16) | unit;
    node = child;
  }
  const kinds = term.endsWith('*') || !isLetter(units.at(-1) ?? 0) ? prefixKinds : wholeKinds;
  kinds[node] = (kinds[node] ?? 0) | kind;
  nodes[node] = (nodes[node] ?? 0) | ENDS_TERM;
}

const IMPLIED: Record<string, number> = { minutes: Kind.expiry, ignore: Kind.caution };
const vocabularies: Vocabulary[] = [
  english,
  ...Object.values({ ...germanic, ...romance, ...slavic, ...otherEuropean, ...eastAsian, ...westAsian }),
];
for (const vocabulary of vocabularies) {
  for (const [kind, terms] of Object.entries(vocabulary)) {
    for (const term of terms.split(',')) addTerm(term.trim(), Kind[kind as keyof typeof Kind] | (IMPLIED[kind] ?? 0));
  }
}

function foldedAt(text: string, index: number): number {
  return index < text.length ? (FOLDED[text.charCodeAt(index)] ?? IGNORED) : SPACE;
}

/** The longest term under `root` that starts at `start`, or `best` if that is longer. */
function longestTerm(text: string, start: number, root: number, best: Term | null): Term | null {
  let longest = best;
  let node = root;
  let previous = 0;
  for (let index = start; index < text.length; index++) {
    const unit = foldedAt(text, index);
    if (unit === IGNORED || (unit === SPACE && previous === SPACE)) continue;
    // A phrase may be wrapped over two lines, but it does not span paragraphs.
    if (unit === SPACE && text.charCodeAt(index) === NEWLINE && text[index + 1] === '\n') break;
    previous = unit;
    node = childOf(node, unit);
    const held = nodes[node] ?? 0;
    if (held === 0) break;
    if (held > 0) continue;
    const kinds = (prefixKinds[node] ?? 0) | (isLetter(foldedAt(text, index + 1)) ? 0 : (wholeKinds[node] ?? 0));
    if (kinds && index >= (longest?.end ?? 0)) longest = { start, end: index + 1, kinds };
  }
  return longest;
}

/** The first term that starts between `from` and `to`. */
function nextTerm(text: string, from: number, to: number): Term | null {
  let inWord = from > 0 && isLetter(foldedAt(text, from - 1)) ? 1 : 0;
  let second = foldedAt(text, from);
  let third = foldedAt(text, from + 1);
  for (let index = from; index < to; index++) {
    const unit = second;
    second = third;
    third = foldedAt(text, index + 2);
    if (unit === IGNORED) continue;
    // Arithmetic, and one test that mostly fails: separate tests for where words begin could not be predicted.
    const word = ((openings[openingSlot(WORD_ROOT, unit, second)] ?? 0) >> third) & 1 & ~inWord;
    const anywhere = ((openings[openingSlot(ANYWHERE_ROOT, unit, second)] ?? 0) >> third) & 1;
    inWord = LETTERS[unit] ?? 0;
    if ((word | anywhere) === 0) continue;
    let term = word ? longestTerm(text, index, WORD_ROOT, null) : null;
    if (anywhere) term = longestTerm(text, index, ANYWHERE_ROOT, term);
    if (term) return term;
  }
  return null;
}

/** Every vocabulary term that starts between `from` and `to`, in order and without overlaps, in one pass. */
export function findTerms(text: string, from = 0, to = text.length): Term[] {
  const terms: Term[] = [];
  for (let term = nextTerm(text, from, to); term; term = nextTerm(text, term.end, to)) terms.push(term);
  return terms;
}

/** The terms that touch the stretch from `start` to `end`. */
export function termsWithin(terms: readonly Term[], start: number, end: number): Term[] {
  const first = firstEndingAfter(terms, start);
  let last = first;
  while ((terms[last]?.start ?? end) < end) last++;
  return terms.slice(first, last);
}

/** Pairs of kinds that mean verifying when they stand together: "confirm your address", "choose a password". */
const VERIFYING_PAIRS = [
  Kind.confirm | Kind.mailbox,
  Kind.confirm | Kind.signIn,
  Kind.choose | Kind.password,
  Kind.finish | Kind.signIn,
  Kind.finish | Kind.mailbox,
];

/** All the kinds among some terms. */
export function kindsOf(terms: readonly Term[]): number {
  let kinds = 0;
  let previous: Term | undefined;
  for (const term of terms) {
    kinds |= term.kinds;
    const together = previous && term.start - previous.end < 22 ? previous.kinds | term.kinds : 0;
    for (const pair of VERIFYING_PAIRS) if ((together & pair) === pair) kinds |= Kind.verify;
    previous = term;
  }
  return kinds;
}
