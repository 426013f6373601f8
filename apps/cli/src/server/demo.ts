import { randomInt, randomUUID } from 'node:crypto';
import { EventEmitter, on, once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import { text } from 'node:stream/consumers';
import { styleText } from 'node:util';
import { StartupError } from '@postern/core/platform/errors';
import { listen } from '@postern/core/platform/listen';
import { listeningUrl } from '@postern/core/platform/settings';
import { onOwnDeath } from '@postern/host/daemon';
import { verifyWebhook } from '@postern/sdk/verify';
import { createTransport } from 'nodemailer';
import { startRoles } from './roles.ts';
import { type Defer, withTeardown } from './teardown.ts';
import { openInstance } from './up.ts';

const LOOPBACK = '127.0.0.1';
const PATIENCE_SEC = 30;

const step = (title: string) => console.log(`\n${process.stdout.isTTY ? styleText('bold', title) : title}`);
const show = (label: string, value: unknown) => console.log(`   ${label.padEnd(10)}${value}`);

/** Walks through the main job on a real instance that reads no outside setting and leaves nothing behind. */
export function demo(): Promise<void> {
  return withTeardown(async (defer) => {
    step('1. Start a throwaway Postern, with its own PostgreSQL');
    const receiver = await startReceiver(defer);
    const settings = await startThrowaway(receiver.port, defer);
    const url = listeningUrl(settings);
    show('API', url);

    async function post<Answer>(path: string, token: string | undefined, body: object): Promise<Answer> {
      const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
      const response = await fetch(url + path, { method: 'POST', headers, body: JSON.stringify(body) });
      if (!response.ok) throw new StartupError(`POST ${path} answered ${response.status}: ${await response.text()}`);
      return (await response.json()) as Answer;
    }
    const [adminKey] = settings.API_KEYS;

    step('2. Give an agent a mailbox: POST /v1/identities');
    const { address, token } = await post<{ address: string; token: string }>('/v1/identities', adminKey, {
      localpart: 'scout',
    });
    show('address', address);

    step('3. Subscribe an endpoint to its mail: POST /v1/webhooks');
    const subscription = { url: `http://${LOOPBACK}:${receiver.port}/hook`, address, events: ['mail.received'] };
    const { secret } = await post<{ secret: string }>('/v1/webhooks', adminKey, subscription);
    show('endpoint', subscription.url);

    step('4. The agent waits (POST /v1/messages/wait) while a sign-up mail arrives over SMTP');
    const [mail] = await Promise.all([
      post<{ from: string; subject: string; otp: { codes: string[]; links: string[] } }>('/v1/messages/wait', token, {
        address,
        timeoutSec: PATIENCE_SEC,
      }),
      sendSignUpMail(settings.SMTP_LISTEN_PORT, address),
    ]);
    show('from', mail.from);
    show('subject', mail.subject);
    show('code', mail.otp.codes[0]);
    show('link', mail.otp.links[0]);

    step('5. The endpoint gets a signed mail.received');
    const { headers, body } = await receiver.next('mail.received');
    show('header', `X-OAE-Signature: ${headers['x-oae-signature']}`);
    if (!verifyWebhook({ headers, body, secret })) throw new StartupError('The signature did not verify.');
    show('signature', 'verified');
    if (verifyWebhook({ headers, body: `${body} `, secret })) throw new StartupError('An altered body verified.');
    show('altered', 'refused');

    console.log('\nThat is the main job. Run "postern up" for a Postern that keeps its data.');
  });
}

async function startThrowaway(receiverPort: number, defer: Defer) {
  const dataDir = await mkdtemp('/tmp/postern-demo-');
  // Ctrl-C skips the teardown.
  defer(onOwnDeath('sleep 3; rm -rf "$1"', dataDir));
  defer(() => rm(dataDir, { recursive: true, force: true }));

  const spare = createServer();
  const smtpPort = await listen(spare, LOOPBACK, 0, 'SMTP_LISTEN_PORT');
  await once(spare.close(), 'close');
  const given = {
    PORT: '0',
    SMTP_LISTEN_PORT: String(smtpPort),
    LOG_LEVEL: 'error',
    WEBHOOK_ALLOW_PRIVATE_TARGETS: 'true',
    WEBHOOK_ALLOWED_PORTS: String(receiverPort),
  };
  const ctx = await openInstance({ dataDir, given, stored: undefined }, defer);
  await startRoles(ctx, defer);
  return ctx.settings;
}

async function startReceiver(defer: Defer) {
  const arrivals = new EventEmitter();
  const requests = on(arrivals, 'request') as AsyncIterable<[{ headers: IncomingHttpHeaders; body: string }]>;
  const server = createServer(async (request, response) => {
    arrivals.emit('request', { headers: request.headers, body: await text(request) });
    response.end();
  });
  defer(() => server.close().closeAllConnections());
  return {
    port: await listen(server, LOOPBACK, 0, 'PORT'),
    async next(event: string) {
      const missing = new StartupError(`No ${event} arrived in ${PATIENCE_SEC} s.`);
      const timer = setTimeout(() => arrivals.emit('error', missing), PATIENCE_SEC * 1000);
      defer(() => clearTimeout(timer));
      for await (const [request] of requests) if (request.headers['x-oae-event'] === event) return request;
      throw missing;
    },
  };
}

function sendSignUpMail(port: number, to: string) {
  return createTransport({ host: LOOPBACK, port, ignoreTLS: true }).sendMail({
    from: 'Acme <hello@acme.example>',
    to,
    subject: 'Confirm your Acme account',
    html: `<p style="color:#202124">Welcome! Your verification code is <b>${randomInt(100_000, 1_000_000)}</b>.</p>
      <p><a href="https://acme.example/verify?token=${randomUUID()}">Confirm your address</a></p>
      <p>Acme, 1200 Harbour Road. <a href="https://acme.example/unsubscribe">Unsubscribe</a></p>`,
  });
}
