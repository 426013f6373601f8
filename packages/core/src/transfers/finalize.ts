import { z } from 'zod';
import { isDid, normalizeDid } from '../agents/did.ts';
import { addressSchema } from '../identities/address.ts';
import { operation } from '../operations/operation.ts';
import { ApiError } from '../platform/errors.ts';
import { GONE } from './find.ts';
import { transferIdSchema, transferSchema } from './view.ts';

const recipientInput = z
  .string()
  .trim()
  .max(512)
  .refine((text) => isDid(text) || addressSchema.safeParse(text).success, 'must be a DID or an email address')
  .overwrite((text) => (isDid(text) ? normalizeDid(text) : text.toLowerCase()));

export const finalizeTransfer = operation({
  id: 'finalizeTransfer',
  method: 'POST',
  path: '/v1/transfers/:id/finalize',
  summary: 'Send a transfer to agents and people',
  description:
    'A DID gets a signed delivery at its inbox; an email address gets a mail with a link. Either all are sent or none. Repeating the call with the same recipients sends nothing again.',
  access: 'identity',
  input: z.strictObject({
    id: transferIdSchema,
    recipients: z.array(recipientInput).min(1).max(50).describe('Any mix of DIDs and email addresses.'),
  }),
  output: transferSchema,
  errors: {
    404: ['not_found'],
    409: ['transfer_finalized', 'transfer_empty', 'upload_in_progress'],
    ...GONE,
    422: ['unknown_recipient'],
    429: ['rate_limited'],
    503: ['smtp_not_configured'],
  },
  async handler() {
    throw new ApiError(501, 'not_implemented');
  },
});
