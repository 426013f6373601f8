import { relayOptions } from '@postern/core/mail/outbound/relay-options';
import { callNtfy } from '@postern/core/notifications/ntfy';
import { listeningUrl, type Settings } from '@postern/core/platform/settings';
import { connectionTo } from '@postern/watcher/imap/session';
import { createTransport } from 'nodemailer';
import { CHECK_TIMEOUT_MS, type Finding, fail, ok, reasonOf, skip, warn } from './finding.ts';

const certificateFix = (setting: string) =>
  `Set ${setting} to a name on the server's certificate, or trust its issuer with NODE_EXTRA_CA_CERTS in the environment.`;

const isCertificateFault = (error: unknown) => /certificate|altnames/i.test(reasonOf(error));

export async function checkApi(settings: Settings): Promise<Finding> {
  const url = listeningUrl(settings);
  try {
    const response = await fetch(`${url}/readyz`, { signal: AbortSignal.timeout(CHECK_TIMEOUT_MS) });
    const { missing } = (await response.json()) as { missing?: string[] };
    return response.ok ? ok(`ready at ${url}`) : fail(`${url} lacks ${missing?.join(', ')}`, 'Its log says why.');
  } catch {
    return warn(`no Postern answers at ${url}`, 'Start "postern up" or "postern api", unless the API runs elsewhere.');
  }
}

export async function checkImap(settings: Settings): Promise<Finding> {
  if (!settings.IMAP_HOST) {
    if (settings.SMTP_LISTEN_PORT) return skip('IMAP_HOST is unset; mail comes in over SMTP');
    return warn('no mail can come in from outside', 'Set IMAP_HOST or SMTP_LISTEN_PORT.');
  }
  const client = connectionTo(settings).on('error', () => {});
  try {
    await client.connect();
    const { exists } = await client.mailboxOpen('INBOX', { readOnly: true });
    return ok(`${settings.IMAP_USER} at ${settings.IMAP_HOST}; mails in INBOX: ${exists}`);
  } catch (error) {
    if ((error as { authenticationFailed?: boolean }).authenticationFailed) {
      return fail('the login was refused', 'Correct IMAP_USER and IMAP_PASS. Some providers need an app password.');
    }
    const reachFix = 'Check IMAP_HOST and IMAP_PORT. IMAP_TLS is true for port 993, and false for 143.';
    return fail(reasonOf(error), isCertificateFault(error) ? certificateFix('IMAP_HOST') : reachFix);
  } finally {
    client.close();
  }
}

export async function checkRelay(settings: Settings): Promise<Finding> {
  const { SMTP_HOST, SMTP_PORT, SMTP_USER: user, SMTP_PASS: pass } = settings;
  if (!SMTP_HOST) return skip('SMTP_HOST is unset; only local mail can be sent');
  const patience = {
    connectionTimeout: CHECK_TIMEOUT_MS,
    greetingTimeout: CHECK_TIMEOUT_MS,
    socketTimeout: CHECK_TIMEOUT_MS,
  };
  try {
    await createTransport({ ...relayOptions(settings), ...patience, ...(user && { auth: { user, pass } }) }).verify();
    return ok(`${SMTP_HOST}:${SMTP_PORT}${user ? ` accepts ${user}` : ' answers'}`);
  } catch (error) {
    if ((error as { code?: string }).code === 'EAUTH')
      return fail('the login was refused', 'Correct SMTP_USER and SMTP_PASS.');
    const reachFix =
      'Check SMTP_HOST and SMTP_PORT (587 with STARTTLS, or 465), and that your host does not block the port.';
    return fail(reasonOf(error), isCertificateFault(error) ? certificateFix('SMTP_HOST') : reachFix);
  }
}

export async function checkNtfy(settings: Settings): Promise<Finding> {
  const { NTFY_ENABLED, NTFY_INTERNAL_URL, NTFY_ADMIN_USER } = settings;
  if (!NTFY_ENABLED) return skip('NTFY_ENABLED is false');
  try {
    const { role } = JSON.parse(await callNtfy({ settings }, 'GET', '/v1/account'));
    if (role === 'admin') return ok(`${NTFY_ADMIN_USER} is an admin at ${NTFY_INTERNAL_URL}`);
    return fail(
      `${NTFY_ADMIN_USER} is no admin`,
      `Give ntfy an auth-file, and run "ntfy user change-role ${NTFY_ADMIN_USER} admin".`,
    );
  } catch (error) {
    const detail = (error as { fields?: { message?: string } }).fields?.message ?? 'the answer is not from ntfy';
    return fail(detail, 'Start ntfy, and check NTFY_INTERNAL_URL and NTFY_ADMIN_PASSWORD.');
  }
}
