import { readFile } from 'node:fs/promises';
import { createSecureContext } from 'node:tls';
import { mailboxAddress } from '@postern/core/identities/address';
import { ingestSmtpMail } from '@postern/core/mail/ingest';
import { MAX_MAIL_BYTES } from '@postern/core/mail/mailbox';
import { acceptsMailFor } from '@postern/core/mail/recipients';
import type { Context, Role } from '@postern/core/platform/context';
import { StartupError } from '@postern/core/platform/errors';
import { listen } from '@postern/core/platform/listen';
import { holdMemory } from '@postern/core/platform/memory';
import { OwnBytes } from '@postern/core/platform/own-bytes';
import type { Settings } from '@postern/core/platform/settings';
import { SMTPServer, type SMTPServerDataStream, type SMTPServerSession } from 'smtp-server';

const MAX_CLIENTS = 1000;
// RFC 5321 §4.5.3.1.8 asks for at least 100.
const MAX_RECIPIENTS = 200;

const refusal = (responseCode: number, message: string) => Object.assign(new Error(message), { responseCode });

async function readCertificate({ SMTP_LISTEN_TLS_CERT, SMTP_LISTEN_TLS_KEY }: Settings) {
  if (!SMTP_LISTEN_TLS_CERT || !SMTP_LISTEN_TLS_KEY) return undefined;
  try {
    const certificate = { cert: await readFile(SMTP_LISTEN_TLS_CERT), key: await readFile(SMTP_LISTEN_TLS_KEY) };
    createSecureContext(certificate);
    return certificate;
  } catch (error) {
    throw new StartupError(`Bad setting: SMTP_LISTEN_TLS_CERT and SMTP_LISTEN_TLS_KEY: ${(error as Error).message}`);
  }
}

/**
 * Hands the mail to `take` once it is whole and there was room for it. SMTP cannot refuse during DATA, so what is past
 * the size limit, or comes too slowly, is read and dropped.
 */
async function receive<Result>(ctx: Context, stream: SMTPServerDataStream, take: (raw: Buffer) => Promise<Result>) {
  let mail: OwnBytes | undefined = new OwnBytes();
  const hold = holdMemory(ctx, 'smtp', drop);
  function drop() {
    mail = undefined;
    hold.release();
  }
  try {
    for await (const chunk of stream) {
      if (stream.sizeExceeded) drop();
      await hold.grow(chunk.length);
      mail?.add(chunk);
    }
    if (stream.sizeExceeded) return undefined;
    if (!mail) throw new Error('A large mail came too slowly');
    return await take(mail.bytes);
  } finally {
    hold.release();
  }
}

export async function startSmtpDoor(ctx: Context): Promise<Role> {
  const { settings, log } = ctx;
  const certificate = await readCertificate(settings);

  function tryLater(err: unknown): Error {
    log.warn({ err }, 'mail was deferred');
    return refusal(451, 'Temporary failure, try again later');
  }
  const accept = (raw: Buffer, { envelope, remoteAddress, hostNameAppearsAs }: SMTPServerSession) =>
    ingestSmtpMail(ctx, raw, {
      recipients: envelope.rcptTo.map(({ address }) => mailboxAddress(address)),
      mailFrom: envelope.mailFrom ? envelope.mailFrom.address : '',
      clientIp: remoteAddress,
      helo: hostNameAppearsAs,
    });

  const server = new SMTPServer({
    ...certificate,
    name: settings.DOMAIN,
    banner: 'Postern',
    logger: false,
    size: MAX_MAIL_BYTES,
    maxClients: MAX_CLIENTS,
    maxRecipients: MAX_RECIPIENTS,
    closeTimeout: 2000,
    noDelay: true,
    disableReverseLookup: true,
    // The library's built-in certificate has a published key, so without ours there is no STARTTLS.
    disabledCommands: certificate ? ['AUTH'] : ['AUTH', 'STARTTLS'],
    onRcptTo({ address }, _session, answer) {
      acceptsMailFor(ctx, mailboxAddress(address)).then(
        (known) => answer(known ? null : refusal(550, 'No such mailbox here')),
        (error) => answer(tryLater(error)),
      );
    },
    onData(stream, session, answer) {
      receive(ctx, stream, (raw) => accept(raw, session)).then(
        (stored) =>
          stored
            ? answer(null, `Stored as ${stored.copies[0]?.message.id}`)
            : answer(refusal(552, `Mail is larger than ${MAX_MAIL_BYTES} bytes`)),
        // A sender that hung up is owed no answer.
        (error) => (stream.errored ? undefined : answer(tryLater(error))),
      );
    },
  });
  server.on('error', (err) => log.debug({ err }, 'SMTP connection failed'));
  await listen(server.server, settings.SMTP_LISTEN_BIND, settings.SMTP_LISTEN_PORT, 'SMTP_LISTEN_PORT');
  ctx.readiness.set('smtp', () => server.server.listening);
  return { stop: () => new Promise((resolve) => server.close(resolve)) };
}
