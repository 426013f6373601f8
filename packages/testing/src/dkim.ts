import { generateKeyPairSync } from 'node:crypto';
import { createTransport } from 'nodemailer';
import type { DnsEntry } from './dns-server.ts';

/** A new RSA key for a domain: the DNS records that publish it, and a way to sign finished mail with it. */
export function dkimSigner(domainName: string) {
  const pair = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const privateKey = pair.privateKey.export({ type: 'pkcs8', format: 'pem' }).toString();
  const publicKey = pair.publicKey.export({ type: 'spki', format: 'der' }).toString('base64');
  const dkim = { domainName, keySelector: 's', privateKey };
  const composer = createTransport({ streamTransport: true, buffer: true, newline: 'windows', dkim });
  const zone: Record<string, DnsEntry> = {
    [`s._domainkey.${domainName}`]: { TXT: [`v=DKIM1; k=rsa; p=${publicKey}`] },
    [`_dmarc.${domainName}`]: { TXT: ['v=DMARC1; p=reject'] },
  };
  const sign = async (to: string, raw: string) =>
    (await composer.sendMail({ raw, envelope: { from: `signer@${domainName}`, to } })).message.toString();
  return { zone, sign };
}
