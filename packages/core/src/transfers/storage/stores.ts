import { type Context, service } from '../../platform/context.ts';
import type { TransferFile } from '../tables.ts';
import type { ChunkStore } from './chunk-store.ts';
import { postgresStore } from './postgres.ts';

const bucketOf = service(async (ctx) => {
  if (!ctx.settings.TRANSFER_S3_BUCKET)
    throw new Error('This file is in an S3 bucket, but TRANSFER_S3_BUCKET is not set');
  return (await import('./s3.ts')).s3Store(ctx);
});

export const storeForNewFiles = (ctx: Context): TransferFile['store'] =>
  ctx.settings.TRANSFER_S3_BUCKET ? 's3' : 'postgres';

/** Each file remembers its store, so those from before a bucket was configured stay readable. */
export const openStore = async (ctx: Context, store: TransferFile['store']): Promise<ChunkStore> =>
  store === 's3' ? bucketOf(ctx) : postgresStore(ctx.sql);
