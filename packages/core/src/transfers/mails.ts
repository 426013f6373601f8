import type { OutgoingMail } from '../mail/outbound/prepare.ts';
import type { SentTransfer } from './find.ts';
import type { StoredFile } from './tables.ts';
import { formatDate, summarize } from './wording.ts';

type Content = Pick<OutgoingMail, 'subject' | 'text'>;

const paragraphs = (...parts: (string | null)[]) => `${parts.filter(Boolean).join('\n\n')}\n`;

/** Plain text, so the address that a person sees is the one they open. Ours comes before any in the sender's note. */
export const invitationMail = (transfer: SentTransfer, files: StoredFile[], url: string): Content => ({
  subject: `${transfer.senderAddress} sent you ${transfer.title ? `files: ${transfer.title}` : summarize(files)}`,
  text: paragraphs(
    `${transfer.senderAddress} sent you ${summarize(files)}. Download here:`,
    url,
    `The link works until ${formatDate(transfer.expiresAt)}, and only for you: the page checks that you can read mail at this address.`,
    transfer.message && `Their message:\n\n${transfer.message}`,
  ),
});

/** It holds nothing that the sender wrote, because no reviewer sees it. */
export const codeMail = (transfer: SentTransfer, code: string, minutes: number): Content => ({
  subject: 'Your code for downloading files',
  text: paragraphs(
    `Your one-time code is ${code}`,
    `Enter it within ${minutes} minutes to get the files from ${transfer.senderAddress}. Give it to nobody else.`,
    'If you did not ask for it, you can ignore this mail.',
  ),
});
