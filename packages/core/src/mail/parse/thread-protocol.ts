import type { ParsedMail, ParseFault } from './parsed-mail.ts';

export interface ParseRequest {
  /** Counts up from 1 on each thread. */
  turn: number;
  raw: Uint8Array;
  /** When set, the mail has already failed this way, and only its headers are wanted. */
  fault: ParseFault | null;
}

export interface ParseAnswer {
  turn: number;
  mail: ParsedMail;
}

/** Slots of the memory that a thread shares with the pool, readable even while the thread is stuck. */
export const Slot = {
  /** The turn being parsed, or 0. */
  running: 0,
  /** Turns up to this one that have not begun were given to another thread. */
  withdrawn: 1,
} as const;
