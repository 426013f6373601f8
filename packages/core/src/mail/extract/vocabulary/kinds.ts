/** What a word says about a mail. One word can be of several kinds, so these are bits. */
export const Kind = {
  /** Names a code of any sort: "code", "PIN". */
  code: 1 << 0,
  /** Names a one-time secret all by itself: "OTP", "验证码". */
  secret: 1 << 1,
  /** Names a code only with a qualifier: "one-time password". */
  password: 1 << 2,
  /** Names some other number, unless qualified: "verification number". */
  number: 1 << 3,
  /** Verifying, activating, resetting. */
  verify: 1 << 4,
  /** Confirming and approving, said of bookings as much as of addresses. */
  confirm: 1 << 5,
  signIn: 1 << 6,
  invite: 1 << 7,
  /** Makes a code a secret without naming an action: "security", "one-time". */
  guard: 1 << 8,
  /** Tells the reader to type something. */
  enter: 1 << 9,
  /** "Do not share it". */
  caution: 1 << 10,
  expiry: 1 << 11,
  /** Introduces the link for someone who did not ask: "this wasn't me". */
  disown: 1 << 12,
  /** Links that every mail has: unsubscribe, help, privacy. */
  footer: 1 << 13,
  /** Labels a number that is no secret: "account", "phone", "postal". */
  label: 1 << 14,
  /** Topics that have codes and confirmations of their own. */
  order: 1 << 15,
  offer: 1 << 16,
  booking: 1 << 17,
  software: 1 << 18,
  /** Follows an amount: "EUR", "points", "年". */
  unit: 1 << 19,
  /** An address or account. To confirm one is to verify it. */
  mailbox: 1 << 20,
  /** Getting in, to a building or a meeting as much as to an account. */
  access: 1 << 21,
  /** Choosing or changing. With "password" it means a reset. */
  choose: 1 << 22,
  /** "link", "button". With an expiry it means a link made for one reader. */
  link: 1 << 23,
  /** Marks a code as no longer the one to use. */
  stale: 1 << 24,
  /** Like `password`, but choosing a new one resets nothing. */
  key: 1 << 25,
  /** Reports that the act is over, so nothing is left to click. */
  done: 1 << 26,
  /** An expiry as short as only secrets have. Implies `expiry`. */
  minutes: 1 << 27,
  /** "If you did not ask for this, ignore it". Implies `caution`. */
  ignore: 1 << 28,
  /** Completing something. With signing up or an account it means verifying. */
  finish: 1 << 29,
  /** Looking at something or managing it, which is what most links are for. */
  view: 1 << 30,
} as const;

/**
 * Comma-separated terms by kind. Letter case, accents and hyphens do not matter. A term is a whole word
 * unless it starts or ends with `*`; in scripts that join words or particles it matches anywhere.
 * Where terms overlap, the longest wins.
 */
export type Vocabulary = Partial<Record<keyof typeof Kind, string>>;

/** "Is", as in "your code is 482913". */
export const COPULAS =
  'is, ist, lautet, est, est le, es, es el, е, é, è, és, este, är, jest, je, ir, është, glasi, yra, yw, είναι, adalah, ialah, là, הוא, هو';
