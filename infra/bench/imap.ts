import { setTimeout as delay } from 'node:timers/promises';
import { startDovecot } from '@postern/testing/services/dovecot';
import { mailbox, textMails } from './rig/corpus.ts';
import { inParallel, secondsOf, summarise, watchMemory } from './rig/measure.ts';
import type { Report } from './rig/report.ts';
import { startUp } from './rig/server.ts';

const MAILBOXES = 50;
const PROBES = 20;

/** The IMAP door on a real Dovecot: the first sync of a full mailbox, then new mail to a wait that is already open. */
export async function imapBench(report: Report, scale: number): Promise<void> {
  const count = Math.ceil(4000 * scale);
  const dovecot = await startDovecot();
  const mail = textMails();
  const deliver = (serial: number, to: string) => dovecot.deliver(mail(serial, to), { to });
  // Out of reach until the identities exist and the mailbox is full.
  await dovecot.goOffline();
  await inParallel(count, 8, (serial) => deliver(serial, mailbox(serial % MAILBOXES)));
  const server = await startUp(MAILBOXES + 1, dovecot.settings);
  const peak = watchMemory(server.pid);
  async function until(reached: string) {
    while (!(await server.sql.unsafe(`select ${reached} as yes`))[0]?.yes) await delay(50);
  }

  await dovecot.goOnline();
  await until('exists (select from imap_state where uid_validity is not null)');
  const seconds = await secondsOf(() => until(`(select count(*) from messages) >= ${count}`));
  report({ work: `IMAP first sync of ${count.toLocaleString('en')} mails`, unit: '/s', postern: count / seconds });
  report({ work: '… peak memory, with the database', unit: 'MB', postern: peak(), target: 600 });

  const address = mailbox(MAILBOXES);
  const samples: number[] = [];
  for (let round = 0; round < PROBES; round++) {
    const answered = server.as(MAILBOXES, 'POST', '/v1/messages/wait', { address }).then(() => performance.now());
    // Mail comes at any phase of the poll, not in step with it.
    await delay(100 + ((round * 137) % 400));
    const sentAt = performance.now();
    await deliver(count + round, address);
    samples.push((await answered) - sentAt);
  }
  const { median, p99 } = summarise(samples);
  report({ work: 'Handing Dovecot a mail to `wait` answered', unit: 'ms', postern: median });
  report({ work: `… slowest of ${PROBES}`, unit: 'ms', postern: p99 });
  await server.stop();
  await dovecot.stop();
}
