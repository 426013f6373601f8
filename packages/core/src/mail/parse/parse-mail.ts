import { readBody } from '../extract/read-body.ts';
import { mailTerms } from '../search/terms.ts';
import { blankMail } from './blank-mail.ts';
import { readBounce } from './bounce.ts';
import { readHeaders } from './headers.ts';
import { MimeLimitError, readMime } from './mime.ts';
import { MAX_SUBJECT, type ParsedMail, type ParseFault } from './parsed-mail.ts';
import { storableLine } from './storable.ts';

const MAX_SALVAGED_BYTES = 65_536;

const withTerms = (mail: Omit<ParsedMail, 'terms'>): ParsedMail => Object.assign(mail, { terms: mailTerms(mail) });

/** Reads a mail on the calling thread, with no deadline. Servers go through the parser pool. */
export async function parseMail(raw: Buffer): Promise<ParsedMail> {
  try {
    const mime = await readMime(raw);
    const headers = readHeaders(mime.headerLines);
    const subject = storableLine(mime.subject, MAX_SUBJECT);
    const bounce = readBounce(mime.attachments);
    const { text, html, attachments } = mime;
    // V8 builds a new hidden class for each object that starts with a spread and then grows, so none does on this path.
    const mail = { subject, html, attachments, bounce, fault: null, ...headers, ...readBody({ subject, text, html }) };
    // A code in a bounce is one that this mailbox sent.
    return withTerms(bounce ? { ...mail, automated: true, otp: { codes: [], links: [] } } : mail);
  } catch (error) {
    return salvageHeaders(raw, error instanceof MimeLimitError ? error.fault : 'unreadable');
  }
}

/** What the top of the header block says about a mail that cannot be read whole. */
export async function salvageHeaders(raw: Buffer, fault: ParseFault): Promise<ParsedMail> {
  const top = raw.subarray(0, MAX_SALVAGED_BYTES);
  const blankLine = top.toString('latin1').search(/\n\r?\n/);
  try {
    const mime = await readMime(blankLine < 0 ? top : top.subarray(0, blankLine + 1));
    return withTerms({
      ...blankMail(fault),
      ...readHeaders(mime.headerLines),
      subject: storableLine(mime.subject, MAX_SUBJECT),
    });
  } catch {
    return blankMail(fault);
  }
}
