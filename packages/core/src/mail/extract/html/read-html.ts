import { dropInvisible } from '../fold.ts';
import { type Page, type PageLink, plainPage, type Span } from '../page.ts';
import { blendsIn, type Colour, type Look, readColour, readLook, TRANSPARENT, UNKNOWN } from './look.ts';
import { type Named, namesOf, Stylesheet } from './stylesheet.ts';
import { Gap, type Tag } from './tags.ts';
import { type Attributes, type HtmlVisitor, walkHtml } from './walk.ts';

const GAP_TEXT = ['', ' ', '\t', '\n', '\n\n'];
const SMALLEST_READABLE_PX = 3;
const LARGE_PX = 20;
const MAX_LABEL = 300;
const MAX_HIDDEN = 65_536;
const NO_NAMES: string[] = [];

/** The classes and ids by which mail clients mark earlier mail and signatures. */
const QUOTE =
  /gmail_quote|yahoo_quoted|protonmail_quote|moz-cite-prefix|zmail_extra|OLK_SRC_BODY_SECTION|reference-message/;
const SIGNATURE =
  /gmail_signature|moz-signature|protonmail_signature|AppleMailSignature|outlook-mobile-signature|\bSignature\b/;

/** An open element, with what it inherits. */
interface Frame extends Named {
  parent: Frame | null;
  gap: number;
  silent: boolean;
  gone: boolean;
  invisible: boolean;
  fontPx: number;
  colour: Colour;
  background: Colour;
  emphasised: boolean;
  preformatted: boolean;
  anchor: PageLink | null;
  part: 'quotes' | 'signatures' | null;
}

const ROOT: Frame = {
  names: NO_NAMES,
  parent: null,
  gap: Gap.none,
  silent: false,
  gone: false,
  invisible: false,
  fontPx: 16,
  colour: 0,
  background: 0xffffff,
  emphasised: false,
  preformatted: false,
  anchor: null,
  part: null,
};

/** The text that an HTML body shows, with its links and layout, in one pass. */
export function readHtml(html: string, { isReply = false } = {}): Page {
  const reader = new PageReader(new Stylesheet(html), isReply);
  walkHtml(html, reader);
  return reader.page;
}

class PageReader implements HtmlVisitor {
  readonly page = plainPage('');
  readonly #sheet: Stylesheet;
  /** Outside a reply, a plain `<blockquote>` is only a style. */
  readonly #isReply: boolean;
  readonly #looks = new Map<string, Look>();
  #frame = ROOT;
  /** The gap owed before the next text. */
  #gap: number = Gap.none;

  constructor(sheet: Stylesheet, isReply: boolean) {
    this.#isReply = isReply;
    this.#sheet = sheet;
  }

  open(name: string, tag: Tag, attributes: Attributes): void {
    const parent = this.#frame;
    const frame: Frame = { ...parent };
    this.#frame = frame;
    frame.parent = parent;
    frame.gap = tag.gap;
    frame.silent ||= tag.silent;
    frame.emphasised ||= tag.emphasised;
    frame.preformatted ||= name === 'pre';
    if (name === 'a' && attributes.href) frame.colour = UNKNOWN;
    this.#style(frame, name, attributes);
    if (frame.gone || frame.silent) {
      frame.gap = Gap.none;
      return;
    }

    this.#widen(name === 'br' ? Math.min(Math.max(this.#gap + 1, Gap.line), Gap.paragraph) : frame.gap);
    if (name === 'a') frame.anchor = { url: attributes.href, label: '', start: -1, end: -1 };
    if (name === 'img' && !frame.invisible) this.#extendAnchor(attributes.alt, this.page.text.length);
    const marks = attributes.class + (attributes.id && ` ${attributes.id}`);
    if (name === 'blockquote' && (this.#isReply || attributes.type === 'cite')) frame.part = 'quotes';
    else if (marks && !frame.part)
      frame.part = QUOTE.test(marks) ? 'quotes' : SIGNATURE.test(marks) ? 'signatures' : null;
  }

  close(): void {
    this.#widen(this.#frame.gap);
    this.#frame = this.#frame.parent ?? ROOT;
  }

  text(source: string): void {
    const frame = this.#frame;
    if (frame.silent) return;
    if (!/\S/.test(source) && !frame.preformatted) {
      if (!frame.gone) this.#widen(Gap.space);
      return;
    }
    const shown = dropInvisible(source);
    if (
      frame.gone ||
      frame.invisible ||
      frame.fontPx < SMALLEST_READABLE_PX ||
      blendsIn(frame.colour, frame.background)
    ) {
      if (this.page.hidden.length < MAX_HIDDEN && /[\p{L}\p{N}]/u.test(shown)) this.page.hidden += `${shown} `;
      return;
    }
    const spaced = frame.preformatted ? shown.replaceAll('\r', '') : shown.replace(/\s{2,}|[^\S ]/g, ' ');
    const words = spaced.trim();
    const lead = spaced.length - spaced.trimStart().length;
    if (lead > 0) this.#widen(gapOf(spaced.slice(0, lead)));
    if (!words) return;
    this.#write(words);
    this.#gap = gapOf(spaced.slice(lead + words.length));
  }

  #write(words: string): void {
    const { page } = this;
    const frame = this.#frame;
    const previousEnd = page.text.length;
    if (previousEnd > 0) page.text += GAP_TEXT[this.#gap];
    const start = page.text.length;
    page.text += words;
    const extend = (spans: Span[], adjoins: boolean) => {
      const last = spans.at(-1);
      if (last?.end === previousEnd && adjoins) last.end = page.text.length;
      else spans.push({ start, end: page.text.length });
    };
    if (frame.emphasised || frame.fontPx >= LARGE_PX) extend(page.emphasis, this.#gap < Gap.line);
    if (frame.part) extend(page[frame.part], true);
    this.#extendAnchor(words, start);
  }

  #extendAnchor(words: string, start: number): void {
    const { anchor } = this.#frame;
    if (!anchor) return;
    if (anchor.start < 0) {
      anchor.start = start;
      this.page.anchors.push(anchor);
    }
    anchor.end = this.page.text.length;
    if (anchor.label.length < MAX_LABEL)
      anchor.label += (anchor.label && this.#gap ? ' ' : '') + words.slice(0, MAX_LABEL);
  }

  #widen(gap: number): void {
    this.#gap = Math.max(this.#gap, gap);
  }

  #style(frame: Frame, name: string, attributes: Attributes): void {
    if (attributes.color) frame.colour = readColour(attributes.color.toLowerCase());
    if (attributes.bgcolor) paint(frame, readColour(attributes.bgcolor.toLowerCase()));
    if (attributes.background) frame.background = UNKNOWN;
    let gone = attributes.hidden !== '' || name === 'template';
    let forcedGone = false;

    let looks: Look[] = [];
    if (!this.#sheet.empty) {
      frame.names = namesOf(name, attributes.class, attributes.id);
      looks = this.#sheet.match(frame);
    }
    if (attributes.style) {
      const inline = this.#looks.get(attributes.style) ?? readLook(attributes.style);
      this.#looks.set(attributes.style, inline);
      looks.push(inline);
    }
    for (const look of looks) {
      gone = look.gone ?? gone;
      forcedGone ||= look.forcedGone ?? false;
      frame.invisible = look.invisible ?? frame.invisible;
      frame.fontPx = look.fontPx ?? frame.fontPx * (look.fontScale ?? 1);
      frame.colour = look.colour ?? frame.colour;
      frame.emphasised ||= look.emphasised ?? false;
      frame.preformatted = look.preformatted ?? frame.preformatted;
      if (look.background !== undefined) paint(frame, look.background);
      if (look.inline && frame.gap > Gap.cell) frame.gap = Gap.cell;
    }
    frame.gone ||= gone || forcedGone;
  }
}

function paint(frame: Frame, background: Colour): void {
  if (background !== TRANSPARENT) frame.background = background;
}

function gapOf(whitespace: string): number {
  if (!whitespace.includes('\n')) return whitespace ? Gap.space : Gap.none;
  return whitespace.indexOf('\n') === whitespace.lastIndexOf('\n') ? Gap.line : Gap.paragraph;
}
