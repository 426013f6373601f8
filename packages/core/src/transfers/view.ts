import { z } from 'zod';
import type { Caller } from '../identities/caller.ts';
import { timeSchema } from '../operations/schemas.ts';
import type { Context } from '../platform/context.ts';
import { publicUrl, type Settings } from '../platform/settings.ts';
import { type SentTransfer, selectFiles, stateOf, TRANSFER_STATES } from './find.ts';
import { loadProgress, type Progress } from './progress.ts';
import type { Recipient, StoredFile } from './tables.ts';
import { totalSize } from './wording.ts';

export const transferIdSchema = z.string().max(64).describe("The transfer's id.");

export const fileSchema = z
  .object({
    name: z.string().describe('Exactly as the sender gave it. It may hold slashes: never use it as a path.'),
    size: z.int(),
    sha256: z.string().describe('Lower-case hex.'),
    url: z.string().describe('Where a DID recipient downloads it, with its own bearer token.'),
  })
  .meta({ id: 'TransferFile' });

const recipientSchema = z
  .object({
    recipient: z.string().describe('A DID or an email address.'),
    kind: z.enum(['agent', 'email']),
    state: z.enum(['pending', 'delivered', 'downloaded', 'dead-lettered']),
    reason: z.string().nullable().describe('Why a mail is still pending, or was dead-lettered.'),
    downloaded_at: timeSchema.nullable().describe('When the first file was fetched to its end.'),
    downloaded_files: z.array(z.string()),
  })
  .meta({ id: 'TransferRecipient' });

export const transferSchema = z
  .object({
    id: z.string(),
    from: z.string().describe("The sender's address."),
    title: z.string().nullable(),
    message: z.string().nullable(),
    state: z.enum(TRANSFER_STATES),
    size: z.int().describe('The bytes of all files.'),
    files: z.array(fileSchema),
    recipients: z.array(recipientSchema).describe('A recipient sees only itself.'),
    created_at: timeSchema,
    expires_at: timeSchema,
    finalized_at: timeSchema.nullable(),
    revoked_at: timeSchema.nullable(),
  })
  .meta({ id: 'Transfer' });

type TransferView = z.input<typeof transferSchema>;

export const fileView = (settings: Settings, { transferId, name, size, sha256 }: StoredFile) => ({
  name,
  size,
  sha256,
  url: `${publicUrl(settings)}/v1/transfers/${transferId}/files/${encodeURIComponent(name)}`,
});

function recipientView(row: Recipient, files: StoredFile[], progress: Progress): z.input<typeof recipientSchema> {
  return {
    recipient: row.recipient,
    kind: row.linkHash ? 'email' : 'agent',
    state: row.downloadedAt ? 'downloaded' : progress.state,
    reason: progress.reason ?? null,
    downloaded_at: row.downloadedAt?.toISOString() ?? null,
    downloaded_files: files.filter((file) => row.downloadedFileIds.includes(file.id)).map((file) => file.name),
  };
}

export async function transferViews(ctx: Context, caller: Caller, transfers: SentTransfer[]): Promise<TransferView[]> {
  const { sql, settings } = ctx;
  const ids = transfers.map((transfer) => transfer.id);
  const [allFiles, allRecipients] = await sql.batch([
    selectFiles(sql, ids),
    sql<Recipient[]>`select * from transfer_recipients where transfer_id = any(${ids}) order by id`,
  ]);
  const progressOf = await loadProgress(ctx, allRecipients);
  return transfers.map((transfer) => {
    const files = allFiles.filter((file) => file.transferId === transfer.id);
    const isShown = (row: Recipient) =>
      caller.kind === 'admin' || caller.identity.id === transfer.senderId || caller.identity.id === row.identityId;
    return {
      id: transfer.id,
      from: transfer.senderAddress,
      title: transfer.title,
      message: transfer.message,
      state: stateOf(transfer, ctx.clock.now()),
      size: totalSize(files),
      files: files.map((file) => fileView(settings, file)),
      recipients: allRecipients
        .filter((row) => row.transferId === transfer.id && isShown(row))
        .map((row) => recipientView(row, files, progressOf(row))),
      created_at: transfer.createdAt.toISOString(),
      expires_at: transfer.expiresAt.toISOString(),
      finalized_at: transfer.finalizedAt?.toISOString() ?? null,
      revoked_at: transfer.revokedAt?.toISOString() ?? null,
    };
  });
}

export const transferView = async (ctx: Context, caller: Caller, transfer: SentTransfer) =>
  (await transferViews(ctx, caller, [transfer]))[0] as TransferView;
