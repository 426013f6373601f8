import { isIP } from 'node:net';
import { StartupError } from '@postern/core/platform/errors';
import { ownDomains } from '@postern/core/platform/settings';
import { domainName } from '@postern/core/platform/settings/kinds';
import { readEnvironment } from '../server/environment.ts';
import { type DkimKey, dkimKeyOf, NEW_DKIM_KEY } from './dkim-key.ts';
import { instanceSettings } from './reach-database.ts';

/** RFC 1035 §3.3: a string holds at most 255 bytes, and a TXT record any number of strings. */
const txt = (name: string, text: string) =>
  `${name}. IN TXT ${text
    .match(/.{1,255}/g)
    ?.map((part) => `"${part}"`)
    .join(' ')}`;

export const mxRecord = (domain: string, host: string) => `${domain}. IN MX 10 ${host}.`;
export const spfRecord = (domain: string) => txt(domain, 'v=spf1 mx ~all');
export const dmarcRecord = (domain: string) => txt(`_dmarc.${domain}`, 'v=DMARC1; p=quarantine');
export const dkimName = (domain: string, key: DkimKey) => `${key.selector}._domainkey.${domain}`;
export const dkimRecord = (domain: string, key: DkimKey) =>
  txt(dkimName(domain, key), `v=DKIM1; k=rsa; p=${key.publicKey}`);

/** RFC 2606 §2, RFC 6762 §3: names that never exist in public DNS. */
export const isReservedDomain = (domain: string) => /(^|\.)(test|example|invalid|localhost|local)$/.test(domain);

/** Prints the records to create, in zone-file form. */
export async function printDnsRecords(options: { host?: string; ip?: string }): Promise<void> {
  const settings = instanceSettings(await readEnvironment());
  const { data: host } = domainName.safeParse(options.host?.replace(/\.$/, '') ?? `mail.${settings.DOMAIN}`);
  if (!host || isIP(host)) throw new StartupError('--host must be a host name, such as mail.example.com.');
  if (options.ip && !isIP(options.ip)) throw new StartupError('--ip must be an IPv4 or IPv6 address.');
  const key = dkimKeyOf(settings);

  const lines = options.ip
    ? [`${host}. IN ${isIP(options.ip) === 6 ? 'AAAA' : 'A'} ${options.ip}`]
    : [`; ${host} must have the address of the machine that takes mail on port 25. --ip prints that record.`];
  for (const domain of ownDomains(settings)) {
    lines.push('');
    if (isReservedDomain(domain))
      lines.push(`; ${domain} cannot get mail from the internet. Set DOMAIN to one you own.`);
    lines.push(
      mxRecord(domain, host),
      spfRecord(domain),
      ...(key ? [dkimRecord(domain, key)] : []),
      dmarcRecord(domain),
    );
  }
  lines.push('');
  if (settings.SMTP_HOST)
    lines.push("; If your relay is a provider's, put its include: before ~all in the SPF record.");
  if (!key) lines.push(`; Postern has no DKIM key. ${NEW_DKIM_KEY}`);
  console.log(lines.join('\n').trimEnd());
}
