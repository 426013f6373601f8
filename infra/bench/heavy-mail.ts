import { randomBytes } from 'node:crypto';
import { dkimSigner } from '@postern/testing/dkim';
import { startDnsServer } from '@postern/testing/dns-server';
import { startMailpit } from '@postern/testing/services/mailpit';
import { mailbox, mailHead, newsletter, seededRandom, textMails } from './rig/corpus.ts';
import { timeEach, watchMemory } from './rig/measure.ts';
import type { Report, Row } from './rig/report.ts';
import { startUp } from './rig/server.ts';
import { dialSmtp, smtpLoad } from './rig/smtp-client.ts';

const MAILBOXES = 50;
const MEMORY_SAMPLE_MS = 500;

interface Kind extends Pick<Row, 'work' | 'unit'> {
  run(smtpPort: number): Promise<number>;
  /** SQL that holds for every message if Postern did all the work. */
  proof: string;
}

const to = (serial: number) => mailbox(serial % MAILBOXES);

function htmlMails(count: number): Kind {
  const random = seededRandom(2);
  const bodies = Array.from({ length: 100 }, () => newsletter(random, 60_000));
  const mail = (serial: number) => `${mailHead(serial, to(serial), 'News', 'text/html')}${bodies[serial % 100]}\r\n`;
  return {
    work: 'SMTP ingest, 60 KB of HTML, 16 connections',
    unit: '/s',
    run: (port) => smtpLoad(port, count, (serial) => [to(serial), mail(serial)]),
    proof: `snippet <> ''`,
  };
}

async function signedMails(count: number, sign: (to: string, raw: string) => Promise<string>): Promise<Kind> {
  const mail = textMails();
  const signed: string[] = [];
  for (let serial = 0; serial < Math.min(count, 500); serial++)
    signed.push(await sign(to(serial), mail(serial, to(serial))));
  return {
    work: 'SMTP ingest, 4 KB with DKIM (RSA 2048, DNS TTL 0), which Mailpit does not check',
    unit: '/s',
    run: (port) => smtpLoad(port, count, (serial) => [to(serial), signed[serial % signed.length] as string]),
    proof: 'authenticated',
  };
}

/** A file of 20 MB would not fit: base64 makes 19 MB a mail of 26 MB, just under the limit of 25 MiB. */
function largeMails(count: number, megabytes: number, connections: number): Kind {
  const file = randomBytes(megabytes * 1e6)
    .toString('base64')
    .replace(/.{1,76}/g, '$&\r\n');
  const raw = `${mailHead(0, to(0), 'Data', 'multipart/mixed; boundary=part')}--part\r\n\r\nSee the file.\r
--part\r\nContent-Type: application/octet-stream; name=data.bin\r\nContent-Transfer-Encoding: base64\r\n\r\n${file}--part--\r\n`;
  async function lane(port: number) {
    const smtp = await dialSmtp(port);
    const { median } = await timeEach(count, () => smtp.send(to(0), raw));
    smtp.close();
    return median;
  }
  return {
    work: `SMTP, a mail with a ${megabytes} MB attachment, ${connections} at a time`,
    unit: 'ms',
    run: async (port) => Math.max(...(await Promise.all(Array.from({ length: connections }, () => lane(port))))),
    proof: 'attachment_count = 1',
  };
}

/** Ingest of the mail that costs most, each kind on a fresh server and a fresh Mailpit. */
export async function heavyMailBench(report: Report, scale: number): Promise<void> {
  const { zone, sign } = dkimSigner('example.org');
  const dns = await startDnsServer(zone);
  const kinds = [
    htmlMails(Math.ceil(2000 * scale)),
    await signedMails(Math.ceil(5000 * scale), sign),
    largeMails(Math.ceil(5 * scale), 19, 1),
    largeMails(Math.ceil(2 * scale), 19, 4),
  ];
  for (const { work, unit, run, proof } of kinds) {
    const mailpit = await startMailpit();
    const peerPeak = watchMemory(mailpit.pid, MEMORY_SAMPLE_MS);
    const [peer, peerMb] = [await run(mailpit.smtpPort), peerPeak()];
    await mailpit.stop();

    const server = await startUp(MAILBOXES, { DNS_SERVERS: dns.address });
    const peak = watchMemory(server.pid, MEMORY_SAMPLE_MS);
    report({ work, unit, postern: await run(server.smtpPort), peer: ['Mailpit', peer] });
    const memory = `… peak memory, with the database (Mailpit: ${Math.round(peerMb)} MB)`;
    report({ work: memory, unit: 'MB', postern: peak(), target: 600 });
    const [stored] = await server.sql.unsafe(`select bool_and(${proof}) as proven from messages`);
    await server.stop();
    if (!stored?.proven) throw new Error(`Not every message has ${proof}`);
  }
  await dns.close();
}
