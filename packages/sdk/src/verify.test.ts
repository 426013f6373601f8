import { createHmac } from 'node:crypto';
import fc from 'fast-check';
import { Webhook } from 'standardwebhooks';
import { describe, expect, test } from 'vitest';
import { verifyInboxDelivery, verifyRelayWebhook, verifyStandardWebhook, verifyWebhook } from './verify.ts';

const now = Date.UTC(2027, 0, 1);
const t = String(now / 1000);
const body = '{"subject":"Grüße"}';
const secret = `whsec_${Buffer.alloc(32, 7).toString('base64')}`;
const hex = (text: string) => createHmac('sha256', secret).update(text).digest('hex');

describe.each([
  ['v1', verifyWebhook, { 'X-OAE-Signature': `t=${t},v1=${'0'.repeat(64)}, v1=${hex(`${t}.${body}`)}` }],
  ['relay', verifyRelayWebhook, { Date: new Date(now).toUTCString(), 'X-Relay-Signature': `sha256=${hex(body)}` }],
  [
    'standard',
    verifyStandardWebhook,
    {
      'webhook-id': 'evt_1',
      'webhook-timestamp': t,
      'webhook-signature': `v1,AAAA ${new Webhook(secret).sign('evt_1', new Date(now), body)}`,
    },
  ],
  [
    'inbox',
    verifyInboxDelivery,
    {
      'X-Postern-Timestamp': t,
      'X-Postern-Delivery-Id': 'dlv_1',
      'X-Postern-Signature': `sha256=${hex(`${t}.dlv_1.${body}`)}`,
    },
  ],
])('%s', (_format, verify, headers) => {
  const request = { headers, body, secret, now };

  test('accepts a signed request, however headers and body are held', () => {
    expect(verify(request)).toBe(true);
    expect(verify({ ...request, headers: new Headers(headers), body: Buffer.from(body) })).toBe(true);
    expect(verify({ ...request, now: now + 300_000 })).toBe(true);
  });

  test('refuses another body, another secret and another time', () => {
    expect(verify({ ...request, body: `${body} ` })).toBe(false);
    expect(verify({ ...request, secret: 'whsec_b3RoZXI=' })).toBe(false);
    expect(verify({ ...request, now: now + 301_000 })).toBe(false);
    expect(verify({ ...request, now: now - 301_000 })).toBe(false);
  });

  test('refuses, without throwing, a parsed body and missing arguments', () => {
    for (const change of [{ body: JSON.parse(body) }, { secret: undefined }, { headers: undefined }]) {
      expect(verify({ ...request, ...change })).toBe(false);
    }
  });

  test('refuses, without throwing, a missing, short or malformed header', () => {
    for (const [name, value] of Object.entries(headers)) {
      const bad = fc.oneof(
        fc.constantFrom(undefined, '', value.slice(0, 3), `${value.slice(0, 3)}é`, [value, value]),
        fc.string({ unit: 'binary' }),
      );
      fc.assert(
        fc.property(bad, (other) => verify({ ...request, headers: { ...headers, [name]: other } }) === false),
        { seed: 1 },
      );
      if (/signature/i.test(name)) {
        expect(verify({ ...request, headers: { ...headers, [name]: value.slice(0, -1) } })).toBe(false);
        expect(verify({ ...request, headers: { ...headers, [name]: `${value.slice(0, -1)}é` } })).toBe(false);
      }
    }
  });
});

test('an empty secret verifies nothing', () => {
  const signature = createHmac('sha256', '').update(`${t}.${body}`).digest('hex');
  expect(verifyWebhook({ headers: { 'x-oae-signature': `t=${t},v1=${signature}` }, body, secret: '', now })).toBe(
    false,
  );
});
