import { firstEndingAfter, type Page, type Span } from './page.ts';
import {
  CLIENT_SIGNATURE,
  FORWARD_LINE,
  FORWARD_SUBJECT,
  FROM,
  ORIGINAL,
  OTHER_HEADER,
  REPLY_SUBJECT,
  SIGN_OFF,
  WROTE,
} from './vocabulary/mail-clients.ts';

export interface History {
  /** Earlier mail that is quoted or forwarded. */
  spans: Span[];
  /** Forwarded words are there to be read, unlike quoted ones. */
  forwarded: boolean;
}

const MAX_ATTRIBUTION = 250;
const MAX_SIGNATURE = 1500;
/** Only lines with a quote mark, a rule or a colon need a closer look. */
const TELLING_LINE = /(?:[>:：]|[-_]{2}).*/g;

/** Finds the earlier mail in a body, from the client's markup and from the text itself. */
export function findHistory({ text, quotes }: Page, subject: string): History {
  const spans = [...quotes];
  const isReply = REPLY_SUBJECT.test(subject);
  let forwarded = FORWARD_SUBJECT.test(subject);
  const quoteLine = /(?:[ \t]{0,3}>.*(?:\n|$)){1,1000}/y;
  for (const quote of quotes)
    spans.push({ start: attributionStart(text, quote.start) ?? quote.start, end: quote.start });

  TELLING_LINE.lastIndex = 0;
  for (let match = TELLING_LINE.exec(text); match; match = TELLING_LINE.exec(text)) {
    const end = match.index + match[0].length;
    const start = text.lastIndexOf('\n', match.index) + 1;
    const line = text.slice(start, Math.min(end, start + MAX_ATTRIBUTION)).trim();
    if (line.startsWith('>')) {
      let quoteEnd = end;
      for (quoteLine.lastIndex = start; quoteLine.test(text); ) quoteEnd = quoteLine.lastIndex;
      const attribution = attributionStart(text, start);
      // Outside a reply, a line behind ">" may be a command, a notice or the code itself.
      const closesMail =
        !/\S/.test(text.slice(quoteEnd, quoteEnd + 20)) && !/:\s*$/.test(text.slice(Math.max(0, start - 4), start));
      if (isReply || attribution !== null || closesMail) spans.push({ start: attribution ?? start, end: quoteEnd });
      TELLING_LINE.lastIndex = Math.max(quoteEnd, end);
      continue;
    }
    const forwards = FORWARD_LINE.test(line);
    const unmarked =
      /^\s*[^\s>]/.test(text.slice(end, end + 20)) &&
      (quotes[firstEndingAfter(quotes, start)]?.start ?? Number.POSITIVE_INFINITY) > end + 2;
    const historyStart =
      forwards || ORIGINAL.test(line) || startsHeaderBlock(text, line, end)
        ? ruleAbove(text, start)
        : unmarked && /[:：]$/.test(line) && WROTE.test(line)
          ? attributionStart(text, end)
          : null;
    if (historyStart === null) continue;
    forwarded ||= forwards && !isReply;
    spans.push({ start: historyStart, end: text.length });
    break;
  }
  return { spans, forwarded };
}

/** Where "On 2 May, Ann <ann@example.com> wrote:" starts, if that is what comes before `position`. */
function attributionStart(text: string, position: number): number | null {
  const from = Math.max(0, position - 2 * MAX_ATTRIBUTION);
  const lines = text.slice(from, position).trimEnd().split('\n');
  const last = lines.pop() ?? '';
  const above = lines.at(-1) ?? '';
  const lastStart = from + lines.reduce((length, line) => length + line.length + 1, 0);
  if (last.length > MAX_ATTRIBUTION || !/[:：]$/.test(last) || last.startsWith('>')) return null;
  const dated = (line: string) => /\d[:.]\d\d|\d{4}|\d\/\d/.test(line);
  // Gmail wraps a long attribution, which leaves the date on the line above.
  const wrapped = !dated(last) && dated(above) && above.length > 40 && !/[.!?]$/.test(above);
  const whole = wrapped ? `${above} ${last}` : last;
  const addressed = /\S@\S/.test(whole);
  const quoteFollows = /^\s*>/.test(text.slice(position, position + 8));
  // Prose has years too, so with no quote below it takes a time or a full date.
  const timed = /\d[:./]\d|\d+ \p{L}+\.?,? \d{4}|\d, \d{4}/u.test(whole);
  const signs =
    Number(timed || (quoteFollows && dated(whole))) +
    Number(addressed) +
    Number(WROTE.test(whole)) +
    Number(quoteFollows && WROTE.test(last));
  if (signs < 2) return null;
  return wrapped ? lastStart - above.length - 1 : lastStart;
}

/** Outlook and its kin put From, Sent, To and Subject lines above the earlier mail. */
function startsHeaderBlock(text: string, line: string, end: number): boolean {
  if (!FROM.test(line)) return false;
  const below = text
    .slice(end, end + 1500)
    .split('\n', 9)
    .map((next) => OTHER_HEADER.exec(next)?.groups);
  return below.some((header) => header?.subject) && below.some((header) => header && !header.subject);
}

function ruleAbove(text: string, start: number): number {
  const rule = /\n[-_]{5,200}\s{1,4}$/.exec(text.slice(Math.max(0, start - 210), start));
  return start - (rule?.[0].length ?? 0);
}

/** Where the signature starts in a text that has no quotes left. */
export function signatureStart(text: string): number {
  const from = Math.max(0, text.length - MAX_SIGNATURE);
  const tail = text.slice(from);
  // RFC 3676 4.3. Many clients drop the space, but bare dashes can also be a rule above more prose.
  const marked = /\n-- \n|\n--\n(?=(?:.{0,80}(?:\n|$)){1,8}$)/.exec(tail) ?? CLIENT_SIGNATURE.exec(tail);
  const body = tail.slice(0, marked?.index).trimEnd();
  const lastLines = body.split('\n').slice(-9);
  const signOff = lastLines.findLastIndex((line) => line.length < 40 && SIGN_OFF.test(line));
  const block = lastLines.slice(signOff + 1).filter((line) => line.trim());
  const isCard =
    signOff >= 0 &&
    block.length >= 2 &&
    /^\p{Lu}[^\d:]{1,40}$/u.test(block[0] ?? '') &&
    block.every((line) => line.length <= 80 && !/[?!]$|^P\.?S\b|(?: \p{Ll}+){3}/u.test(line));
  const end = from + body.length - (isCard ? lastLines.slice(signOff).join('\n').length : 0);
  return end > 0 ? end : text.length;
}
