import { z } from 'zod';
import { isDid, normalizeDid } from '../agents/did.ts';
import { requireIdentity } from '../identities/find.ts';
import { recipientSchema } from '../mail/outbound/schemas.ts';
import { operation } from '../operations/operation.ts';
import type { Context } from '../platform/context.ts';
import { ApiError } from '../platform/errors.ts';
import { transaction } from '../platform/transaction.ts';
import { GONE, lockTransfer, ownTransfer, requireLive, type SentTransfer, selectFiles } from './find.ts';
import { inviteAgents, invitePeople, prepareInvitations, resolveAgents } from './invite.ts';
import type { TransferFile } from './tables.ts';
import { transferIdSchema, transferSchema, transferView } from './view.ts';

const recipientInput = z
  .string()
  .trim()
  .max(512)
  .transform((text, context) => {
    const recipient = isDid(text) ? normalizeDid(text) : recipientSchema.safeParse(text).data;
    if (!recipient) context.addIssue({ code: 'custom', message: 'must be a DID or an email address' });
    return recipient ?? z.NEVER;
  });

const idsOf = (files: Pick<TransferFile, 'id'>[]) => files.map((file) => file.id).join();

/** Does nothing if another request got there first. */
async function send(ctx: Context, draft: SentTransfer, recipients: string[]): Promise<void> {
  const files = await selectFiles(ctx.sql, [draft.id]);
  const sender = await requireIdentity(ctx, draft.senderAddress);
  const agents = await resolveAgents(ctx, recipients.filter(isDid));
  const addresses = recipients.filter((recipient) => !isDid(recipient));
  const invitations = await prepareInvitations(ctx, sender, draft, files, addresses);

  await transaction(ctx, async (tx) => {
    const { sql, now } = tx;
    const transfer = await lockTransfer(tx, draft);
    requireLive(transfer, now);
    if (transfer.finalizedAt) return;
    const current = await sql<TransferFile[]>`
      select id from transfer_files where transfer_id = ${transfer.id} and remove_at > ${now} order by id`;
    if (idsOf(current) !== idsOf(files)) throw new ApiError(409, 'upload_in_progress');
    if (files.length === 0) throw new ApiError(409, 'transfer_empty');

    const invited = [
      ...(await inviteAgents(tx, sender, transfer, files, agents)),
      ...(await invitePeople(tx, sender, invitations)),
    ].sort((a, b) => recipients.indexOf(a.recipient) - recipients.indexOf(b.recipient));
    for (const row of invited) {
      tx.defer(sql`
        insert into transfer_recipients (transfer_id, transfer_seq, recipient, identity_id, event_id, link_hash, send_id)
        values (${transfer.id}, ${transfer.seq}, ${row.recipient}, ${row.identityId ?? null}, ${row.eventId ?? null},
          ${row.linkHash ?? null}, ${row.sendId ?? null})`);
    }
    tx.defer(sql`update transfers set finalized_at = ${now}, addressed_to = ${recipients} where id = ${transfer.id}`);
  });
}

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
    403: ['recipient_not_allowed'],
    404: ['not_found'],
    409: ['transfer_finalized', 'transfer_empty', 'upload_in_progress', 'reviewer_unavailable'],
    ...GONE,
    422: ['unknown_recipient', 'recipient_suppressed'],
    429: ['rate_limited'],
    503: ['smtp_not_configured'],
  },
  async handler(ctx, { id, recipients: given }, { caller }) {
    const recipients = [...new Set(given)];
    const draft = await ownTransfer(ctx, caller, id);
    requireLive(draft, ctx.clock.now());
    if (!draft.finalizedAt) await send(ctx, draft, recipients);
    const transfer = await ownTransfer(ctx, caller, id);
    const { addressedTo } = transfer;
    if (addressedTo?.length !== recipients.length || !recipients.every((one) => addressedTo.includes(one))) {
      throw new ApiError(409, 'transfer_finalized', { message: 'It has already gone to other recipients.' });
    }
    return transferView(ctx, caller, transfer);
  },
});
