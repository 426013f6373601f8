import { z } from 'zod';
import { count, flag, httpUrl, optional, text } from './kinds.ts';

export const transferSettings = {
  TRANSFER_MAX_BYTES: count(5_000_000_000, 'The largest transfer, all of its files together.', 1),
  TRANSFER_QUOTA_BYTES: count(20_000_000_000, 'What one identity may have stored at a time.', 1),
  TRANSFER_PUBLIC_RATE_PER_MIN: count(
    120,
    'Agent look-ups, and download page requests, from one IP address. 0 is off.',
  ),
  TRANSFER_S3_BUCKET: optional(z.string(), 'Stores new files in this bucket. Unset, they go into PostgreSQL.'),
  TRANSFER_S3_ENDPOINT: optional(httpUrl, 'The S3-compatible server. Defaults to Amazon S3 in `TRANSFER_S3_REGION`.'),
  TRANSFER_S3_REGION: text('us-east-1', 'The region of the bucket.'),
  TRANSFER_S3_ACCESS_KEY_ID: optional(z.string(), 'A key that may get, put and delete objects in the bucket.'),
  TRANSFER_S3_SECRET_ACCESS_KEY: optional(z.string(), 'The secret of that key.'),
  TRANSFER_S3_PATH_STYLE: flag(true, 'Name the bucket in the path. False names it in the host.'),
};
