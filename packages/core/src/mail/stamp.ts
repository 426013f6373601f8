import { sha256 } from '../platform/ids.ts';
import type { Keys } from '../platform/keys.ts';
import type { ParsedMail } from './parse/parsed-mail.ts';

const PURPOSE = 'mail stamp';
export const STAMP_HEADER = 'X-OA-Mail-Stamp';

/** Everything a reader acts on, as parsed, so that a relay may refold or re-encode the mail but not alter it. */
const stampedFields = (mail: ParsedMail) =>
  JSON.stringify([
    mail.fromText,
    mail.toText,
    mail.cc,
    mail.replyTo,
    mail.subject,
    mail.date,
    mail.messageId,
    mail.inReplyTo,
    mail.references,
    mail.autoSubmitted,
    sha256(mail.text.trimEnd()),
    sha256(mail.html?.trimEnd() ?? ''),
    mail.attachments.map((file) => [file.filename, file.contentType, file.contentId, sha256(file.content)]),
  ]);

export const stampFor = (keys: Keys, mail: ParsedMail) => keys.sign(PURPOSE, stampedFields(mail));

export const hasValidStamp = (keys: Keys, mail: ParsedMail) =>
  mail.stamp !== null && mail.fault === null && keys.verify(PURPOSE, stampedFields(mail), mail.stamp.trim());
