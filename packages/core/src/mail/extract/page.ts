export interface Span {
  start: number;
  end: number;
}

/** A link and the stretch of text that stands for it. */
export interface PageLink extends Span {
  url: string;
  /** What a reader sees, image descriptions included. Empty for a URL that is written out. */
  label: string;
}

/** A mail body as a reader sees it. All spans index into `text` and come in order. */
export interface Page {
  text: string;
  anchors: PageLink[];
  /** Bold, large, monospaced or letter-spaced text. */
  emphasis: Span[];
  /** What the sender's mail client marked as earlier mail. */
  quotes: Span[];
  signatures: Span[];
  /** Words that the HTML holds but does not show. */
  hidden: string;
}

export function plainPage(text: string): Page {
  return { text, anchors: [], emphasis: [], quotes: [], signatures: [], hidden: '' };
}

/** Puts `fill(length)` in place of each span. Spans may overlap. */
export function replaceSpans(text: string, spans: readonly Span[], fill: (length: number) => string): string {
  let result = '';
  let copied = 0;
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    if (end <= copied) continue;
    result += text.slice(copied, Math.max(start, copied)) + fill(end - Math.max(start, copied));
    copied = end;
  }
  return result + text.slice(copied);
}

/** The index of the first span that ends after `position`. Spans must not overlap. */
export function firstEndingAfter(spans: readonly Span[], position: number): number {
  let low = 0;
  let high = spans.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spans[middle]?.end ?? 0) > position) high = middle;
    else low = middle + 1;
  }
  return low;
}
