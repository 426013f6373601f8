import { setTimeout as delay } from 'node:timers/promises';
import { startReceiver } from '@postern/testing/receiver';
import { startRelay } from '@postern/testing/relay';
import { mailbox, textMails } from './rig/corpus.ts';
import { inParallel, memoryMb, summarise } from './rig/measure.ts';
import type { Report } from './rig/report.ts';
import { startUp } from './rig/server.ts';
import { dialSmtp } from './rig/smtp-client.ts';

const MAILBOXES = 20;
const SMTP_LANES = 5;
const PER_SECOND = { mailPerLane: 10, sends: 5, tasks: 2 };
const READINGS = 120;
/** The most that the last quarter of the run may exceed the one before it. Steady growth would give 1.4. */
const LEVEL = 1.1;

/** Twenty minutes of steady mail, webhooks, sends and tasks, with retention cut to a tenth of that. */
export async function soakBench(report: Report, scale: number): Promise<void> {
  const runMs = 20 * 60_000 * scale;
  const [receiver, relay] = await Promise.all([startReceiver(), startRelay()]);
  const server = await startUp(MAILBOXES, {
    ...relay.env,
    WEBHOOK_ALLOW_PRIVATE_TARGETS: 'true',
    WEBHOOK_ALLOWED_PORTS: String(receiver.port),
    RETENTION_DAYS: (runMs / 10 / 86_400_000).toFixed(8),
    RETENTION_CHECK_HOURS: Math.max(runMs / 120 / 3_600_000, 0.0001).toFixed(8),
  });
  const events = ['mail.received', 'mail.sent', 'task.created', 'task.updated'];
  await inParallel(MAILBOXES, 4, (box) =>
    server.admin('POST', '/v1/webhooks', { url: receiver.url, address: mailbox(box), events }),
  );

  const mail = textMails();
  const start = performance.now();
  async function steadily(perSecond: number, work: (round: number) => Promise<unknown>): Promise<number> {
    let round = 0;
    while (performance.now() < start + runMs) {
      await work(round++);
      await delay(Math.max(0, start + (round * 1000) / perSecond - performance.now()));
    }
    return round;
  }
  let mails = 0;
  async function sendMails() {
    const smtp = await dialSmtp(server.smtpPort);
    await steadily(PER_SECOND.mailPerLane, () => {
      const to = mailbox(mails % MAILBOXES);
      return smtp.send(to, mail(mails++, to));
    });
    smtp.close();
  }
  const send = (round: number) =>
    server.admin('POST', '/v1/send', {
      from: mailbox(round % MAILBOXES),
      to: ['a@outside.test'],
      subject: 'Hi',
      text: 'Hello.',
    });
  async function doTask(round: number) {
    const [from, to] = [round % MAILBOXES, (round + 1) % MAILBOXES];
    const { id } = await server.as<{ id: string }>(from, 'POST', '/v1/tasks', {
      to: mailbox(to),
      subject: 'Check',
      body: 'This.',
    });
    await Promise.all([
      server.as(from, 'GET', `/v1/tasks/${id}?wait=true`),
      server.as(to, 'POST', `/v1/tasks/${id}/state`, { state: 'completed' }),
    ]);
  }

  const readings: Record<string, number>[] = [];
  let webhooks = 0;
  async function takeReading() {
    const tables = await server.sql<{ name: string; mb: number }[]>`
      select relname as name, pg_total_relation_size(relid) / 1e6::float8 as mb from pg_stat_user_tables`;
    const total = tables.reduce((sum, { mb }) => sum + mb, 0);
    readings.push({
      ...Object.fromEntries(tables.map(({ name, mb }) => [name, mb])),
      total,
      memory: memoryMb(server.pid),
    });
    webhooks += receiver.requests.splice(0).length;
    relay.mails.length = 0;
  }
  const [sends, tasks] = await Promise.all([
    steadily(PER_SECOND.sends, send),
    steadily(PER_SECOND.tasks, doTask),
    steadily((READINGS * 1000) / runMs, takeReading),
    inParallel(SMTP_LANES, SMTP_LANES, sendMails),
  ]);
  await server.stop();
  await Promise.all([receiver.close(), relay.stop()]);

  const inQuarter = (name: string, quarter: number) =>
    summarise(
      readings
        .slice((readings.length * (quarter - 1)) / 4, (readings.length * quarter) / 4)
        .map((one) => one[name] ?? 0),
    ).median;
  const growth = (name: string) => inQuarter(name, 4) - inQuarter(name, 3);
  const load = `${mails} mails, ${webhooks} webhooks, ${sends} sends and ${tasks} tasks`;
  report({ work: `Soak: ${load}`, unit: 's', postern: runMs / 1000 });
  for (const [name, what] of Object.entries({ memory: 'memory, with the database', total: 'size of all tables' })) {
    const quarters = [1, 2, 3, 4].map((quarter) => Math.round(inQuarter(name, quarter))).join(', ');
    const work = `… ${what} (by quarter: ${quarters} MB), last quarter over the third`;
    report({ work, unit: '×', postern: inQuarter(name, 4) / inQuarter(name, 3), target: LEVEL });
  }
  const tables = Object.keys(readings[0] ?? {}).filter((name) => name !== 'total' && name !== 'memory');
  for (const name of tables.sort((a, b) => growth(b) - growth(a)).slice(0, 3)) {
    report({ work: `… grew most between those quarters: \`${name}\``, unit: 'MB', postern: growth(name) });
  }
}
