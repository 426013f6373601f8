import { setTimeout as delay } from 'node:timers/promises';
import { mailbox, textMails } from './rig/corpus.ts';
import { memoryMb, summarise } from './rig/measure.ts';
import type { Report } from './rig/report.ts';
import { startUp } from './rig/server.ts';
import { dialSmtp } from './rig/smtp-client.ts';

const MAILBOXES = 200;
const PROBES = 1000;

/** From the end of SMTP DATA to the answer of a `wait` that was already open, alone and among many others. */
export async function waitBench(report: Report, scale: number): Promise<void> {
  const server = await startUp(MAILBOXES + 1);
  const smtp = await dialSmtp(server.smtpPort);
  const mail = textMails();
  const wait = (box: number) => server.as(box, 'POST', '/v1/messages/wait', { address: mailbox(box), timeoutSec: 600 });

  async function probe(label: string) {
    const samples: number[] = [];
    for (let round = 0; round < PROBES; round++) {
      const answered = wait(MAILBOXES).then(() => performance.now());
      await delay(5);
      let sentAt = 0;
      await smtp.send(mailbox(MAILBOXES), mail(round, mailbox(MAILBOXES)), () => {
        sentAt = performance.now();
      });
      samples.push((await answered) - sentAt);
    }
    const { median, p99 } = summarise(samples);
    report({ work: `End of DATA to \`wait\` answered, ${label}`, unit: 'ms', postern: median, target: 5 });
    report({ work: '… p99', unit: 'ms', postern: p99, target: 25 });
  }

  await probe('idle');
  const count = Math.round(10_000 * Math.min(scale, 1));
  let ended = 0;
  for (let index = 0; index < count; index++) {
    void wait(index % MAILBOXES)
      .catch(() => {})
      .finally(() => ended++);
    if (index % 100 === 99) await delay(50);
  }
  await delay(3000);
  await probe(`${count.toLocaleString('en')} other waits open`);
  if (ended > 0) throw new Error(`${ended} of the waits did not stay open`);
  report({ work: '… memory, with the database', unit: 'MB', postern: memoryMb(server.pid), target: 600 });
  smtp.close();
  await server.stop();
}
