/** A term is stored as a 40-bit hash: wide enough that two words of one mailbox practically never share one. */
export const TERM_BYTES = 5;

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
  if (/^\p{ASCII}*$/u.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(IGNORED, '')
    .replace(/[ßæœøłđðıς]/g, (letter) => UNDECOMPOSED[letter] ?? letter)
    .normalize('NFC');
}

// Two independent multiplicative hashes. They are part of the stored format: changing them needs a rebuild of the index.
const SEED = 0x811c9dc5;
const mixLow = (hash: number, point: number) => Math.imul(hash ^ (hash >>> 15) ^ point, 0x9e3779b1);
const mixHigh = (hash: number, point: number) => Math.imul(hash ^ (hash >>> 13) ^ point, 0x85ebca6b);
const termOf = (low: number, high: number) => (high >>> 24) * 2 ** 32 + (low >>> 0);
const singleTerm = (point: number) => termOf(mixLow(SEED, point), mixHigh(SEED, point));
const pairTerm = (first: number, second: number) =>
  termOf(mixLow(mixLow(SEED, first), second), mixHigh(mixHigh(SEED, first), second));

/** The distinct terms of a text, whatever its letter case and accents. A query is cut up the same way as a mail. */
export function termsOf(text: string): Set<number> {
  const folded = `${fold(text)} `;
  const terms = new Set<number>();
  let low = SEED;
  let high = SEED;
  let inWord = false;
  let previous = 0;
  for (let index = 0; index < folded.length; index++) {
    const point = folded.codePointAt(index) as number;
    if (point > 0xffff) index++;
    const kind = classes[point] || classify(point);
    if (kind === LETTER) {
      low = mixLow(low, point);
      high = mixHigh(high, point);
      inWord = true;
    } else if (inWord) {
      terms.add(termOf(low, high));
      low = high = SEED;
      inWord = false;
    }
    if (kind === UNSPACED) terms.add(singleTerm(point));
    if (kind === UNSPACED && previous) terms.add(pairTerm(previous, point));
    previous = kind === UNSPACED ? point : 0;
  }
  return terms;
}

/** The one term of a `from` filter: a whole address, or `@domain`. No word has an `@`, so a search cannot mean it. */
export function senderTerm(sender: string): number {
  let [low, high] = [SEED, SEED];
  for (let index = 0; index < sender.length; index++) {
    low = mixLow(low, sender.charCodeAt(index));
    high = mixHigh(high, sender.charCodeAt(index));
  }
  return termOf(low, high);
}

export function packTerms(terms: Set<number> | [number]): Buffer {
  const size = 'size' in terms ? terms.size : terms.length;
  // Unpooled, so that it crosses to another thread without its neighbours.
  const packed = Buffer.allocUnsafeSlow(size * TERM_BYTES);
  let offset = 0;
  for (const term of terms) offset = packed.writeUIntBE(term, offset, TERM_BYTES);
  return packed;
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
  const terms = termsOf([mail.subject, mail.fromText, mail.toText, ...mail.cc, ...files, mail.text].join(' '));
  const sender = mail.from?.address;
  if (sender) terms.add(senderTerm(sender)).add(senderTerm(sender.slice(sender.lastIndexOf('@'))));
  return packTerms(terms);
}
