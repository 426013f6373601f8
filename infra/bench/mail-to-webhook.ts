import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';
import { startMailpit } from '@postern/testing/services/mailpit';
import { freePort, LOOPBACK } from '@postern/testing/services/ports';
import { mailbox, textMails } from './rig/corpus.ts';
import { inParallel, watchMemory } from './rig/measure.ts';
import type { Report } from './rig/report.ts';
import { startUp } from './rig/server.ts';
import { smtpLoad } from './rig/smtp-client.ts';

const MAILBOXES = 200;
const QUIET_MS = 5000;

/** Mails a second from the first SMTP command to the last webhook received. Postern has one subscription per mailbox. */
export async function mailToWebhookBench(report: Report, scale: number): Promise<void> {
  const count = Math.round(50_000 * scale);
  const mail = textMails();
  let received = 0;
  let lastAt = 0;
  const receiver = createServer((request, response) => {
    if (request.headers['x-oae-event'] !== 'webhook.ping') received++;
    lastAt = performance.now();
    request.resume().on('end', () => response.end());
  });
  const port = await freePort();
  await once(receiver.listen(port, LOOPBACK, 4096), 'listening');
  const url = `http://${LOOPBACK}:${port}/hook`;

  async function run(smtpPort: number) {
    received = 0;
    const start = performance.now();
    await smtpLoad(smtpPort, count, (index) => [mailbox(index % MAILBOXES), mail(index, mailbox(index % MAILBOXES))]);
    while (received < count && performance.now() - lastAt < QUIET_MS) await delay(20);
    return { rate: (received / (lastAt - start)) * 1000, lost: count - received };
  }

  const mailpit = await startMailpit({ webhookUrl: url });
  const peer = await run(mailpit.smtpPort);
  await mailpit.stop();

  const server = await startUp(MAILBOXES, {
    WEBHOOK_ALLOW_PRIVATE_TARGETS: 'true',
    WEBHOOK_ALLOWED_PORTS: String(port),
  });
  await inParallel(MAILBOXES, 4, (box) =>
    server.admin('POST', '/v1/webhooks', { url, address: mailbox(box), events: ['mail.received'] }),
  );
  await delay(1000);
  const peak = watchMemory(server.pid);
  const ours = await run(server.smtpPort);
  if (ours.lost !== 0) throw new Error(`${count} mails led to ${received} webhooks`);
  const name = `Mailpit (unsigned${peer.lost > 0 ? `, ${peer.lost} lost` : ''})`;
  report({
    work: 'Mail in to signed webhook out, 16 connections',
    unit: '/s',
    postern: ours.rate,
    peer: [name, peer.rate],
    target: 1,
  });
  report({ work: '… peak memory, with the database', unit: 'MB', postern: peak(), target: 600 });
  await server.stop();
  receiver.close().closeAllConnections();
}
