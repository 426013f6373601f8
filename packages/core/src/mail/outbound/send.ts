import { z } from 'zod';
import { openMailbox } from '../../access/mailbox.ts';
import { addressSchema } from '../../identities/address.ts';
import { findIdentity } from '../../identities/find.ts';
import type { Identity } from '../../identities/tables.ts';
import { idempotent } from '../../operations/idempotency.ts';
import { type Call, operation } from '../../operations/operation.ts';
import { lineSchema } from '../../operations/schemas.ts';
import type { Context } from '../../platform/context.ts';
import { ApiError } from '../../platform/errors.ts';
import { dispatchMail } from './dispatch.ts';
import { type OutgoingMail, prepareMail } from './prepare.ts';
import { contentFields, messageIdSchema, type Receipt, SENDING, toSchema } from './schemas.ts';

const MAX_REFERENCES = 100;

/** Sends once for each `Idempotency-Key`, and answers 202 for mail that waits for approval. */
export async function sendOnRequest(
  ctx: Context,
  call: Call,
  request: [name: string, input: unknown],
  sender: Identity,
  mail: OutgoingMail,
): Promise<Receipt> {
  const prepared = await prepareMail(ctx, sender, mail);
  const receipt = await idempotent(ctx, call, request, (tx) => dispatchMail(tx, sender, prepared));
  if (!receipt.queued) call.status = 202;
  return receipt;
}

const referenceList = z.array(messageIdSchema).max(MAX_REFERENCES);

export const sendMail = operation({
  ...SENDING,
  id: 'sendMail',
  path: '/v1/send',
  summary: 'Send a mail',
  description:
    'Local recipients have it when the call returns; the worker hands it to the relay for the rest. The outcome is in the send history.',
  input: z.strictObject({
    from: addressSchema,
    to: toSchema,
    subject: lineSchema.max(998),
    ...contentFields,
    inReplyTo: messageIdSchema.optional().describe('The Message-ID that this answers.'),
    references: z
      .union([
        referenceList,
        z
          .string()
          .max(MAX_REFERENCES * 1000)
          .transform((ids): string[] => ids.match(/[^\s<>,]+/g) ?? [])
          .pipe(referenceList),
      ])
      .optional()
      .describe("The conversation's Message-IDs, oldest first."),
  }),
  errors: { ...SENDING.errors, 403: [...SENDING.errors[403], 'from is not a known identity'] },
  async handler(ctx, input, call) {
    const { from, ...mail } = input;
    const sender =
      call.caller.kind === 'admin'
        ? await findIdentity(ctx, 'address', from)
        : await openMailbox(ctx, call.caller, from, 'send');
    if (!sender) throw new ApiError(403, 'from is not a known identity');
    const references = mail.references?.length ? mail.references : mail.inReplyTo;
    return sendOnRequest(ctx, call, ['sendMail', input], sender, { ...mail, references });
  },
});
