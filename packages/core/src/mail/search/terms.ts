import { TermSet } from './term-set.ts';

const SEPARATOR = 1;
const LETTER = 2;
/** Of a script that does not put spaces between words; such text is indexed by single characters and pairs. */
const UNSPACED = 3;

const UNSPACED_SCRIPTS =
  /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
// Accents, Hebrew and Arabic vowel points, and invisible characters. The marks of Indic scripts and kana make words differ.
const IGNORED = /[\u0300-\u036f]|[\u0591-\u05bd]|[\u064b-\u065f]|\u0640|\p{Cf}/gu;
const UNDECOMPOSED: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ı: 'i',
  ς: 'σ',
};

const classes = new Uint8Array(0x10000);

function classify(point: number): number {
  const character = String.fromCodePoint(point);
  const kind = !/[\p{L}\p{N}\p{M}]/u.test(character) ? SEPARATOR : UNSPACED_SCRIPTS.test(character) ? UNSPACED : LETTER;
  if (point <= 0xffff) classes[point] = kind;
  return kind;
}

function fold(text: string): string {
  if (Buffer.byteLength(text) === text.length) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(IGNORED, '')
    .replace(/[ßæœøłđðıς]/g, (letter) => UNDECOMPOSED[letter] ?? letter)
    .normalize('NFC');
}

// Two independent multiplicative hashes. They are part of the stored format: changing them needs a rebuild of the index.
const SEED = 0x811c9dc5 | 0;
const mixLow = (hash: number, point: number) => Math.imul(hash ^ (hash >>> 15) ^ point, 0x9e3779b1);
const mixHigh = (hash: number, point: number) => Math.imul(hash ^ (hash >>> 13) ^ point, 0x85ebca6b);

const terms = new TermSet();

function addChain(points: number[]): void {
  terms.add(points.reduce(mixLow, SEED), points.reduce(mixHigh, SEED));
}

/** Adds the terms of a text, whatever its letter case and accents. A query is cut up the same way as a mail. */
function addWords(text: string): void {
  const folded = fold(text);
  let previous = 0;
  for (let index = 0; index < folded.length; ) {
    let low = SEED;
    let high = SEED;
    let point = 0;
    let kind = LETTER;
    let length = 0;
    while (index < folded.length) {
      point = folded.codePointAt(index) as number;
      index += point > 0xffff ? 2 : 1;
      kind = classes[point] || classify(point);
      if (kind !== LETTER) break;
      low = mixLow(low, point);
      high = mixHigh(high, point);
      length++;
    }
    if (length > 0) terms.add(low, high);
    if (kind === UNSPACED) addChain([point]);
    if (kind === UNSPACED && previous && length === 0) addChain([previous, point]);
    previous = kind === UNSPACED ? point : 0;
  }
}

/** The one term of a `from` filter: a whole address, or `@domain`. No word has an `@`, so a search cannot mean it. */
const addSender = (sender: string) => addChain(Array.from(sender, (character) => character.codePointAt(0) as number));

/** The packed terms of a text and of some senders. */
export function termsOf(text: string, senders: string[] = []): Buffer {
  addWords(text);
  for (const sender of senders) addSender(sender);
  return terms.take();
}

interface Searchable {
  subject: string;
  from: { address: string } | null;
  fromText: string;
  toText: string;
  cc: string[];
  text: string;
  attachments: { filename: string | null }[];
}

/** What search knows of a mail: its subject, parties, visible text and file names. */
export function mailTerms(mail: Searchable): Uint8Array {
  const files = mail.attachments.map((file) => file.filename);
  const sender = mail.from?.address;
  return termsOf(
    [mail.subject, mail.fromText, mail.toText, ...mail.cc, ...files, mail.text].join(' '),
    sender ? [sender, sender.slice(sender.lastIndexOf('@'))] : [],
  );
}
