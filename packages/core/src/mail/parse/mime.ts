import { type AttachmentStream, type HeaderLines, type Headers, MailParser, type MailParserOptions } from 'mailparser';
import { OwnBytes } from '../../platform/own-bytes.ts';
import type { ParsedAttachment, ParseFault } from './parsed-mail.ts';
import { storable, storableLine } from './storable.ts';

const MAX_PARTS = 1000;
const MAX_DEPTH = 50;
/** Enough for a 998-character subject in the longest encoding. */
const MAX_DECODED_HEADER = 32_768;
const [CR, LF] = [13, 10];

export interface MimeContent {
  headerLines: HeaderLines;
  subject: string;
  text: string;
  html: string | null;
  attachments: ParsedAttachment[];
}

export class MimeLimitError extends Error {
  readonly fault: ParseFault;

  constructor(fault: ParseFault) {
    super(fault);
    this.fault = fault;
  }
}

const OPTIONS: MailParserOptions = {
  skipHtmlToText: true,
  skipTextToHtml: true,
  skipTextLinks: true,
  skipImageLinks: true,
  checksumAlgo: false,
  // An attached mail or report is one attachment, and its words are not the sender's.
  keepDeliveryStatus: true,
  ignoreEmbedded: true,
  // Parts are counted below, where the error can say which limit was passed.
  maxChildNodes: Number.MAX_SAFE_INTEGER,
};

interface SplitterChunk {
  type: string;
  parentNode?: SplitterChunk | false;
}

/** Two methods that mailparser leaves out of its types. Its version is pinned, and tests cover both. */
interface MailParserSteps extends MailParser {
  processHeaders(lines: HeaderLines): Headers;
  processChunk(chunk: SplitterChunk, done: (error?: Error) => void): void;
}

class BoundedParser extends (MailParser as unknown as new (options: MailParserOptions) => MailParserSteps) {
  #parts = 0;

  /** mailparser would decode every header of every part, and render each address as HTML. */
  override processHeaders(lines: HeaderLines): Headers {
    return super.processHeaders(
      lines
        .filter(({ key }) => key === 'subject' || key === 'content-id')
        // It trims a line before decoding it, which would take the last byte of a raw "à". Storing drops the NUL.
        .map(({ key, line }) => ({ key, line: line.slice(0, MAX_DECODED_HEADER) + (key === 'subject' ? '\0' : '') })),
    );
  }

  override processChunk(chunk: SplitterChunk, done: (error?: Error) => void): void {
    const fault = chunk.type === 'node' && chunk.parentNode ? this.#admit(chunk) : null;
    if (fault) done(new MimeLimitError(fault));
    else super.processChunk(chunk, done);
  }

  #admit(part: SplitterChunk): ParseFault | null {
    if (++this.#parts > MAX_PARTS) return 'too_many_parts';
    let depth = 0;
    for (let parent = part.parentNode; parent; parent = parent.parentNode) depth++;
    return depth > MAX_DEPTH ? 'too_deep' : null;
  }
}

/** Undoes what an editor did to a saved mail: a byte-order mark before the first header, or CR as the line end. */
function asSent(saved: Buffer): Buffer {
  const raw = saved.subarray(saved.toString('hex', 0, 3) === 'efbbbf' ? 3 : 0);
  // SMTP ends even such a mail with CRLF.
  if (raw.subarray(0, -1).includes(LF)) return raw;
  return Buffer.from(raw.map((byte, at) => (byte === CR && raw[at + 1] !== LF ? LF : byte)));
}

/** Splits and decodes a mail. Rejects with a `MimeLimitError` past the limits on parts and depth. */
export function readMime(raw: Buffer): Promise<MimeContent> {
  return new Promise((resolve, reject) => {
    const parser = new BoundedParser(OPTIONS);
    const attachments: Promise<ParsedAttachment>[] = [];
    parser.on('error', reject);
    parser.on('data', (part) => {
      if (part.type === 'attachment') {
        const attachment = readAttachment(part);
        attachment.catch(reject);
        attachments.push(attachment);
        return;
      }
      const content = {
        headerLines: parser.headerLines || [],
        subject: parser.subject ?? '',
        text: storable(part.text ?? ''),
        html: part.html ? storable(part.html) : null,
      };
      Promise.all(attachments).then((all) => resolve({ ...content, attachments: all }), reject);
    });
    parser.end(asSent(raw));
  });
}

async function readAttachment(part: AttachmentStream): Promise<ParsedAttachment> {
  const content = new OwnBytes();
  for await (const chunk of part.content) content.add(chunk);
  part.release?.();
  return {
    filename: storableLine(part.filename ?? '', 255) || null,
    // RFC 6838 4.2: anything else could not be sent back as a Content-Type.
    contentType: /^[\w!#$&^.+-]{1,127}\/[\w!#$&^.+-]{1,127}$/.test(part.contentType)
      ? part.contentType
      : 'application/octet-stream',
    contentId: storableLine(part.cid ?? '', 998) || null,
    content: content.bytes,
  };
}
