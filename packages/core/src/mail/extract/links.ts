import type { PageLink } from './page.ts';
import { bestOf } from './ranking.ts';
import { PURPOSES, type Reading, URL_FILL } from './reading.ts';
import { findTerms, kindsOf, termsWithin } from './terms.ts';
import { readUrlSigns, type UrlSigns } from './url-signs.ts';
import { Kind } from './vocabulary/kinds.ts';

const MAX_TERMS = 100;
const THRESHOLD = 5;
const MARGIN = 2;
const ACTIONS = PURPOSES | Kind.invite;
const COMMERCE = Kind.order | Kind.offer | Kind.booking;
const UNWANTED = Kind.disown | Kind.footer;

interface Mail {
  subject: Reading;
  body: Reading;
  /** A code was found, which explains the mail's talk of verifying. */
  hasCode: boolean;
}

/** The kinds of the words in and around a link. */
interface LinkSigns {
  url: UrlSigns;
  label: number;
  /** Its own sentence. */
  own: number;
  /** Its own sentence, or else the lines that lead up to it. */
  introduction: number;
  /** The label if that names an action, or else the introduction. */
  said: number;
}

/** The links that verify, activate, sign in, reset or accept an invitation, best first. */
export function findActionLinks(links: readonly PageLink[], mail: Mail): string[] {
  const scores = new Map<string, number>();
  let previousEnd = 0;
  let first = true;
  for (const link of links) {
    const score = scoreLink(link, previousEnd, first, mail);
    scores.set(link.url, Math.max(score, scores.get(link.url) ?? 0));
    if (link.end > link.start) previousEnd = link.end;
    if (score > 0) first = false;
  }
  return bestOf(scores, THRESHOLD, MARGIN);
}

/** Verifying is nearly always what we look for; the other actions are also said of ordinary pages. */
function actionScore(kinds: number, verifying: number, otherwise: number): number {
  return kinds & Kind.verify ? verifying : kinds & ACTIONS ? otherwise : 0;
}

/** `first` holds until a link has scored: a mail's main link comes before the rest. */
function scoreLink(link: PageLink, previousEnd: number, first: boolean, mail: Mail): number {
  const { subject, body } = mail;
  const url = readUrlSigns(link.url);
  if (!url.personal) return 0;
  const label = /^\s*(?:https?:|www\.)/i.test(link.label) ? 0 : kindsOf(findTerms(link.label));
  const named = (label & ACTIONS) !== 0;
  const alone = link.end === link.start || body.standsAlone(link);
  const { own, lead } = wordsAround(link, previousEnd, body);
  // When the subject and a button name the same action, the words before the button may be about anything.
  const introduction = own || (named && alone && subject.kinds & Kind.verify ? 0 : lead);
  const aboutCode = !(introduction & Kind.link) && (introduction & (Kind.code | Kind.secret) || (mail.hasCode && !own));
  const said = named ? label : aboutCode ? 0 : introduction;
  const signs: LinkSigns = { url, label, own, introduction, said };
  if (isRuledOut(signs, subject)) return 0;

  let score = named ? actionScore(said, 4.5, 2.5) : actionScore(said, 3.5, 2);
  score += actionScore(url.kinds, 4, url.kinds & (Kind.confirm | Kind.invite) ? 4 : 2);
  // A logo comes first too, but has no words before it.
  const main = first && link.start > 0 && (link.end > link.start || lead !== 0);
  if (main && score < 3.5 && (alone || url.credential) && asksForAction(mail)) score = 3.5;
  else if (main && speaksOfFleetingLink(body)) score += 2;
  if (url.credential) score += url.kinds & ACTIONS ? 3 : 1.5;
  if (score === 0) return 0;

  if (subject.kinds & (ACTIONS | Kind.password | Kind.link)) score += 1.5;
  // Two witnesses to one action say more than two to different ones.
  if (((said & (url.kinds | subject.kinds)) | (url.kinds & subject.kinds)) & ACTIONS) score += 1;
  if (body.kinds & Kind.caution) score += 1;
  if (body.kinds & Kind.expiry) score += 0.5;
  if (alone || own & Kind.link) score += 0.5;
  if (main && (said & Kind.verify || url.kinds & (Kind.verify | Kind.confirm | Kind.invite))) score += 1;
  return score - topicPenalty(link, signs, mail);
}

/** Footer links, "this wasn't me" links, and links in a mail that reports something already done. */
function isRuledOut({ url, label, own, introduction }: LinkSigns, subject: Reading): boolean {
  const itself = url.kinds | label;
  if (itself & Kind.disown || label & Kind.footer) return true;
  if (url.kinds & Kind.footer && !(url.credential && url.kinds & Kind.verify)) return true;
  if (url.kinds & subject.kinds & COMMERCE && !(label & Kind.verify)) return true;
  if (introduction & Kind.disown && !(introduction & Kind.caution)) return true;
  if (introduction & Kind.footer && !((introduction | itself) & ACTIONS)) return true;
  const stillAsks = url.credential || itself & (Kind.verify | Kind.confirm) || own & Kind.verify;
  return (subject.kinds & Kind.done) !== 0 && !stillAsks;
}

/** Orders, offers and appointments are confirmed and activated too. */
function topicPenalty(link: PageLink, { url, label, said }: LinkSigns, { subject, body }: Mail): number {
  const verifying = ((label | url.kinds) & Kind.verify) !== 0;
  let penalty = 0;
  if ((label | url.kinds | said) & COMMERCE) penalty += verifying ? 2.5 : 4;
  if (subject.kinds & COMMERCE && !((said | subject.kinds) & Kind.verify)) penalty += 5;
  else if (!verifying && body.topicsAround(link) & COMMERCE) penalty += 2;
  if (!verifying && (url.kinds & Kind.software || (!(label & ACTIONS) && subject.kinds & Kind.footer))) penalty += 2;
  return penalty;
}

/** The mail wants something done, and gives no code to do it with. */
function asksForAction({ subject, body, hasCode }: Mail): boolean {
  const signingIn = subject.kinds & Kind.signIn && body.kinds & (Kind.link | Kind.expiry | Kind.caution | Kind.disown);
  const calledFor = subject.kinds & Kind.verify || signingIn || body.kinds & Kind.ignore;
  return !hasCode && calledFor !== 0;
}

/** "This link expires in an hour", "the button works only once". */
function speaksOfFleetingLink({ terms }: Reading): boolean {
  return terms
    .slice(0, MAX_TERMS)
    .some(
      (term) =>
        term.kinds & Kind.link &&
        kindsOf(termsWithin(terms, term.start - 20, term.end + 50)) & (Kind.expiry | Kind.caution),
    );
}

/** The kinds in a link's own sentence, and in the lines that lead up to it when it stands alone. */
function wordsAround(link: PageLink, previousEnd: number, body: Reading): { own: number; lead: number } {
  const start = Math.max(previousEnd, body.sentenceStart(link.start));
  // A linked image is part of no sentence.
  const tail = link.end > link.start ? body.text.slice(link.end, body.sentenceEnd(link.end)) : '';
  const nextUrl = tail.indexOf(URL_FILL);
  const before = body.kindsWithin(start, link.start);
  const own = before | (nextUrl < 0 && !(before & ACTIONS) ? body.kindsWithin(link.end, link.end + tail.length) : 0);
  if (own & (ACTIONS | UNWANTED)) return { own, lead: 0 };

  let lead = 0;
  let position = start;
  for (let sentences = 0; sentences < 3 && position > previousEnd && !(lead & (ACTIONS | UNWANTED)); sentences++) {
    const from = Math.max(previousEnd, position - 200);
    const end = from + body.text.slice(from, position).trimEnd().length;
    position = Math.max(previousEnd, body.sentenceStart(end - 1));
    lead |= body.kindsWithin(position, end);
  }
  return { own: 0, lead: lead | own };
}
