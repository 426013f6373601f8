import { z } from 'zod';
import { count, flag, optional, port, text } from './kinds.ts';

export const inboundSettings = {
  SMTP_LISTEN_PORT: port(0, "The watcher's own SMTP port. 0 is off."),
  SMTP_LISTEN_BIND: text('127.0.0.1', 'The address that SMTP listens on.'),
  SMTP_LISTEN_TLS_CERT: optional(z.string(), 'A PEM certificate file. With its key, the listener offers STARTTLS.'),
  SMTP_LISTEN_TLS_KEY: optional(z.string(), 'The PEM key file of that certificate.'),
  IMAP_HOST: optional(z.string(), 'The server of a catch-all mailbox to watch. Unset, nothing is watched.'),
  IMAP_PORT: port(993, 'Its port.'),
  IMAP_TLS: flag(true, 'Connect with TLS from the start.'),
  IMAP_USER: optional(z.string(), 'The catch-all account. Its localpart is reserved.'),
  IMAP_PASS: optional(z.string(), 'Its password.'),
  IMAP_TLS_REJECT_UNAUTHORIZED: flag(true, "Verify the IMAP server's certificate."),
  IMAP_POLL_SECONDS: count(5, 'How often the mailbox is checked beside IDLE.', 1, 3600),
  IMAP_AUTHSERV_ID: optional(
    z.string(),
    'The server name whose `Authentication-Results` are trusted over IMAP. Unset, none are.',
  ),
  LIST_RATE_PER_MIN: count(60, 'Message lists a minute for one caller. 0 is off.'),
};

export const outboundSettings = {
  SMTP_HOST: optional(z.string(), 'The relay for outside recipients. Unset, only local mail can be sent.'),
  SMTP_PORT: port(587, 'Its port. 465 means TLS from the start.'),
  SMTP_USER: optional(z.string(), 'The account at the relay.'),
  SMTP_PASS: optional(z.string(), 'Its password.'),
  SMTP_TLS_REJECT_UNAUTHORIZED: flag(true, "Verify the relay's certificate."),
  SEND_RATE_LIMIT: count(20, 'Mails an hour from one identity. 0 is off.'),
  SEND_RECIPIENT_LIMIT: count(200, 'Recipients an hour for one identity. Off when it or `SEND_RATE_LIMIT` is 0.'),
  REPLY_LOOP_LIMIT: count(25, 'Quick answers in a row to one correspondent before a pause is required. 0 is off.'),
  DKIM_PRIVATE_KEY_FILE: optional(z.string(), 'A PEM file with an RSA key. With it, relayed mail is DKIM-signed.'),
  DKIM_SELECTOR: text('postern', 'The public key is published at `<selector>._domainkey.<domain>`.'),
};
