import type { SMTPConnectionOptions } from 'nodemailer/lib/smtp-connection';
import { MINUTE, SECOND } from '../../platform/clock.ts';
import { isLoopbackHost } from '../../platform/loopback.ts';
import type { Settings } from '../../platform/settings.ts';

/** RFC 8314 3.3. */
const IMPLICIT_TLS_PORT = 465;

export function relayOptions(settings: Settings): SMTPConnectionOptions {
  const { SMTP_HOST: host = '', SMTP_PORT: port, SMTP_TLS_REJECT_UNAUTHORIZED: verified } = settings;
  return {
    host,
    port,
    name: settings.DOMAIN,
    secure: port === IMPLICIT_TLS_PORT,
    // Off this machine TLS is optional only when verification is switched off, and never for a password.
    requireTLS: !isLoopbackHost(host) && (verified || settings.SMTP_USER !== undefined),
    tls: { rejectUnauthorized: verified },
    connectionTimeout: 30 * SECOND,
    // RFC 5321 4.5.3.2.6: giving up sooner on the final reply risks a second copy.
    socketTimeout: 10 * MINUTE,
  };
}
