import { domainToASCII } from 'node:url';
import { z } from 'zod';
import { addressSchema, domainOf, localpartOf } from '../../identities/address.ts';
import { lineSchema } from '../../operations/schemas.ts';
import { MAX_MAIL_BYTES } from '../mailbox.ts';

/** In each of To, Cc and Bcc. */
export const MAX_RECIPIENTS = 50;
const MAX_BODY_CHARACTERS = 1_000_000;
const MAX_ATTACHMENTS = 100;

/** One spelling for each domain, so that no other spelling gets past a policy or a suppression. */
export function withAsciiDomain(address: string, context: z.RefinementCtx): string {
  const written = domainOf(address);
  const domain = /[/?#%]/.test(written) ? '' : domainToASCII(written).replace(/\.$/, '');
  if (!/^[a-z0-9_-]+(\.[a-z0-9_-]+)*$/.test(domain))
    context.addIssue({ code: 'custom', message: 'must have a valid domain' });
  return `${localpartOf(address)}@${domain}`;
}

export const recipientSchema = addressSchema.transform(withAsciiDomain);

const oneOrMore = (min: number) =>
  z
    .union([recipientSchema, z.array(recipientSchema).min(min).max(MAX_RECIPIENTS)], {
      error: `must be an email address, or a list of up to ${MAX_RECIPIENTS}`,
    })
    .transform((given) => [given].flat());

export const toSchema = oneOrMore(1).describe(`One address, or up to ${MAX_RECIPIENTS}.`);

export const messageIdSchema = z
  .string()
  .trim()
  .max(900)
  .regex(/^<?[!-;=?-~]+>?$/, 'must be a Message-ID such as <id@host>')
  .transform((id) => `<${id.replace(/[<>]/g, '')}>`);

/** White space stays in, for the decoder to skip: taking millions of spaces out costs gigabytes. */
function isBase64(text: string): boolean {
  if (/[^\w+/= \t\r\n-]|=\s*[^=\s]|=\s*=\s*=/.test(text)) return false;
  let letters = 0;
  for (let index = 0; index < text.length; index++) if (text.charCodeAt(index) > 32) letters++;
  return letters % 4 !== 1;
}

const attachmentSchema = z.strictObject({
  filename: lineSchema.min(1).max(255),
  contentType: z
    .string()
    .trim()
    .max(255)
    .regex(/^(?!multipart\/)[\w.+-]+\/[\w.+-]+( *;[ -~]*)?$/i, 'must be a media type such as application/pdf')
    .optional()
    .describe('By default, guessed from the file name.'),
  content: z.string().refine(isBase64, 'must be base64').describe('The bytes, in base64.'),
});

/** What a send, a reply and a forward have in common. */
export const contentFields = {
  text: z.string().max(MAX_BODY_CHARACTERS),
  html: z.string().max(MAX_BODY_CHARACTERS).optional(),
  cc: oneOrMore(0).optional(),
  bcc: oneOrMore(0).optional(),
  replyTo: oneOrMore(0).optional(),
  attachments: z.array(attachmentSchema).max(MAX_ATTACHMENTS).optional(),
};

const receiptSchema = z
  .object({
    queued: z.boolean().describe('True once it is committed; false while it waits for approval.'),
    id: z.string().describe('Its entry in the send history.'),
    messageId: z.string().describe('The Message-ID header.'),
    threadId: z.string().optional(),
    approvalTaskId: z.string().optional().describe('The approval that it waits for.'),
  })
  .meta({ id: 'SendReceipt' });

export type Receipt = z.input<typeof receiptSchema>;

/** What the operations that send have in common. */
export const SENDING = {
  method: 'POST' as const,
  access: 'messages:send' as const,
  idempotent: true as const,
  // Attachments are base64 in the mail as in the request; the rest is room for JSON's escapes.
  maxBodyBytes: MAX_MAIL_BYTES + 7 * 1024 * 1024,
  output: receiptSchema,
  statuses: [200, 202],
  errors: {
    403: ['recipient_not_allowed'],
    409: ['reviewer_unavailable'],
    413: ['request_too_large'],
    422: ['unknown_recipient', 'recipient_suppressed'],
    429: ['rate_limited', 'reply_loop'],
    503: ['smtp_not_configured'],
  },
};
