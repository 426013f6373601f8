import type { ParsedMail, ParseFault } from './parsed-mail.ts';

/** A mail of which nothing could be read. */
export function blankMail(fault: ParseFault): ParsedMail {
  return {
    fromText: '',
    toText: '',
    from: null,
    to: [],
    cc: [],
    replyTo: [],
    subject: '',
    date: null,
    messageId: null,
    inReplyTo: null,
    references: [],
    text: '',
    html: null,
    replyText: null,
    snippet: '',
    otp: { codes: [], links: [] },
    links: [],
    hiddenText: false,
    autoSubmitted: null,
    automated: false,
    attachments: [],
    bounce: null,
    signed: false,
    stamp: null,
    trace: [],
    terms: new Uint8Array(),
    fault,
  };
}
