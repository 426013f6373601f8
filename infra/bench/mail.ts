import { setTimeout as delay } from 'node:timers/promises';
import { startMailpit } from '@postern/testing/services/mailpit';
import { mailbox, randomWord, seededRandom, textMails, wordOfRank } from './rig/corpus.ts';
import { memoryMb, secondsOf, timeEach, watchMemory } from './rig/measure.ts';
import type { Report } from './rig/report.ts';
import { type BenchServer, jsonClient, startUp } from './rig/server.ts';
import { smtpLoad } from './rig/smtp-client.ts';

const MAILBOXES = 200;

/** In turn: a word as mail uses them, a rare word, two words, and a word that only one mail has. */
function queries(stored: number): (round: number) => string {
  const random = seededRandom(7);
  const kinds = [
    () => randomWord(random),
    () => wordOfRank(5000 + Math.floor(random() * 45_000)),
    () => `${randomWord(random)} ${randomWord(random)}`,
    () => `ref${Math.floor(random() * stored)}`,
  ];
  return (round) => encodeURIComponent(kinds[round % kinds.length]?.() ?? '');
}

function loader(mailboxes: number) {
  const mail = textMails();
  return (port: number, from: number, to: number) =>
    smtpLoad(port, to - from, (index) => [
      mailbox((from + index) % mailboxes),
      mail(from + index, mailbox((from + index) % mailboxes)),
    ]);
}

/** Search is complete from the moment of the 250; this is how long the worker then needs to make it fast. */
export const catchUpSeconds = ({ sql }: BenchServer) =>
  secondsOf(async () => {
    while ((await sql`select from search_pending group by identity_id having count(*) >= 512 limit 1`).count > 0)
      await delay(200);
  });

const listPage = (server: BenchServer, box: number, query = '') =>
  server.as(box, 'GET', `/v1/messages?address=${mailbox(box)}&limit=50${query}`);

async function measureMailpit(stored: number) {
  const mailpit = await startMailpit();
  const { call, close } = jsonClient(mailpit.url);
  const query = queries(stored);
  try {
    return {
      ingest: await loader(MAILBOXES)(mailpit.smtpPort, 0, stored),
      listAll: await timeEach(200, () => call('', 'GET', '/api/v1/messages?limit=50')),
      listOne: await timeEach(20, (round) => call('', 'GET', `/api/v1/search?limit=50&query=to:${mailbox(round)}`)),
      search: await timeEach(20, (round) => call('', 'GET', `/api/v1/search?limit=50&query=${query(round)}`)),
    };
  } finally {
    await close();
    await mailpit.stop();
  }
}

/** Ingest, list and search against Mailpit, with the mail spread over 200 mailboxes and then all in one. */
export async function mailBench(report: Report, scale: number): Promise<void> {
  const stored = Math.round(100_000 * scale);
  const size = `${stored.toLocaleString('en')} stored`;
  const mailpit = await measureMailpit(stored);

  for (const mailboxes of [MAILBOXES, 1]) {
    const server = await startUp(mailboxes);
    const peak = watchMemory(server.pid);
    const rate = await loader(mailboxes)(server.smtpPort, 0, stored);
    const spread = mailboxes > 1 ? `${mailboxes} mailboxes` : 'one mailbox';
    report({
      work: `SMTP ingest, 16 connections, ${spread}, ${size}`,
      unit: '/s',
      postern: rate,
      peer: ['Mailpit', mailpit.ingest],
      target: 2,
    });
    report({ work: '… until the search index is merged', unit: 's', postern: await catchUpSeconds(server) });

    const list = await timeEach(1000, (round) => listPage(server, round % mailboxes));
    report({
      work: '… list 50 of a mailbox',
      unit: 'ms',
      postern: list.median,
      peer: ['Mailpit, all mail', mailpit.listAll.median],
      target: 2,
    });
    report({
      work: '… the same',
      unit: 'ms',
      postern: list.median,
      peer: ['Mailpit, by recipient', mailpit.listOne.median],
    });
    const query = queries(stored);
    const search = await timeEach(400, (round) => listPage(server, round % mailboxes, `&q=${query(round)}`));
    report({
      work: '… search',
      unit: 'ms',
      postern: search.median,
      peer: ['Mailpit', mailpit.search.median],
      target: 30,
    });
    report({ work: '… search, p99', unit: 'ms', postern: search.p99 });
    report({ work: '… peak memory, with the database', unit: 'MB', postern: peak(), target: 600 });
    await server.stop();
  }
}

/** Whether a mailbox's page slows down as other mail piles up, and what the server weighs at rest. */
export async function growthBench(report: Report, scale: number): Promise<void> {
  const server = await startUp(MAILBOXES);
  await loader(10)(server.smtpPort, 0, 20);
  await delay(30_000 * Math.min(scale, 1));
  report({
    work: 'Memory of `postern up` with its database, idle',
    unit: 'MB',
    postern: memoryMb(server.pid),
    target: 250,
  });

  const page = () => timeEach(3000, (round) => listPage(server, round % 10));
  await loader(10)(server.smtpPort, 20, 1000);
  await page();
  const small = await page();
  const stored = Math.round(100_000 * scale);
  await loader(MAILBOXES)(server.smtpPort, 1000, stored);
  await catchUpSeconds(server);
  const large = await page();
  report({
    work: `List 50: time with ${stored.toLocaleString('en')} stored over time with 1,000`,
    unit: '×',
    postern: large.median / small.median,
    target: 1.5,
  });
  await server.stop();
}
