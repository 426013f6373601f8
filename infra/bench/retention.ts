import { setTimeout as delay } from 'node:timers/promises';
import { mailbox, textMails } from './rig/corpus.ts';
import { secondsOf, summarise, watchMemory } from './rig/measure.ts';
import type { Report } from './rig/report.ts';
import { seedMail, settle } from './rig/seed.ts';
import { startUp } from './rig/server.ts';
import { smtpLoad } from './rig/smtp-client.ts';

const MAILBOXES = 200;

/** Retention deletes a backlog of 4 KB mails while 16 connections send as fast as they can and a reader lists. */
export async function retentionBench(report: Report, scale: number): Promise<void> {
  const count = Math.ceil(500_000 * scale);
  const server = await startUp(MAILBOXES + 1);
  const { sql } = server;
  const mail = textMails();
  await seedMail(server, { count, mail, templateBox: MAILBOXES, box: `n % ${MAILBOXES}`, daysAgo: 40 });
  await settle(server);
  // The newest old mail of each mailbox is the last to go.
  const lastToGo = (await sql`select id from messages order by id desc limit ${MAILBOXES}`).map(({ id }) => id);

  const burst = Math.ceil(4000 * scale);
  let serial = 0;
  async function underLoad(goesOn: (sent: number) => Promise<boolean> | boolean) {
    const first = serial;
    const reads: number[] = [];
    let loading = true;
    async function read() {
      for (let box = 0; loading; box = (box + 1) % MAILBOXES) {
        reads.push(1000 * (await secondsOf(() => server.as(box, 'GET', `/v1/messages?address=${mailbox(box)}`))));
        await delay(20);
      }
    }
    const reader = read();
    const seconds = await secondsOf(async () => {
      do {
        await smtpLoad(server.smtpPort, burst, (n) => [mailbox(n % MAILBOXES), mail(serial++, mailbox(n % MAILBOXES))]);
      } while (await goesOn(serial - first));
    });
    loading = false;
    await reader;
    return { seconds, rate: (serial - first) / seconds, ...summarise(reads) };
  }

  await underLoad((sent) => sent < 6000 * scale);
  const before = await underLoad((sent) => sent < 20_000 * scale);
  const [old] = await sql`select count(*)::int from messages where received_at < now() - interval '30 days'`;
  if (old?.count !== count) throw new Error('Retention began before it was timed');
  const peak = watchMemory(server.pid);
  // Wakes the chore now, as its timer would within six hours.
  await sql`select pg_notify('postern', 'bench chore:retention')`;
  const during = await underLoad(async () => (await sql`select from messages where id = any(${lastToGo})`).count > 0);
  const peakMb = peak();
  const left = await sql`select from messages where received_at < now() - interval '30 days' limit 1`;
  await server.stop();
  if (left.count > 0) throw new Error('Retention left old mail behind');

  const work = `Retention of ${count.toLocaleString('en')} seeded mails under full ingest`;
  report({ work, unit: 's', postern: during.seconds });
  report({ work: '… ingest meanwhile', unit: '/s', postern: during.rate, peer: ['before it', before.rate] });
  report({ work: '… list 50 meanwhile', unit: 'ms', postern: during.median, peer: ['before it', before.median] });
  report({ work: '… p99', unit: 'ms', postern: during.p99, peer: ['before it', before.p99] });
  report({ work: '… peak memory, with the database', unit: 'MB', postern: peakMb, target: 600 });
}
