import { publish } from '../delivery/publish.ts';
import type { Identity } from '../identities/tables.ts';
import { notifyOfMail } from '../notifications/mail-arrival.ts';
import type { Transaction } from '../platform/transaction.ts';
import { maskSecrets } from './extract/mask.ts';
import { mailCursor } from './mailbox.ts';
import { type ParsedMail, PREVIEW_CHARACTERS } from './parse/parsed-mail.ts';
import { clip } from './parse/storable.ts';
import type { Message } from './tables.ts';

/** All that follows from a mail reaching an inbox. It only queues statements, so it adds no round trip. */
export function announceArrival(
  tx: Transaction,
  identity: Identity,
  message: Omit<Message, 'waitedBy'>,
  { parsed, raw, local }: { parsed: ParsedMail; raw: Buffer; local?: boolean },
): void {
  notifyOfMail(tx, identity, message, { parsed, local });
  const { otp } = parsed;
  const from = parsed.from ?? { address: '' };
  const mask = (text: string) => (message.hasOtp ? maskSecrets(text, otp) : text);
  publish(tx, {
    type: 'mail.received',
    identity,
    data: {
      object: 'mail',
      address: identity.address,
      messageId: String(message.id),
      cursor: mailCursor(identity.id, message.id),
      uid: message.id,
      uidValidity: null,
      receivedAt: message.receivedAt.toISOString(),
      from: { address: from.address, name: from.name && mask(from.name) },
      to: parsed.to,
      cc: parsed.cc,
      subject: mask(parsed.subject),
      sizeBytes: raw.length,
      hasAttachments: message.attachmentCount > 0,
      unread: !message.seen,
      containsSecurityCode: otp.codes.length > 0,
      containsLink: otp.links.length > 0,
      autoSubmitted: parsed.autoSubmitted,
    },
    preview: {
      ...(message.hasOtp && { from, subject: parsed.subject }),
      textPreview: clip(parsed.text, PREVIEW_CHARACTERS).trim() || undefined,
      securityCodes: otp.codes.length > 0 ? otp.codes : undefined,
      links: otp.links.length > 0 ? otp.links : undefined,
    },
  });
}
