import type { ParsedMail } from '../parse/parsed-mail.ts';
import { clip } from '../parse/storable.ts';
import { findCodes } from './codes.ts';
import { dropInvisible } from './fold.ts';
import { readHtml } from './html/read-html.ts';
import { findActionLinks } from './links.ts';
import { firstEndingAfter, type Page, type PageLink, plainPage, replaceSpans } from './page.ts';
import { findHistory, type History, signatureStart } from './quotes.ts';
import { Reading } from './reading.ts';
import { findUrls, webUrl } from './urls.ts';
import { REPLY_SUBJECT } from './vocabulary/mail-clients.ts';

const SNIPPET_LENGTH = 140;
/** Codes and links are looked for in this much of the visible text. */
const MAX_SEARCHED = 262_144;
const MAX_LINKS = 200;
const MAX_LINKS_LENGTH = 65_536;

export interface Body {
  subject: string;
  text: string;
  html: string | null;
}

type BodyFacts = Pick<ParsedMail, 'text' | 'replyText' | 'snippet' | 'otp' | 'links' | 'hiddenText'>;

interface Findings {
  history: History;
  links: string[];
  otp: ParsedMail['otp'];
}

/** Everything that is derived from a mail's words. Time is linear in the input, and no link is opened. */
export function readBody({ subject, text, html }: Body): BodyFacts {
  const subjectPage = plainPage(dropInvisible(subject));
  const subjectReading = new Reading(subjectPage, findUrls(subjectPage.text), []);
  const htmlPage = html === null ? null : readHtml(html, { isReply: REPLY_SUBJECT.test(subject) });
  const textPage = htmlPage && isStub(text, htmlPage) ? null : plainPage(dropInvisible(text));
  const fromHtml = htmlPage && examine(htmlPage, subjectReading);
  const fromText = textPage && examine(textPage, subjectReading);

  // The HTML is what people see. A text part made from it may repeat the words that it hides.
  const hidden = htmlPage?.hidden.replace(/[\s-]/g, '') ?? '';
  const textCodes = fromText?.otp.codes.filter((code) => !hidden.includes(code.replaceAll('-', '')));
  const shown = textPage ?? htmlPage ?? plainPage('');
  const newWords = withoutHistory(shown, (fromText ?? fromHtml)?.history);
  return {
    text: textPage ? text : shown.text,
    replyText: newWords === shown.text.trim() ? null : newWords,
    snippet: snippetOf(shown.text),
    otp: {
      codes: firstFilled(fromHtml?.otp.codes, textCodes),
      links: firstFilled(fromHtml?.otp.links, fromText?.otp.links),
    },
    links: bounded([...(fromHtml?.links ?? []), ...(fromText?.links ?? [])]),
    hiddenText: hidden !== '',
  };
}

/** A text part that is empty, or only tells the reader to look at the HTML. */
function isStub(text: string, html: Page): boolean {
  if (text.length > 400) return !/\S/.test(text);
  const pointsAtHtml =
    /\bhtml\b/i.test(text) &&
    /client|view|support|enable|version|format|display|reader|program|anzeig|affich|visualiz/i.test(text);
  const saysSo =
    pointsAtHtml ||
    /^\W*(?:please )?(?:view|open) (?:this|it)\b.{0,30}\bbrowser|(?:plain.)?text (?:version|content) (?:is )?(?:not |un)available/i.test(
      text,
    );
  return !text.trim() || (saysSo && html.text !== '' && !html.text.includes(text.trim().slice(0, 30)));
}

function examine(whole: Page, subject: Reading): Findings {
  const history = findHistory(whole, subject.text);
  const page = { ...whole, text: clip(whole.text, MAX_SEARCHED) };
  const urls = findUrls(page.text);
  const links = linksOf(page, urls);
  const setAside = history.forwarded
    ? []
    : history.spans
        .map(({ start, end }) => ({ start, end: Math.min(end, page.text.length) }))
        .filter(({ start, end }) => start < end);
  const body = new Reading(page, urls, setAside);
  const current = links
    .slice(0, MAX_LINKS)
    .filter((link) => !setAside.some(({ start, end }) => link.start >= start && link.start < end));
  // The subject of a reply is as old as the mail it quotes.
  const ownSubject =
    setAside.length > 0 && REPLY_SUBJECT.test(subject.text)
      ? new Reading(plainPage(subject.text.replace(/\d/g, '')), [], [])
      : subject;
  const codes = findCodes(ownSubject, body);
  return {
    history,
    links: links.map(({ url }) => url),
    otp: { codes, links: findActionLinks(current, { subject, body, hasCode: codes.length > 0 }) },
  };
}

/** Anchors and written-out URLs in reading order. Where a URL is an anchor's text, the anchor's target counts. */
function linksOf({ anchors }: Page, urls: PageLink[]): PageLink[] {
  const targets = anchors.flatMap((anchor) => {
    const url = webUrl(anchor.url);
    return url ? { ...anchor, url } : [];
  });
  const bare = urls.filter(
    ({ start }) => (targets[firstEndingAfter(targets, start)]?.start ?? Number.POSITIVE_INFINITY) > start,
  );
  return [...targets, ...bare].sort((a, b) => a.start - b.start);
}

function withoutHistory(page: Page, history: History | undefined): string {
  const removed = [...(history?.spans ?? []), ...page.signatures];
  const kept = (
    removed.length > 0 ? replaceSpans(page.text, removed, () => '\n').replace(/\n{3,}/g, '\n\n') : page.text
  ).trim();
  return kept.slice(0, signatureStart(kept)).trimEnd();
}

function snippetOf(text: string): string {
  let snippet = '';
  for (const [word] of text.matchAll(/\S{1,140}\s?/g)) {
    snippet += word;
    if (snippet.length > SNIPPET_LENGTH) break;
  }
  return clip(snippet.replace(/\s/g, ' '), SNIPPET_LENGTH).trimEnd();
}

function firstFilled(preferred: string[] | undefined, fallback: string[] | undefined): string[] {
  return preferred?.length ? preferred : (fallback ?? []);
}

function bounded(links: string[]): string[] {
  let length = 0;
  return [...new Set(links)].slice(0, MAX_LINKS).filter((link) => {
    length += link.length;
    return length <= MAX_LINKS_LENGTH;
  });
}
