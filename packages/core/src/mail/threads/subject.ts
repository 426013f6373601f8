const REPLY = 're|aw|sv|antw|odp|res|r|ynt|回复|回覆|答复|返信|답장|отв';
const FORWARD = 'fwd?|wg|tr|rv|enc|转发|轉寄|転送';
const prefix = (words: string) => `\\s*(?:${words})(?:\\[\\d+\\])? ?[:：]\\s*`;

const REPLY_PREFIX = new RegExp(`^${prefix(REPLY)}`, 'i');
const FORWARD_PREFIX = new RegExp(`^${prefix(FORWARD)}`, 'i');
const REPLY_PREFIXES = new RegExp(`^(?:${prefix(REPLY).slice(3)})+`, 'i');

export const isReplySubject = (subject: string) => REPLY_PREFIX.test(subject);

export const isForwardSubject = (subject: string) => FORWARD_PREFIX.test(subject);

export const withoutReplyPrefix = (subject: string) => subject.trim().replace(REPLY_PREFIXES, '');
