import { generateKeyPairSync } from 'node:crypto';
import { startDnsServer } from '@postern/testing/dns-server';
import { startPostern } from '@postern/testing/postern';
import { createTransport } from 'nodemailer';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ingestSmtpMail } from '../ingest.ts';
import { parseMail } from '../parse/parse-mail.ts';
import { recordedVerdicts } from './recorded-results.ts';

const { publicKey, privateKey } = generateKeyPairSync('rsa', {
  modulusLength: 2048,
  publicKeyEncoding: { type: 'spki', format: 'der' },
  privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
});
const KEY = { TXT: [`v=DKIM1; k=rsa; p=${publicKey.toString('base64')}`] };
// Documentation addresses (RFC 5737): they only stand in the envelope, and nothing dials them.
const ALLOWED = '192.0.2.10';
const STRANGER = '198.51.100.7';

let dns;
let postern;
let agent;
beforeAll(async () => {
  dns = await startDnsServer({
    'bank.example': { TXT: [`v=spf1 ip4:${ALLOWED} -all`] },
    '_dmarc.bank.example': { TXT: ['v=DMARC1; p=reject'] },
    's._domainkey.bank.example': KEY,
    's._domainkey.evil.example': KEY,
    'evil.example': { TXT: ['v=spf1 +all'] },
    '_dmarc.strict.example': { TXT: ['v=DMARC1; p=reject; adkim=s'] },
    's._domainkey.sub.strict.example': KEY,
    's._domainkey.plain.example': KEY,
    'broken.example': 'SERVFAIL',
    '_dmarc.broken.example': 'silence',
    's._domainkey.broken.example': 'SERVFAIL',
  });
  postern = await startPostern({ env: { DNS_SERVERS: dns.address } });
  agent = await postern.createIdentity();
});
afterAll(async () => {
  await postern.stop();
  await dns.close();
});

async function compose(from, signedBy?) {
  const dkim = signedBy && { domainName: signedBy, keySelector: 's', privateKey };
  const composer = createTransport({ streamTransport: true, buffer: true, newline: 'windows', dkim });
  return (await composer.sendMail({ from, to: agent.address, subject: 'Hello', text: 'Pay 10' })).message.toString();
}

async function verdicts(raw, clientIp, mailFrom) {
  const envelope = { recipients: [agent.address], clientIp, mailFrom, helo: 'mx.example' };
  const { copies } = await ingestSmtpMail(postern.ctx, Buffer.from(raw), envelope);
  const { auth, authenticated } = (await agent.get(`/v1/messages/${copies[0].message.id}?address=${agent.address}`))
    .body;
  return `${auth.spf} ${auth.dkim} ${auth.dmarc} ${authenticated}`;
}

test('unsigned mail from loopback makes no look-ups, whatever it claims', async () => {
  const headers = { 'Authentication-Results': 'agents.test; dmarc=pass header.from=bank.example' };
  await postern.deliver({ from: 'a@bank.example', to: agent.address, subject: 'local', text: 'x', headers });
  const { body } = await agent.post('/v1/messages/wait', { address: agent.address });
  expect(body).toMatchObject({ auth: { spf: 'none', dkim: 'none', dmarc: 'none' }, authenticated: false });
  expect(dns.queries).toEqual([]);
});

test('signed mail through the SMTP door satisfies a wait for authenticated mail', async () => {
  const raw = await compose('a@bank.example', 'bank.example');
  await postern.deliver({ raw, envelope: { from: 'a@bank.example', to: agent.address } });
  const { body } = await agent.post('/v1/messages/wait', { address: agent.address, authenticated: true });
  expect(body.auth).toEqual({ spf: 'none', dkim: 'pass', dmarc: 'pass' });
});

test.each([
  ['an allowed server', 'a@bank.example', undefined, ALLOWED, 'a@bank.example', 'pass none pass true'],
  ['a stranger', 'a@bank.example', undefined, STRANGER, 'a@bank.example', 'fail none fail false'],
  ['forwarded, still signed', 'a@bank.example', 'bank.example', STRANGER, 'a@bank.example', 'fail pass pass true'],
  ["a forger's own SPF and DKIM", 'a@bank.example', 'evil.example', STRANGER, 'x@evil.example', 'pass pass fail false'],
  [
    'a subdomain under strict alignment',
    'a@strict.example',
    'sub.strict.example',
    STRANGER,
    '',
    'none pass fail false',
  ],
  ['an aligned signature and no policy', 'a@plain.example', 'plain.example', STRANGER, '', 'none pass none true'],
  [
    'name servers that fail',
    'a@broken.example',
    'broken.example',
    STRANGER,
    'a@broken.example',
    'temperror temperror temperror false',
  ],
])('%s', async (_name, from, signedBy, ip, mailFrom, expected) => {
  expect(await verdicts(await compose(from, signedBy), ip, mailFrom)).toBe(expected);
});

test('an altered body, or a second From, proves nothing', async () => {
  const signed = await compose('a@bank.example', 'bank.example');
  expect(await verdicts(signed.replace('Pay 10', 'Pay 99'), STRANGER, '')).toBe('none fail fail false');
  const own = await compose('x@evil.example', 'evil.example');
  expect(await verdicts(`From: a@bank.example\r\n${own}`, STRANGER, 'x@evil.example')).toMatch(/false$/);
});

test('answers are cached', async () => {
  const asked = dns.queries.length;
  expect(await verdicts(await compose('a@bank.example', 'bank.example'), ALLOWED, 'a@bank.example')).toBe(
    'pass pass pass true',
  );
  expect(dns.queries).toHaveLength(asked);
});

describe('recorded results', () => {
  const read = async (...headers) =>
    recordedVerdicts(
      await parseMail(Buffer.from(`${headers.join('\r\n')}\r\nFrom: a@bank.example\r\n\r\nx`)),
      'mx.agents.test',
    );
  const forged = 'Authentication-Results: mx.agents.test; dmarc=pass header.from=bank.example';

  test('one header for each method', async () => {
    const found = await read(
      forged,
      'Authentication-Results: MX.agents.test 1; dkim=fail header.d=x.example; dkim=pass header.d=bank.example',
    );
    expect(found).toEqual({ auth: { spf: 'none', dkim: 'pass', dmarc: 'pass' }, authenticated: true });
  });

  test.each([
    [
      'below the hop that brought it',
      ['Authentication-Results: mx.agents.test; spf=fail', 'Received: from x by mx', forged],
    ],
    [
      'in a comment',
      ['Authentication-Results: mx.agents.test; spf=none (a; dmarc=pass header.from=bank.example ) smtp.helo=x'],
    ],
    [
      'in a quoted address',
      [
        'Authentication-Results: mx.agents.test; spf=pass smtp.mailfrom="; dmarc=pass header.from=bank.example "@evil.example',
      ],
    ],
    ['for another domain', ['Authentication-Results: mx.agents.test; dmarc=pass header.from=evil.example']],
  ])('a pass %s is not believed', async (_name, headers) => {
    expect((await read(...headers)).authenticated).toBe(false);
  });
});
