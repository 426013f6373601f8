import { count } from './kinds.ts';

export const transferSettings = {
  TRANSFER_MAX_BYTES: count(5_000_000_000, 'The largest transfer.', 1),
  TRANSFER_QUOTA_BYTES: count(20_000_000_000, 'What one identity may have stored at a time.', 1),
};
