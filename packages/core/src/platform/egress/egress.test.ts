import { connect } from 'node:net';
import { makeCertificate } from '@postern/testing/certificate';
import { startDnsServer } from '@postern/testing/dns-server';
import { misbehave, startReceiver } from '@postern/testing/receiver';
import fc from 'fast-check';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { createEgress } from './egress.ts';
import { parseTarget, SYNTAX_CAUSES } from './url-rules.ts';

const PUBLIC = '93.184.216.34';
const certificate = await makeCertificate(['hooks.test']);
const plain = await startReceiver();
const secure = await startReceiver({ tls: certificate });
afterAll(() => Promise.all([plain.close(), secure.close()]));

const request = { headers: [], body: Buffer.from('{}'), allowPrivate: true, timeoutMs: 20_000, maxBytes: 4096 };

/** Names resolve from a table, and every dial lands on a loopback receiver whatever its address. */
function sealed(zone: Record<string, string[]>, { port = secure.port, ca = certificate.cert } = {}) {
  const dialled: string[][] = [];
  const time = { now: 0 };
  const egress = createEgress({
    ca,
    now: () => time.now,
    resolve: async (host) => zone[host] ?? Promise.reject(new Error('NXDOMAIN')),
    dial(addresses) {
      dialled.push([...addresses]);
      return connect(port, '127.0.0.1');
    },
  });
  onTestFinished(() => egress.close());
  return { egress, dialled, time };
}

describe('checking a URL', () => {
  const zone = {
    'hooks.test': [PUBLIC],
    'inside.test': ['10.0.0.5'],
    'mixed.test': [PUBLIC, '10.0.0.5'],
    'metadata.test': [PUBLIC, '::ffff:169.254.169.254'],
    'empty.test': [],
  };

  test.each([
    ['hooks.test/in', false, 'malformed_url'],
    ['', false, 'malformed_url'],
    ['https://hooks.\ntest/', false, 'malformed_url'],
    ['ftp://hooks.test/', false, 'unsupported_protocol'],
    ['http://hooks.test:443/', false, 'http_requires_private_targets'],
    ['https://me:pw@hooks.test/', false, 'userinfo_forbidden'],
    ['https://hooks.test/?a=1', false, 'query_string_forbidden'],
    ['https://hooks.test/?', false, 'query_string_forbidden'],
    ['https://hooks.test/#', false, 'fragment_forbidden'],
    ['https://hooks.test/#a?b', false, 'fragment_forbidden'],
    ['https://hooks.test:8443/', false, 'port_not_allowed'],
    ['http://inside.test/', true, 'port_not_allowed'],
    [`https://${PUBLIC}/`, false, 'ip_literal_forbidden'],
    ['https://2130706433/', false, 'ip_literal_forbidden'],
    ['https://0177.0.0.1/', false, 'ip_literal_forbidden'],
    ['https://[::1]/', false, 'ip_literal_forbidden'],
    ['https://empty.test/', false, 'dns_empty'],
    ['https://nowhere.test/', false, 'dns_lookup_failed'],
    ['https://inside.test/', false, 'ssrf_blocked_ip'],
    ['https://mixed.test/', false, 'ssrf_blocked_ip'],
    ['https://metadata.test/', true, 'ssrf_blocked_ip'],
    ['https://2852039166/', true, 'ssrf_blocked_ip'],
    ['https://0251.0376.0251.0376/', true, 'ssrf_blocked_ip'],
    ['https://[::ffff:a9fe:a9fe]/', true, 'ssrf_blocked_ip'],
    ['http://mixed.test:443/', true, 'http_target_must_be_private'],
  ])('%j with private targets %s is %s', async (url, allowPrivate, cause) => {
    const { egress, dialled } = sealed(zone);
    expect(await egress.check(url, { allowPrivate, allowedPorts: [443] })).toEqual({ ok: false, cause });
    expect(dialled).toEqual([]);
  });

  test('says whether an accepted target is private', async () => {
    const { egress } = sealed(zone);
    const rules = { allowPrivate: true };
    expect(await egress.check(' HTTPS://Hooks.Test/in\r\n', rules)).toMatchObject({ ok: true, isPrivate: false });
    expect(await egress.check('http://inside.test:81/', rules)).toMatchObject({ ok: true, isPrivate: true });
    expect(await egress.check('https://mixed.test/', rules)).toMatchObject({ ok: true, isPrivate: true });
  });

  test('any text gives a cause or a plain https URL', () => {
    const texts = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.webUrl({ withFragments: true, withQueryParameters: true }),
    );
    fc.assert(
      fc.property(texts, (text) => {
        const result = parseTarget(text, { allowPrivate: false, allowedPorts: [443] });
        if (typeof result === 'string') expect(SYNTAX_CAUSES).toContain(result);
        else expect(result.href).toBe(`https://${result.hostname}${result.pathname}`);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('the address guard', () => {
  const url = new URL('https://hooks.test/in');

  test('dials the checked address, and refuses once the answer turns private', async () => {
    const zone = { 'hooks.test': [PUBLIC] };
    const { egress, dialled, time } = sealed(zone);
    const post = () => egress.post(url, { ...request, allowPrivate: false });
    expect(await post()).toMatchObject({ ok: true, status: 200 });
    expect(secure.requests.at(-1)?.headers.host).toBe('hooks.test');
    zone['hooks.test'] = [PUBLIC, '127.0.0.1'];
    time.now += 1000;
    expect(await post()).toMatchObject({ ok: false, reason: 'ssrf_refused' });
    expect(dialled).toEqual([[PUBLIC]]);
  });

  test('a kept-alive connection is not used for a host that has moved', async () => {
    const zone = { 'hooks.test': [PUBLIC] };
    const { egress, dialled, time } = sealed(zone);
    await egress.post(url, request);
    await egress.post(url, request);
    zone['hooks.test'] = ['93.184.216.35'];
    time.now += 1000;
    await egress.post(url, request);
    expect(dialled).toEqual([[PUBLIC], ['93.184.216.35']]);
  });

  test('GET has the same guard', async () => {
    const { egress, dialled } = sealed({ 'hooks.test': ['169.254.169.254'] });
    expect(await egress.get(url, request)).toMatchObject({ ok: false, reason: 'ssrf_refused' });
    expect(dialled).toEqual([]);
  });

  test('a certificate must be trusted, current and for this host', async () => {
    const zone = { 'hooks.test': [PUBLIC], 'other.test': [PUBLIC] };
    const expired = await makeCertificate(['hooks.test'], { expired: true });
    const old = await startReceiver({ tls: expired });
    onTestFinished(() => old.close());
    const replies = await Promise.all([
      sealed(zone, { ca: expired.cert }).egress.post(url, request),
      sealed(zone, { ca: expired.cert, port: old.port }).egress.post(url, request),
      sealed(zone).egress.post(new URL('https://other.test/'), request),
      sealed(zone, { port: plain.port }).egress.post(url, request),
    ]);
    for (const reply of replies) expect(reply).toMatchObject({ ok: false, reason: 'tls_error' });
    expect(replies[1]).toMatchObject({ detail: 'CERT_HAS_EXPIRED' });
    expect(replies[2]).toMatchObject({ detail: 'ERR_TLS_CERT_ALTNAME_INVALID' });
  });
});

describe('bad receivers', () => {
  function postTo(path: string, limits = {}) {
    const egress = createEgress();
    onTestFinished(() => egress.close());
    return () => egress.post(new URL(path, plain.url), { ...request, ...limits });
  }

  test.each(['hang', 'drip'] as const)('%s ends at the deadline', async (way) => {
    plain.answer(misbehave[way], `/${way}`);
    expect(await postTo(`/${way}`, { timeoutMs: 200 })()).toMatchObject({ ok: false, reason: 'timeout' });
  });

  test('an endless body is cut at the cap', async () => {
    plain.answer(misbehave.endless, '/endless');
    const reply = await postTo('/endless')();
    expect(reply).toMatchObject({ ok: true, status: 200, truncated: true, body: Buffer.alloc(4096, 'x') });
  });

  test('a body of exactly the cap is whole', async () => {
    plain.answer((_request, response) => void response.end('x'.repeat(4096)), '/full');
    expect(await postTo('/full')()).toMatchObject({ ok: true, truncated: false });
  });

  test('a redirect is reported and not followed', async () => {
    plain.answer((_request, response) => void response.writeHead(307, { location: '/moved' }).end(), '/redirect');
    expect(await postTo('/redirect')()).toMatchObject({ ok: true, status: 307 });
    expect(plain.requests.filter(({ path }) => path === '/moved')).toEqual([]);
  });

  test('a reset on a fresh connection fails, once', async () => {
    plain.answer(misbehave.reset, '/reset');
    expect(await postTo('/reset')()).toMatchObject({ ok: false, reason: 'network_error' });
    expect(plain.requests.filter(({ path }) => path === '/reset')).toHaveLength(1);
  });

  test.each(['resetAndDestroy', 'end'] as const)(
    'a kept-alive socket closed on reuse (%s) is no failure',
    async (how) => {
      const served = new WeakSet();
      plain.answer((_request, { socket }) => {
        if (served.has(socket)) return void socket[how]();
        served.add(socket);
        return 204;
      }, '/stale');
      const post = postTo('/stale');
      const before = plain.connections;
      for (let i = 0; i < 3; i++) expect(await post()).toMatchObject({ ok: true, status: 204 });
      expect(plain.connections - before).toBe(3);
    },
  );

  test('closing ends a request that hangs', async () => {
    const egress = createEgress();
    plain.answer(() => egress.close(), '/closing');
    const reply = await egress.post(new URL('/closing', plain.url), request);
    expect(reply).toMatchObject({ ok: false, reason: 'network_error' });
  });

  test('a closed port is connection_refused', async () => {
    const gone = await startReceiver();
    await gone.close();
    expect(await postTo(gone.url)()).toMatchObject({ ok: false, reason: 'connection_refused' });
  });
});

test('DNS_SERVERS answers are used, and their failures are retryable', async () => {
  const dns = await startDnsServer({
    'up.test': { A: ['127.0.0.1'] },
    'bare.test': { TXT: ['no address'] },
    'broken.test': 'SERVFAIL',
    'mute.test': 'silence',
  });
  const egress = createEgress({ dnsServers: [dns.address] });
  onTestFinished(() => dns.close().then(egress.close));
  const get = (host: string, limits = {}) =>
    egress.get(new URL(`http://${host}:${plain.port}/`), { ...request, ...limits });
  expect(await get('up.test')).toMatchObject({ ok: true, status: 200 });
  expect(await get('bare.test')).toMatchObject({ reason: 'dns_error', detail: 'dns_empty' });
  expect(await get('broken.test')).toMatchObject({ reason: 'dns_error', detail: 'dns_lookup_failed' });
  expect(await get('unknown.test')).toMatchObject({ reason: 'dns_error', detail: 'dns_lookup_failed' });
  expect(await get('mute.test', { timeoutMs: 100 })).toMatchObject({ reason: 'timeout' });
});
