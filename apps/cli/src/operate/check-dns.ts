import { Resolver } from 'node:dns/promises';
import { errorCode } from '@postern/core/platform/errors';
import type { Settings } from '@postern/core/platform/settings';
import { dkimKeyOf, NEW_DKIM_KEY } from './dkim-key.ts';
import { dkimName, dkimRecord, dmarcRecord, isReservedDomain, mxRecord, spfRecord } from './dns-records.ts';
import { type Finding, fail, ok, reasonOf, skip, warn } from './finding.ts';

interface Zone {
  domain: string;
  settings: Settings;
  resolver: Resolver;
}

/** No such record is an empty list. Any other fault is thrown, since it says nothing about the zone. */
const orNone = <Answer>(lookup: Promise<Answer[]>): Promise<Answer[]> =>
  lookup.catch((error) => (['ENOTFOUND', 'ENODATA'].includes(errorCode(error)) ? [] : Promise.reject(error)));

async function texts({ resolver }: Zone, name: string, pattern: RegExp): Promise<string[]> {
  return (await orNone(resolver.resolveTxt(name))).map((parts) => parts.join('')).filter((text) => pattern.test(text));
}

async function checkMx({ domain, settings, resolver }: Zone): Promise<Finding> {
  // RFC 7505: an empty exchange says that the domain takes no mail.
  const hosts = (await orNone(resolver.resolveMx(domain))).map((mx) => mx.exchange).filter(Boolean);
  if (hosts.length === 0)
    return fail('no MX record names a mail server', `Create: ${mxRecord(domain, `mail.${settings.DOMAIN}`)}`);
  for (const host of hosts) {
    const addresses = await Promise.all([orNone(resolver.resolve4(host)), orNone(resolver.resolve6(host))]);
    if (addresses.flat().length === 0) return fail(`${host} has no address`, `Create an A record for ${host}.`);
  }
  return ok(hosts.join(', '));
}

async function checkSpf(zone: Zone): Promise<Finding> {
  const [record, second] = await texts(zone, zone.domain, /^v=spf1( |$)/i);
  if (!record) return fail('no SPF record', `Create: ${spfRecord(zone.domain)}`);
  // RFC 7208 §4.5
  if (second) return fail('several SPF records, so receivers use none', 'Merge them into one.');
  if (/ \+?all( |$)/i.test(record))
    return fail('it lets anyone send as this domain', 'End the record with ~all or -all.');
  return ok(record);
}

async function checkDkim(zone: Zone): Promise<Finding> {
  const key = dkimKeyOf(zone.settings);
  if (!key && !zone.settings.SMTP_HOST) return skip('no mail goes out, as SMTP_HOST is unset');
  if (!key) return warn('Postern has no key, so mail is signed only if your relay signs it', NEW_DKIM_KEY);
  const name = dkimName(zone.domain, key);
  const records = await texts(zone, name, /(^|;)\s*p\s*=/);
  // RFC 6376 §3.6.1: white space in the key is ignored.
  if (records.some((record) => record.replace(/\s/g, '').split(';').includes(`p=${key.publicKey}`))) return ok(name);
  const fault = records.length > 0 ? `${name} holds another key` : `no key at ${name}`;
  return fail(fault, `Publish: ${dkimRecord(zone.domain, key)}`);
}

async function checkDmarc(zone: Zone): Promise<Finding> {
  // RFC 7489 §6.6.3: a subdomain with no record takes its organisation's.
  for (let name = zone.domain; name.includes('.'); name = name.slice(name.indexOf('.') + 1)) {
    const [record, second] = await texts(zone, `_dmarc.${name}`, /^v\s*=\s*DMARC1\s*(;|$)/);
    if (second) return fail(`several records at _dmarc.${name}, so receivers use none`, 'Keep one.');
    if (!record) continue;
    if (/;\s*p\s*=\s*(none|quarantine|reject)\s*(;|$)/i.test(record)) return ok(`${record} at _dmarc.${name}`);
    return fail(`the record at _dmarc.${name} has no valid policy`, `Replace it with: ${dmarcRecord(name)}`);
  }
  return fail('no DMARC record', `Create: ${dmarcRecord(zone.domain)}`);
}

const CHECKS = { MX: checkMx, SPF: checkSpf, DKIM: checkDkim, DMARC: checkDmarc };

export function checkDomain(settings: Settings, domain: string): [name: string, finding: Promise<Finding>][] {
  const ownResolver = settings.DNS_SERVERS.length > 0;
  if (isReservedDomain(domain) && !ownResolver) {
    return [['DNS', Promise.resolve(skip(`${domain} is for local use; set DOMAIN to get mail from the internet`))]];
  }
  const resolver = new Resolver({ timeout: 2000, tries: 2 });
  if (ownResolver) resolver.setServers(settings.DNS_SERVERS);
  const failedLookup = (error: unknown) =>
    fail(
      `the look-up failed: ${reasonOf(error)}`,
      "Check the domain's name servers, this machine's resolver and DNS_SERVERS.",
    );
  return Object.entries(CHECKS).map(([name, check]) => [
    `${name} ${domain}`,
    check({ domain, settings, resolver }).catch(failedLookup),
  ]);
}
