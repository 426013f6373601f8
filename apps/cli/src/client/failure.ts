export const EXIT = {
  failed: 1,
  usage: 2,
  /** A wait ran out. */
  timeout: 3,
  /** The command worked and the answer is no: not approved, a failed task, a failed webhook test. */
  no: 4,
} as const;

/** The command cannot run as it was typed. */
export class UsageError extends Error {}
