/** PostgreSQL advisory lock keys, listed together so that no two uses share one. */
export const LOCKS = {
  migration: 7_105_001,
  eventLog: 7_105_002,
  imapWatcher: 7_105_003,
  transferSender: 7_105_020,
  webhookCapacity: 7_105_030,
} as const;
