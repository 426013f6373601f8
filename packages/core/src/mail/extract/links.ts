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
const ACCOUNT = Kind.mailbox | Kind.password | Kind.signIn;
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
  /** It has a line to itself, as a button does. */
  alone: boolean;
  /** It is the first link that could be the one. */
  main: boolean;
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
    if (score > 2) first = false;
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
  const label = /^\s*(?:https?:|www\.)/i.test(link.label) ? 0 : kindsOf(findTerms(link.label));
  if (label & UNWANTED) return 0;
  const url = readUrlSigns(link.url);
  if (!url.personal || url.kinds & Kind.disown) return 0;
  const named = (label & ACTIONS) !== 0;
  const alone = link.end === link.start || body.standsAlone(link);
  const { own, lead } = wordsAround(link, previousEnd, body);
  // When the subject and a button name the same action, the words before the button may be about anything.
  const introduction = own || (named && alone && subject.kinds & Kind.verify ? 0 : lead);
  const aboutCode = !(introduction & Kind.link) && (introduction & (Kind.code | Kind.secret) || (mail.hasCode && !own));
  const said = named ? label : aboutCode ? 0 : introduction;
  // A logo comes first too, but has no words before it and asks for nothing.
  const asks = (subject.kinds & Kind.link || label & (Kind.choose | Kind.finish)) !== 0;
  const main = first && (link.end > link.start ? link.start > 0 || !link.label || asks : lead !== 0);
  const signs: LinkSigns = { url, label, own, introduction, said, alone, main };
  if (isRuledOut(signs, subject) || isAdvice(link, signs, mail)) return 0;
  const score = Math.max(ownScore(link, signs, mail), main && !mail.hasCode ? requestScore(link, signs, mail) : 0);
  return score && score - topicPenalty(link, signs, mail);
}

/** How clearly the link itself, by its words and its URL, names an action. */
function ownScore(link: PageLink, { url, label, own, said, alone, main }: LinkSigns, { subject, body }: Mail): number {
  let score = label & ACTIONS ? actionScore(said, 4.5, said & Kind.confirm ? 3.5 : 2.5) : actionScore(said, 3.5, 2);
  score += actionScore(url.kinds, 4, url.kinds & (Kind.confirm | Kind.invite) ? 4 : 2);
  if (main && speaksOfFleetingLink(body)) score += 2;
  if (url.credential) score += url.kinds & ACTIONS ? 3 : 1.5;
  if (score === 0) return 0;

  if (subject.kinds & (ACTIONS | Kind.password | Kind.link)) score += 1.5;
  // Two witnesses to one action say more than two to different ones.
  const agreed = ((said & (url.kinds | subject.kinds)) | (url.kinds & subject.kinds)) & ACTIONS;
  if (agreed || (said & Kind.signIn && subject.kinds & Kind.verify)) score += 1;
  if (label & Kind.invite && body.kindsWithin(link.start - 400, link.start) & Kind.invite) score += 2;
  else if (main && said & subject.kinds & Kind.invite) score += 1;
  if (body.kinds & (said & Kind.confirm ? Kind.caution | Kind.disown : Kind.caution)) score += 1;
  if (body.kinds & Kind.expiry) score += 0.5;
  if (alone || own & Kind.link || (said & Kind.verify && said & ACCOUNT)) score += 0.5;
  if (main && (said | url.kinds) & (Kind.verify | Kind.confirm)) score += 1;
  else if (main && url.kinds & Kind.invite) score += 1;
  return score;
}

/** How clearly the mail asks for an action. With no code to do it with, that is done by the main link, whatever it says. */
function requestScore(
  link: PageLink,
  { url, label, own, introduction, alone }: LinkSigns,
  { subject, body }: Mail,
): number {
  if (subject.kinds & Kind.done) return 0;
  const before = body.kindsWithin(link.start - 500, link.end);
  let score = subjectScore(subject.kinds);
  score += actionScore(before, 3.5, before & Kind.confirm && before & Kind.mailbox ? 3 : 1.5);
  score +=
    alone || url.credential || (label | introduction) & Kind.link || (own & Kind.verify && before & Kind.mailbox)
      ? 1.5
      : 0;
  if (subject.kinds & Kind.password && before & Kind.choose) score += 2;
  score += body.kinds & Kind.ignore ? 3.5 : body.kinds & (Kind.caution | Kind.disown) ? 1.5 : 0;
  if (subject.kinds & Kind.signIn && body.kinds & Kind.disown && !(before & Kind.disown)) score += 0.5;
  if (body.kinds & Kind.minutes || speaksOfFleetingLink(body)) score += 1;
  // A link that names its action outranks one that is merely first.
  return Math.min(score, THRESHOLD + 1.5);
}

function subjectScore(kinds: number): number {
  if (kinds & Kind.link && kinds & PURPOSES) return THRESHOLD;
  // A subject about a code, in a mail that has none, is talk about codes.
  if (kinds & Kind.verify && !(kinds & Kind.code && !(kinds & Kind.mailbox))) return kinds & ACCOUNT ? THRESHOLD : 4;
  const action = kinds & (Kind.confirm | Kind.invite | Kind.verify) ? 2.5 : actionScore(kinds, 0, 1.5);
  return action + (kinds & (Kind.link | Kind.password) ? 1.5 : 0);
}

/** Beside a code, what follows "if this wasn't you" is advice for that case. */
function isAdvice({ start }: PageLink, { url, label, alone }: LinkSigns, { body, hasCode }: Mail): boolean {
  const button = alone && label & ACTIONS;
  const verifies = url.credential && url.kinds & ACTIONS && !(url.kinds & Kind.password);
  return hasCode && !button && !verifies && (body.kindsWithin(start - 500, start) & Kind.disown) !== 0;
}

/** Footer links, "this wasn't me" links, and links in a mail that reports something already done. */
function isRuledOut({ url, label, own, introduction }: LinkSigns, subject: Reading): boolean {
  const itself = url.kinds | label;
  if (url.kinds & Kind.footer && !(url.credential && url.kinds & Kind.verify)) return true;
  if (url.kinds & subject.kinds & COMMERCE && !(label & Kind.verify)) return true;
  // A cart is "recovered" and an offer "activated", with no account in sight.
  const words = label || own;
  const ofAccount = (itself | introduction | subject.kinds) & ACCOUNT;
  if (!ofAccount && words & COMMERCE && (url.kinds & Kind.offer || (words & Kind.offer && !(url.kinds & ACTIONS))))
    return true;
  if (introduction & Kind.disown && !(introduction & Kind.caution)) return true;
  if (introduction & Kind.footer && !((introduction | itself) & ACTIONS)) return true;
  const stillAsks = url.credential || itself & (Kind.verify | Kind.confirm) || own & Kind.verify;
  return (subject.kinds & Kind.done) !== 0 && !stillAsks;
}

/** Orders, offers and appointments are confirmed and activated too, and most links only show something. */
function topicPenalty(
  link: PageLink,
  { url, label, own, introduction, said }: LinkSigns,
  { subject, body }: Mail,
): number {
  const verifying = ((label | url.kinds) & Kind.verify) !== 0;
  const stated = label | said | subject.kinds;
  const ofAccount =
    (stated & Kind.verify && (stated | introduction) & ACCOUNT) ||
    (url.kinds & Kind.verify && introduction & Kind.mailbox && !(subject.kinds & COMMERCE));
  let penalty = 0;
  if ((label | url.kinds | (ofAccount ? 0 : said)) & COMMERCE) penalty += verifying ? 2.5 : 4;
  if (subject.kinds & COMMERCE && !ofAccount) penalty += 7;
  else if (!verifying && !ofAccount && body.topicsAround(link) & COMMERCE) penalty += 2;
  if (!verifying && (url.kinds | subject.kinds) & Kind.software && !(stated & Kind.mailbox)) penalty += 3;
  if (!verifying && url.informs && !(subject.kinds & Kind.verify)) penalty += 3;
  if (verifying || (said & Kind.verify && !(label & Kind.view))) return penalty;
  if (!(label & ACTIONS) && (subject.kinds & (Kind.footer | Kind.verify)) === Kind.footer) penalty += 2;
  if ((label || own) & Kind.view && !(said & (Kind.confirm | Kind.invite)))
    penalty += subject.kinds & Kind.verify && subject.kinds & ACCOUNT ? 1.5 : 3;
  return penalty;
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
  if (own & (ACTIONS | UNWANTED | Kind.view))
    return { own: own | disowningQuestion(start, previousEnd, own, body), lead: 0 };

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

/** "Wasn't you? Reset your password": the question is the condition of the sentence that starts at `start`. */
function disowningQuestion(start: number, previousEnd: number, own: number, body: Reading): number {
  if (body.text[start - 1] !== '?' || own & Kind.mailbox) return 0;
  return body.kindsWithin(Math.max(previousEnd, body.sentenceStart(start - 1)), start) & Kind.disown;
}
