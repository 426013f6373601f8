import { publish } from '../delivery/publish.ts';
import type { Caller } from '../identities/caller.ts';
import type { Context } from '../platform/context.ts';
import { forbidden, notFound } from '../platform/errors.ts';
import { transaction } from '../platform/transaction.ts';
import { requireLive, type SentTransfer, selectFiles, selectTransfers } from './find.ts';
import { readChunks } from './storage/chunks.ts';
import { openStore } from './storage/stores.ts';
import type { Recipient, StoredFile } from './tables.ts';

/** A file, and the recipient who has shown a right to it. */
export interface Download {
  transfer: SentTransfer;
  recipient: Recipient;
  file: StoredFile;
}

/** Only a DID that the transfer was sent to may download with a token: not its sender, and no admin. */
export async function agentDownload(ctx: Context, caller: Caller, id: string, name: string): Promise<Download> {
  const { sql } = ctx;
  const callerId = caller.kind === 'identity' ? caller.identity.id : null;
  const [[transfer], [recipient], files] = await sql.batch([
    selectTransfers(ctx, sql`transfers.id = ${id}`),
    sql<Recipient[]>`select * from transfer_recipients where transfer_id = ${id} and identity_id = ${callerId}`,
    selectFiles(sql, [id]),
  ]);
  if (!transfer) throw notFound();
  if (!recipient) {
    throw callerId === null || callerId === transfer.senderId ? forbidden('transfer recipient required') : notFound();
  }
  requireLive(transfer, ctx.clock.now());
  const file = files.find((candidate) => candidate.name === name);
  if (!file) throw notFound();
  return { transfer, recipient, file };
}

/** Tells the sender, once for each recipient and file. */
async function recordDownload(ctx: Context, { transfer, recipient, file }: Download): Promise<void> {
  if (recipient.downloadedFileIds.includes(file.id)) return;
  await transaction(ctx, async (tx) => {
    const { count } = await tx.sql`
      update transfer_recipients
      set downloaded_file_ids = array_append(downloaded_file_ids, ${file.id}),
        downloaded_at = coalesce(downloaded_at, ${tx.now})
      where id = ${recipient.id} and ${file.id} <> all(downloaded_file_ids)`;
    if (count === 0) return;
    publish(tx, {
      type: 'transfer.downloaded',
      identity: { id: transfer.senderId },
      data: {
        object: 'transfer',
        address: transfer.senderAddress,
        transfer_id: transfer.id,
        recipient: recipient.recipient,
        file: { name: file.name, size: file.size, sha256: file.sha256 },
      },
    });
  });
}

/** Bytes `from` up to, but without, `to`. The download is on record before the file's last byte is handed out. */
export async function* readFile(ctx: Context, download: Download, from: number, to: number): AsyncGenerator<Buffer> {
  const { file } = download;
  if (file.size === 0) await recordDownload(ctx, download);
  let offset = from;
  for await (const chunk of readChunks(await openStore(ctx, file.store), file, from, to)) {
    offset += chunk.length;
    if (offset === file.size) await recordDownload(ctx, download);
    yield chunk;
  }
}
