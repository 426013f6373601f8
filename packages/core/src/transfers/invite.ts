import { didOf } from '../agents/did.ts';
import { findAgent, type OwnedAgent } from '../agents/find.ts';
import { sendToInbox } from '../delivery/inbox.ts';
import { publish } from '../delivery/publish.ts';
import { requireIdentity } from '../identities/find.ts';
import type { Identity } from '../identities/tables.ts';
import { dispatchMail } from '../mail/outbound/dispatch.ts';
import { type PreparedMail, prepareMail } from '../mail/outbound/prepare.ts';
import { requireMayContact } from '../mail/policy/rules.ts';
import type { Context } from '../platform/context.ts';
import { ApiError, invalidRequest } from '../platform/errors.ts';
import { newToken, sha256 } from '../platform/ids.ts';
import { publicUrl } from '../platform/settings.ts';
import type { Transaction } from '../platform/transaction.ts';
import type { SentTransfer } from './find.ts';
import { linkPath } from './link.ts';
import { invitationMail } from './mails.ts';
import type { Recipient, StoredFile } from './tables.ts';
import { fileView } from './view.ts';
import { totalSize } from './wording.ts';

type Invited = Pick<Recipient, 'recipient'> & Partial<Recipient>;
type NamedAgent = OwnedAgent & { recipient: string };

interface Invitation {
  recipient: string;
  linkHash: string;
  mail: PreparedMail;
}

/** Each agent once, even if both of its DIDs were given. */
export async function resolveAgents(ctx: Context, dids: string[]): Promise<NamedAgent[]> {
  const agents = new Map<number, NamedAgent>();
  const unknown: string[] = [];
  for (const did of dids) {
    const agent = await findAgent(ctx, did);
    if (!agent) unknown.push(did);
    else if (!agents.has(agent.identityId)) agents.set(agent.identityId, { ...agent, recipient: did });
  }
  if (unknown.length > 0) throw new ApiError(422, 'unknown_recipient', { recipients: unknown });
  return [...agents.values()];
}

export async function inviteAgents(
  tx: Transaction,
  sender: Identity,
  transfer: SentTransfer,
  files: StoredFile[],
  agents: NamedAgent[],
): Promise<Invited[]> {
  const { settings } = tx.ctx;
  const summary = {
    transfer_id: transfer.id,
    from: sender.address,
    from_did: didOf(settings, sender),
    title: transfer.title,
    expires_at: transfer.expiresAt.toISOString(),
  };
  const contents = { message: transfer.message, files: files.map((file) => fileView(settings, file)) };
  const invited: Invited[] = [];
  for (const { recipient, address, identityId, inboxId } of agents) {
    await requireMayContact(tx.sql, sender, await requireIdentity(tx, address));
    publish(tx, {
      type: 'transfer.received',
      identity: { id: identityId },
      // Without the files, which may be too many for a webhook's body.
      data: { object: 'transfer', address, ...summary, file_count: files.length, size: totalSize(files) },
    });
    const eventId = await sendToInbox(tx, inboxId, { event: 'transfer.received', ...summary, ...contents });
    invited.push({ recipient, identityId, eventId });
  }
  return invited;
}

/** A mail and a link of their own for each person. They are written before the transaction, to keep it short. */
export function prepareInvitations(
  ctx: Context,
  sender: Identity,
  transfer: SentTransfer,
  files: StoredFile[],
  addresses: string[],
): Promise<Invitation[]> {
  const limit = ctx.settings.SEND_RATE_LIMIT;
  if (limit > 0 && addresses.length > limit) {
    throw invalidRequest('recipients', `may hold ${limit} email addresses, the mails an identity can send in an hour`);
  }
  return Promise.all(
    addresses.map(async (recipient) => {
      const token = newToken('');
      const content = invitationMail(transfer, files, publicUrl(ctx.settings) + linkPath(token));
      return {
        recipient,
        linkHash: sha256(token),
        mail: await prepareMail(ctx, sender, { to: [recipient], ...content }),
      };
    }),
  );
}

/** These are the sender's own mails, under its limits and policy. */
export async function invitePeople(tx: Transaction, sender: Identity, invitations: Invitation[]): Promise<Invited[]> {
  const invited: Invited[] = [];
  for (const { mail, ...link } of invitations)
    invited.push({ ...link, sendId: (await dispatchMail(tx, sender, mail)).id });
  return invited;
}
