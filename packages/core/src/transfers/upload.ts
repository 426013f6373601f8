import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Caller } from '../identities/caller.ts';
import { addMs, MINUTE, SECOND } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { ApiError } from '../platform/errors.ts';
import { newId } from '../platform/ids.ts';
import { type Transaction, transaction } from '../platform/transaction.ts';
import { lockTransfer, ownTransfer, requireDraft } from './find.ts';
import { requireRoom } from './quota.ts';
import { takeSlot } from './slots.ts';
import { type Bytes, writeChunks } from './storage/chunks.ts';
import { openStore, storeForNewFiles } from './storage/stores.ts';
import { wakeSweep } from './sweep.ts';
import type { StoredFile, Transfer, TransferFile } from './tables.ts';
import { type fileSchema, fileView, transferIdSchema } from './view.ts';

// An upload whose process died is swept when its lease ends. A live one renews it, and so learns of a revocation.
const LEASE_MS = 5 * MINUTE;
const RENEW_MS = 2 * SECOND;

export const FILE_ACCESS = { access: 'identity' } as const;

export const filePathSchema = z.strictObject({
  id: transferIdSchema,
  name: z
    .string()
    .min(1)
    .max(255)
    .refine((name) => name !== '.' && name !== '..', 'must not be . or .., which no URL can carry')
    .describe('Any text. Uploading a name again replaces that file.'),
});

export interface Upload extends z.output<typeof filePathSchema> {
  /** The length, when it is known beforehand. It is checked and reserved before `body` is read. */
  size?: number;
  body: Bytes;
}

function begin(ctx: Context, transfer: Transfer, file: TransferFile): Promise<void> {
  return transaction(ctx, async (tx) => {
    const { sql, now } = tx;
    requireDraft(await lockTransfer(tx, transfer), now);
    await requireRoom(tx, file);
    // A retry takes over from an attempt whose end we have not seen yet.
    tx.defer(sql`
      update transfer_files set transfer_id = null
      where transfer_id = ${transfer.id} and name = ${file.name} and sha256 is null`);
    tx.defer(sql`insert into transfer_files ${sql({ ...file, removeAt: addMs(now, LEASE_MS) })}`);
    tx.defer(sql`update transfers set touched_at = ${now} where id = ${transfer.id}`);
  });
}

/** Extends the lease and reserves `file.size`, or says why the upload cannot go on. */
async function renew(tx: Transaction, transfer: Transfer, file: TransferFile): Promise<void> {
  const { sql, now } = tx;
  requireDraft(await lockTransfer(tx, transfer), now);
  const { count } = await sql`
    update transfer_files set size = ${file.size}, remove_at = ${addMs(now, LEASE_MS)}
    where id = ${file.id} and transfer_id is not null and remove_at > ${now}`;
  if (count === 0) throw new ApiError(409, 'upload_superseded');
  tx.defer(sql`update transfers set touched_at = ${now} where id = ${transfer.id}`);
}

function complete(ctx: Context, transfer: Transfer, file: TransferFile): Promise<void> {
  return transaction(ctx, async (tx) => {
    const { sql } = tx;
    await renew(tx, transfer, file);
    const replaced = await sql`
      update transfer_files set transfer_id = null
      where transfer_id = ${transfer.id} and name = ${file.name} and id <> ${file.id}`;
    tx.defer(sql`
      update transfer_files set sha256 = ${file.sha256}, remove_at = ${transfer.expiresAt} where id = ${file.id}`);
    if (replaced.count > 0) wakeSweep(tx);
  });
}

/** Frees the reservation at once. The row is written anew if the sweep took it during a stall. */
function discard(ctx: Context, file: TransferFile, size: number): Promise<void> {
  return transaction(ctx, async (tx) => {
    const { sql, now } = tx;
    // A row with a digest is a file whose commit went through although its answer was lost.
    tx.defer(sql`
      insert into transfer_files ${sql({ ...file, transferId: null, sha256: null, size, removeAt: now })}
      on conflict (id) do update set transfer_id = null, size = excluded.size, remove_at = excluded.remove_at
        where transfer_files.sha256 is null`);
    wakeSweep(tx);
  });
}

async function receive(ctx: Context, transfer: Transfer, upload: Upload): Promise<StoredFile> {
  const storeName = storeForNewFiles(ctx);
  const store = await openStore(ctx, storeName);
  const file: TransferFile = {
    id: newId('fil'),
    transferId: transfer.id,
    senderId: transfer.senderId,
    name: upload.name,
    size: upload.size ?? 0,
    sha256: null,
    store: storeName,
    chunkBytes: store.chunkBytes,
    removeAt: null,
  };
  await begin(ctx, transfer, file);

  const hash = createHash('sha256');
  let renewedAt = ctx.clock.now().getTime();
  let written = 0;

  async function reserve(size: number) {
    const grows = size > file.size;
    const now = ctx.clock.now().getTime();
    if (!grows && now - renewedAt < RENEW_MS) return;
    if (grows) file.size = size;
    await transaction(ctx, async (tx) => {
      await renew(tx, transfer, file);
      if (grows) await requireRoom(tx, file);
    });
    renewedAt = now;
  }
  async function* hashed() {
    for await (const piece of upload.body) {
      hash.update(piece);
      await reserve(0);
      yield piece;
    }
  }

  try {
    const size = await writeChunks(store, file.id, hashed(), async (size) => {
      await reserve(size);
      written = size;
    });
    if (size !== (upload.size ?? size)) throw new ApiError(400, 'upload_incomplete');
    const stored = { ...file, sha256: hash.digest('hex') };
    await complete(ctx, transfer, stored);
    return stored;
  } catch (error) {
    await discard(ctx, file, written).catch((err) => ctx.log.warn({ err }, 'a failed upload is left to its lease'));
    throw error;
  }
}

/**
 * Adds a file to a draft. It exists only once all of `body` is stored; until then a file of the same name stays.
 * Check the input against `filePathSchema`, and the caller against `FILE_ACCESS`, first.
 */
export async function uploadFile(ctx: Context, caller: Caller, upload: Upload): Promise<z.input<typeof fileSchema>> {
  const transfer = await ownTransfer(ctx, caller, upload.id);
  const leave = takeSlot(ctx, 'uploads', transfer.senderId);
  return fileView(ctx.settings, await receive(ctx, transfer, upload).finally(leave));
}
