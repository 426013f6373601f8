import { once } from 'node:events';
import { connect } from 'node:net';
import { LOOPBACK } from '@postern/testing/services/ports';
import { inParallel, secondsOf } from './measure.ts';

export interface SmtpClient {
  /** `raw` ends with CRLF and has no line that starts with a dot. `onData` runs just before its bytes are written. */
  send(to: string, raw: string, onData?: () => void): Promise<void>;
  close(): void;
}

/** The leanest client that can be, since it shares the cores with the server. It never pipelines, whoever it talks to. */
export async function dialSmtp(port: number): Promise<SmtpClient> {
  let answer = (_reply: string) => {};
  let received = '';
  const socket = connect({
    port,
    host: LOOPBACK,
    noDelay: true,
    onread: {
      buffer: Buffer.alloc(4096),
      callback(length, buffer) {
        received += (buffer as Buffer).toString('latin1', 0, length);
        if (!/(^|\n)\d{3} [^\n]*\n$/.test(received)) return true;
        const reply = received;
        received = '';
        answer(reply);
        return true;
      },
    },
  });
  socket.on('error', () => {}).on('close', () => answer('000 closed'));
  const say = (text: string) =>
    new Promise<void>((resolve, reject) => {
      answer = (reply) => (/^[23]/.test(reply) ? resolve() : reject(new Error(`SMTP: ${reply}`)));
      if (text) socket.write(text, 'latin1');
    });
  await Promise.all([say(''), once(socket, 'connect')]);
  await say('EHLO bench.test\r\n');
  return {
    async send(to, raw, onData) {
      await say('MAIL FROM:<sender@example.org>\r\n');
      await say(`RCPT TO:<${to}>\r\n`);
      await say('DATA\r\n');
      onData?.();
      await say(`${raw}.\r\n`);
    },
    close: () => socket.destroy(),
  };
}

/** Sends `count` mails over 16 connections and gives the mails a second. */
export async function smtpLoad(port: number, count: number, mail: (index: number) => [to: string, raw: string]) {
  const clients = await Promise.all(Array.from({ length: 16 }, () => dialSmtp(port)));
  const seconds = await secondsOf(() =>
    inParallel(count, 16, (index, lane) => (clients[lane] as SmtpClient).send(...mail(index))),
  );
  for (const client of clients) client.close();
  return count / seconds;
}
