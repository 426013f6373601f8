import { generateKeyPairSync } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runPostern } from '@postern/testing/command';
import { startDnsServer } from '@postern/testing/dns-server';
import { newMachine } from '@postern/testing/machine';
import { BASE_ENV, startPostern } from '@postern/testing/postern';
import { startRelay } from '@postern/testing/relay';
import { canRun } from '@postern/testing/services/can-run';
import { startDovecot } from '@postern/testing/services/dovecot';
import { startNtfy } from '@postern/testing/services/ntfy';
import { freePort } from '@postern/testing/services/ports';
import { scratchFolder } from '@postern/testing/services/scratch';
import { afterAll, expect, onTestFinished, test } from 'vitest';

const [dns, folder] = await Promise.all([startDnsServer(), scratchFolder('doctor')]);
afterAll(() => Promise.all([dns.close(), folder.remove()]));

const keyFile = join(folder.path, 'dkim.pem');
await writeFile(
  keyFile,
  generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ type: 'pkcs8', format: 'pem' }),
);

const closedPort = await freePort();
const NO_SERVER = { ...BASE_ENV, DATABASE_URL: `postgres://127.0.0.1:${closedPort}/none`, PORT: String(closedPort) };

/** By check: its status, what was found and the fix, on one line. */
function findings({ stdout }) {
  const lines = stdout.replace(/\n +/g, ' ').trim().split('\n');
  return Object.fromEntries(
    lines.map((line) => [line.split(/ +/)[1], line.replace(/ +\S+ +/, ' ').replace(/ +/g, ' ')]),
  );
}

const examine = async (env) => findings(await runPostern(['doctor'], { env: { ...NO_SERVER, ...env } }));
const like = (patterns) =>
  Object.fromEntries(Object.entries(patterns).map(([name, pattern]) => [name, expect.stringMatching(pattern)]));

test.runIf(await canRun('postgres'))('a fresh postern up is healthy', async () => {
  const machine = await newMachine();
  await machine.up();
  const outcome = await machine.run(['doctor']);
  expect(outcome.code).toBe(0);
  expect(findings(outcome)).toMatchObject(like({ database: /^ok/, queue: /^ok/, API: /^ok/, DNS: /^skip/ }));
});

test('names a missing worker, a dead Redis, a careless database and a wrong root secret', async () => {
  const postern = await startPostern({ roles: [] });
  onTestFinished(postern.stop);
  const { DATABASE_URL } = postern.ctx.settings;
  const [noWorker, noRedis, wrongSecret] = await Promise.all([
    examine({ DATABASE_URL }),
    examine({ DATABASE_URL, REDIS_URL: `redis://127.0.0.1:${closedPort}` }),
    examine({ DATABASE_URL, TASK_SIGNING_SECRET: 'x'.repeat(32) }),
  ]);
  expect(noWorker).toMatchObject(
    like({ database: /^fail.*Fix: Turn fsync/, queue: /^fail no worker.*postern worker/, API: /^warn/ }),
  );
  expect(noRedis.queue).toMatch(/^fail Redis does not answer/);
  expect(wrongSecret.database).toMatch(/^fail TASK_SIGNING_SECRET is not/);
});

test.runIf((await canRun('dovecot')) && (await canRun('ntfy')))(
  'tells a good login from a bad one and from an outage',
  async () => {
    const [dovecot, ntfy, relay] = await Promise.all([
      startDovecot({ tls: 'implicit' }),
      startNtfy(),
      startRelay({ login: { user: 'u', pass: 'p' } }),
    ]);
    onTestFinished(() => Promise.all([dovecot.stop(), ntfy.stop(), relay.stop()]));
    const untrusted = { ...dovecot.settings, ...ntfy.settings, ...relay.env };
    const good = { ...untrusted, NODE_EXTRA_CA_CERTS: join(folder.path, 'ca.pem') };
    await writeFile(good.NODE_EXTRA_CA_CERTS, dovecot.ca);

    expect(await examine(good)).toMatchObject(
      like({ database: /^fail Cannot connect/, IMAP: /^ok/, relay: /^ok/, ntfy: /^ok/ }),
    );
    expect((await examine(untrusted)).IMAP).toMatch(/^fail.*NODE_EXTRA_CA_CERTS/);
    expect(await examine({ ...good, IMAP_PASS: 'no', SMTP_PASS: 'no', NTFY_ADMIN_PASSWORD: 'no' })).toMatchObject(
      like({ IMAP: /^fail.*IMAP_PASS/, relay: /^fail.*SMTP_PASS/, ntfy: /^fail.*NTFY_ADMIN_PASSWORD/ }),
    );
    const closed = String(closedPort);
    expect(
      await examine({ ...good, IMAP_PORT: closed, SMTP_PORT: closed, NTFY_INTERNAL_URL: `http://127.0.0.1:${closed}` }),
    ).toMatchObject(like({ IMAP: /^fail.*IMAP_PORT/, relay: /^fail.*SMTP_PORT/, ntfy: /^fail.*out of reach/ }));
  },
);

test('passes a domain once it has the records that postern dns prints', async () => {
  const env = { DOMAIN: 'agents.example.org', DNS_SERVERS: dns.address, DKIM_PRIVATE_KEY_FILE: keyFile };
  const toCreate = /^fail.*Fix: (Create|Publish): /;
  expect(await examine(env)).toMatchObject(like({ MX: toCreate, SPF: toCreate, DKIM: toCreate, DMARC: toCreate }));

  const { stdout } = await runPostern(['dns', '--ip', '192.0.2.7'], { env: { ...BASE_ENV, ...env } });
  const zone = {};
  for (const [, name, type, data] of stdout.matchAll(/^(\S+)\. IN (\w+) (.*)$/gm)) {
    const strings = [...data.matchAll(/"([^"]{1,255})"(?: |$)/g)].map((match) => match[1]);
    const value = { A: data, MX: { exchange: data.split(' ')[1]?.slice(0, -1) }, TXT: strings.join('') }[type];
    zone[name] = { ...zone[name], [type]: [value] };
    dns.set(name, zone[name]);
  }
  expect(await examine(env)).toMatchObject(like({ MX: /^ok/, SPF: /^ok/, DKIM: /^ok/, DMARC: /^ok/ }));

  dns.set('mail.agents.example.org', 'SERVFAIL');
  dns.set('agents.example.org', { ...zone['agents.example.org'], TXT: ['v=spf1 mx ~all', 'v=spf1 -all'] });
  dns.set('postern._domainkey.agents.example.org', { TXT: ['v=DKIM1; p=AAAA'] });
  dns.set('_dmarc.agents.example.org', undefined);
  dns.set('_dmarc.example.org', { TXT: ['v=DMARC1; p=reject; rua=\u001b[2J'] });
  expect(await examine(env)).toMatchObject(
    like({
      MX: /^fail.*look-up failed/,
      SPF: /^fail.*several/,
      DKIM: /^fail.*another key/,
      DMARC: /^ok.*rua= \[2J at _dmarc.example.org/,
    }),
  );
});
