import { decodeCursor, encodeCursor } from '../platform/cursor.ts';
import { notFound } from '../platform/errors.ts';

export const MAX_MAIL_BYTES = 25 * 1024 * 1024;

export const mailboxTopic = (identityId: number) => `mail:${identityId}`;

/** Cursors are bound to the identity, not its address, so a re-created address rejects the old ones. */
export const mailCursor = (identityId: number, messageId: number) => encodeCursor(mailboxTopic(identityId), messageId);

export const readMailCursor = (identityId: number, cursor: string) => decodeCursor(mailboxTopic(identityId), cursor)[0];

/** An id that no message could have is as unknown as any other. */
export function readMessageId(id: string): number {
  if (!/^\d{1,15}$/.test(id)) throw notFound();
  return Number(id);
}

/** The form in which senders and subjects are compared. Upper-casing first makes ß meet SS, and ς meet σ. */
export const foldCase = (text: string) => text.normalize('NFKC').toUpperCase().toLowerCase().replaceAll('ς', 'σ');
