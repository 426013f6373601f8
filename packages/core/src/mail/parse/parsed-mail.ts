/** RFC 5322 2.1.1 */
export const MAX_SUBJECT = 998;
/** How much of a text an event or a push shows. */
export const PREVIEW_CHARACTERS = 280;

export interface Mailbox {
  /** Lower-cased. */
  address: string;
  name?: string;
}

export interface ParsedAttachment {
  filename: string | null;
  contentType: string;
  contentId: string | null;
  content: Uint8Array;
}

export interface BouncedRecipient {
  address: string;
  /** The RFC 3464 `Action`, lower-cased. */
  action: string;
  /** The RFC 3463 status, such as `5.1.1`. */
  status: string;
  diagnostic: string | null;
}

export interface BounceReport {
  /** The Message-ID of the mail that bounced, with angle brackets. */
  originalMessageId: string | null;
  recipients: BouncedRecipient[];
}

export type ParseFault = 'too_large' | 'too_many_parts' | 'too_deep' | 'timeout' | 'out_of_memory' | 'unreadable';

/** All that Postern reads from a mail. Every string is safe to store: no NUL, no lone surrogate. */
export interface ParsedMail {
  /** The From and To headers as display strings; empty when missing. */
  fromText: string;
  toText: string;
  from: Mailbox | null;
  to: string[];
  cc: string[];
  replyTo: string[];
  subject: string;
  /** The Date header as ISO 8601, or null when it is missing or unreadable. */
  date: string | null;
  /** Message ids keep their angle brackets. */
  messageId: string | null;
  inReplyTo: string | null;
  references: string[];
  /** The text part, or the visible text of the HTML when there is none. */
  text: string;
  html: string | null;
  /** The new words of a reply, or null when they are the whole of `text`. */
  replyText: string | null;
  snippet: string;
  otp: { codes: string[]; links: string[] };
  links: string[];
  hiddenText: boolean;
  autoSubmitted: 'no' | 'auto-generated' | 'auto-replied' | 'other' | null;
  /** Auto-Submitted, list, bulk, bounce and no-reply mail. */
  automated: boolean;
  attachments: ParsedAttachment[];
  bounce: BounceReport | null;
  /** Whether a DKIM-Signature header is present. */
  signed: boolean;
  /** The `X-OA-Mail-Stamp` header. */
  stamp: string | null;
  /** Routing and authentication headers, top first: lower-cased name and unfolded value. */
  trace: [name: string, value: string][];
  /** Its search terms, packed. */
  terms: Uint8Array;
  /** Set when only the headers, or nothing, could be read. The raw mail is kept all the same. */
  fault: ParseFault | null;
}
