import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { makeCertificate } from '@postern/testing/certificate';
import { httpClient } from '@postern/testing/client';
import { spawnPostern } from '@postern/testing/command';
import { startDnsServer } from '@postern/testing/dns-server';
import { ADMIN_KEY, BASE_ENV } from '@postern/testing/postern';
import { startReceiver } from '@postern/testing/receiver';
import { startRelay } from '@postern/testing/relay';
import { freePort, LOOPBACK } from '@postern/testing/services/ports';
import { createDatabase } from '@postern/testing/services/postgres';
import { scratchFolder } from '@postern/testing/services/scratch';
import { agentEnv } from '@postern/testing/transfers';
import { createTransport } from 'nodemailer';
import postgres from 'postgres';

export const HEAP_CAP_MB = 256;

/** The built `postern up` under a memory cap, with its neighbours on loopback. */
export async function startCappedServer(settings: Record<string, string>, heapMb = HEAP_CAP_MB) {
  const [database, scratch, dns, receiver, relay] = await Promise.all([
    createDatabase(),
    scratchFolder('limits'),
    startDnsServer(),
    startReceiver(),
    startRelay(),
  ]);
  const tls = await makeCertificate();
  const publisher = await startReceiver({ tls });
  const authority = join(scratch.path, 'authority.pem');
  await writeFile(authority, tls.cert);
  const [port, smtpPort] = await Promise.all([freePort(), freePort()]);
  const command = spawnPostern(['up'], {
    nodeFlags: [`--max-old-space-size=${heapMb}`],
    env: {
      ...BASE_ENV,
      ...agentEnv(receiver),
      ...relay.env,
      DATABASE_URL: database.url,
      DATA_DIR: scratch.path,
      DNS_SERVERS: dns.address,
      NODE_EXTRA_CA_CERTS: authority,
      PORT: String(port),
      SMTP_LISTEN_PORT: String(smtpPort),
      WEBHOOK_ALLOW_PRIVATE_TARGETS: 'true',
      ...settings,
    },
  });
  await command.printed(/Ctrl-C/);
  const url = `http://${LOOPBACK}:${port}`;
  const as = (token?: string) => httpClient(url, token);
  const admin = as(ADMIN_KEY);
  const sql = postgres(database.url, { max: 1 });
  return {
    url,
    smtpPort,
    as,
    admin,
    receiver,
    /** A receiver that speaks HTTPS. */
    publisher,
    relay,
    dns,
    /** For bringing a count near its limit, where that would take thousands of calls or hours. */
    sql,
    smtp: createTransport({ host: LOOPBACK, port: smtpPort, ignoreTLS: true }),
    async createIdentity(fields: object = {}) {
      const { address, token } = (await admin.post('/v1/identities', fields)).body;
      return { ...as(token), address: address as string, token: token as string };
    },
    /** Gives how the server ended. */
    async stop() {
      const { code, stderr } = await command.stop();
      await sql.end();
      await Promise.all([
        database.drop(),
        scratch.remove(),
        dns.close(),
        receiver.close(),
        publisher.close(),
        relay.stop(),
      ]);
      return { code, stderr };
    },
  };
}
