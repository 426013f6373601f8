import { foldDigits } from './fold.ts';
import { firstEndingAfter, type Page, type PageLink, replaceSpans, type Span } from './page.ts';
import { findTerms, kindsOf, type Term, termsWithin } from './terms.ts';
import { COPULAS, Kind } from './vocabulary/kinds.ts';

/** Stands in for the characters of a written-out URL. */
export const URL_FILL = '\x1f';
const ANNOUNCES = new RegExp(`(?:[:は为為是]| (?:${COPULAS.replaceAll(', ', '|')})\\s)[\\s*\`"'«“「【[(]{0,4}$`);
const MAX_SENTENCE = 300;
/** Read before a stretch, so that a phrase that reaches into it is whole. */
const MARGIN = 80;
const MAX_STEPS_BACK = 4;
export const TOPICS = Kind.order | Kind.offer | Kind.booking | Kind.software;
export const PURPOSES = Kind.verify | Kind.confirm | Kind.signIn | Kind.access;

/** A text ready for judging: digits in ASCII, URLs and quoted history blanked, terms looked up on demand. */
export class Reading {
  readonly text: string;
  readonly emphasis: readonly Span[];
  /** The terms of the stretch that has been read so far. */
  #terms: Term[] = [];
  #readFrom = 0;
  #read = 0;
  #stepsBack = 0;
  #kinds: number | null = null;

  constructor(page: Page, urls: readonly PageLink[], setAside: readonly Span[]) {
    const withoutUrls = replaceSpans(page.text, urls, (length) => URL_FILL.repeat(length));
    const text = foldDigits(replaceSpans(withoutUrls, setAside, (length) => '\n'.repeat(length)));
    // A row of dots between a name and its value does the work of a colon.
    this.text = text.includes('.....') ? text.replace(/\.{5,}/g, (dots) => ':'.padStart(dots.length)) : text;
    this.emphasis = page.emphasis;
  }

  get terms(): readonly Term[] {
    return this.termsCovering(0, this.text.length);
  }

  /** The terms of at least the stretch from `start` to `end`. Text that is far from any candidate stays unread. */
  termsCovering(start: number, end: number): readonly Term[] {
    const { text } = this;
    const to = Math.min(end, text.length);
    if (this.#readFrom > 0 && start < this.#readFrom) this.#moveTo(Math.max(0, start - MARGIN - this.#stepBack()));
    else if (start - MARGIN > this.#read && this.#stepsBack < MAX_STEPS_BACK) this.#moveTo(start - MARGIN);
    if (to <= this.#read) return this.#terms;
    for (const term of findTerms(text, this.#read, to)) {
      // The words of an address such as support@example.com say nothing about the mail.
      if (text[term.start - 1] !== '@' && text[term.end] !== '@') this.#terms.push(term);
      this.#read = term.end;
    }
    this.#read = Math.max(this.#read, to);
    return this.#terms;
  }

  #moveTo(position: number): void {
    this.#terms = [];
    this.#readFrom = this.#read = position;
  }

  /** After a few steps back the text is read from its start and nothing is skipped, which keeps the time linear. */
  #stepBack(): number {
    return ++this.#stepsBack < MAX_STEPS_BACK ? 0 : this.text.length;
  }

  termsWithin(start: number, end: number): Term[] {
    return termsWithin(this.termsCovering(start, end), start, end);
  }

  get kinds(): number {
    this.#kinds ??= kindsOf(this.terms);
    return this.#kinds;
  }

  kindsWithin(start: number, end: number): number {
    return kindsOf(this.termsWithin(start, end));
  }

  /** The kinds in a short stretch, without looking up the rest of a text that may never need it. */
  glance(start: number, end: number): number {
    return start >= this.#readFrom && end <= this.#read
      ? this.kindsWithin(start, end)
      : kindsOf(findTerms(this.text, start, end));
  }

  /** The topics, such as offers or bookings, that the text around a span keeps coming back to. */
  topicsAround({ start, end }: Span): number {
    let once = 0;
    let twice = 0;
    for (const { kinds } of this.termsWithin(start - 400, this.beforeFooter(end, 250))) {
      twice |= once & kinds;
      once |= kinds;
    }
    return twice & TOPICS;
  }

  /** How far to read on from `position`: `length` characters, or up to a later line of small print. */
  beforeFooter(position: number, length: number): number {
    const ownEnd = this.sentenceEnd(position);
    const limit = position + length;
    for (const { start, kinds } of this.termsWithin(ownEnd, limit)) {
      if (kinds & Kind.footer) return ownEnd + Math.max(0, this.text.slice(ownEnd, start).lastIndexOf('\n'));
    }
    return limit;
  }

  sentenceStart(position: number, reach = MAX_SENTENCE): number {
    const limit = Math.max(0, position - reach);
    for (let index = position - 1; index >= limit; index--) if (this.#endsSentence(index)) return index + 1;
    return limit;
  }

  /** The kinds in a span's sentence, and in the sentence before it if the span has none of its own. */
  kindsAbout(span: Span): number {
    let start = this.sentenceStart(span.start);
    if (this.standsAlone(span)) {
      const from = Math.max(0, start - 40);
      start = this.sentenceStart(from + this.text.slice(from, start).trimEnd().length - 1);
    }
    return this.kindsWithin(start, this.sentenceEnd(span.end));
  }

  sentenceEnd(position: number, reach = MAX_SENTENCE): number {
    const limit = Math.min(this.text.length, position + reach);
    for (let index = position; index < limit; index++) if (this.#endsSentence(index)) return index;
    return limit;
  }

  /** Whether a span has its line, or its table cell, to itself apart from decoration. */
  standsAlone({ start, end }: Span): boolean {
    const before = this.text.slice(Math.max(0, start - 60), start);
    return (
      /(?:^|[\n\t|])[^\p{L}\p{N}\n\t]*$/u.test(before) &&
      /^[^\p{L}\p{N}\n\t]*(?:[\n\t|]|$)/u.test(this.text.slice(end, end + 60))
    );
  }

  fillsLine(span: Span): boolean {
    return (
      this.standsAlone(span) && !/\S ?[\t|][^\n\p{L}]*$/u.test(this.text.slice(Math.max(0, span.start - 8), span.start))
    );
  }

  /** Whether the span, and little else, is bold or large. */
  emphasises({ start, end }: Span): boolean {
    const span = this.emphasis[firstEndingAfter(this.emphasis, start)];
    return span !== undefined && span.start >= start - 2 && span.start < end && span.end <= end + 2;
  }

  /** After a colon or "is". */
  isAnnounced({ start }: Span): boolean {
    return ANNOUNCES.test(this.text.slice(Math.max(0, start - 12), start));
  }

  #endsSentence(index: number): boolean {
    const { text } = this;
    const unit = text.charCodeAt(index);
    if (unit > 63 && unit < 0x964) return false;
    const character = text.charAt(index);
    if (character === '\n') {
      // Plain text is wrapped near 72 columns, so a break after a long line of prose ends nothing.
      const line = text.slice(Math.max(0, index - 50), index);
      return (
        line.length < 50 || line.includes('\n') || !/[\p{L},]\s?\n[\p{L}\d]/u.test(text.slice(index - 2, index + 2))
      );
    }
    if (character === '.' || character === '!' || character === '?') {
      return (
        text.charCodeAt(index + 1) <= 32 &&
        !/\b(?:no|nr|ref|tel|e\.g|rs)$/i.test(text.slice(Math.max(0, index - 4), index))
      );
    }
    return character === '。' || character === '।';
  }
}
