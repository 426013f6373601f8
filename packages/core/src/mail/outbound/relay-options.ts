import { BlockList, isIPv6 } from 'node:net';
import type { SMTPConnectionOptions } from 'nodemailer/lib/smtp-connection';
import { MINUTE, SECOND } from '../../platform/clock.ts';
import type { Settings } from '../../platform/settings.ts';

/** RFC 8314 3.3. */
const IMPLICIT_TLS_PORT = 465;

const loopback = new BlockList();
loopback.addSubnet('127.0.0.0', 8);
loopback.addAddress('::1', 'ipv6');

const isLoopback = (host: string) =>
  host.toLowerCase() === 'localhost' || loopback.check(host, isIPv6(host) ? 'ipv6' : 'ipv4');

export function relayOptions(settings: Settings): SMTPConnectionOptions {
  const { SMTP_HOST: host = '', SMTP_PORT: port, SMTP_TLS_REJECT_UNAUTHORIZED: verified } = settings;
  return {
    host,
    port,
    name: settings.DOMAIN,
    secure: port === IMPLICIT_TLS_PORT,
    // Off this machine TLS is optional only when verification is switched off, and never for a password.
    requireTLS: !isLoopback(host) && (verified || settings.SMTP_USER !== undefined),
    tls: { rejectUnauthorized: verified },
    connectionTimeout: 30 * SECOND,
    // RFC 5321 4.5.3.2.6: giving up sooner on the final reply risks a second copy.
    socketTimeout: 10 * MINUTE,
  };
}
