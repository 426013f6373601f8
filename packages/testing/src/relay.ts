import { buffer } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import type { Certificate } from './certificate.ts';
import { freePort, LOOPBACK } from './services/ports.ts';

export interface RelayedMail {
  from: string;
  to: string[];
  raw: Buffer;
  secure: boolean;
  user: string | undefined;
}

/** An SMTP reply such as `550 5.1.1 No such user`; `250 …` or nothing accepts. A promise keeps the client waiting. */
type Reply = string | undefined | Promise<string | undefined>;

export interface TestRelay {
  /** The settings that point Postern at it. */
  env: Record<string, string>;
  /** What it accepted, in order. */
  mails: RelayedMail[];
  mailsTo(address: string): RelayedMail[];
  /** Replace these to refuse or stall. */
  onRecipient(address: string): Reply;
  onMail(mail: RelayedMail): Reply;
  stop(): Promise<void>;
}

export interface RelayOptions {
  /** With it the relay offers STARTTLS. */
  certificate?: Certificate;
  /** With it the relay demands a login. */
  login?: { user: string; pass: string };
}

const asError = (reply: string | undefined) =>
  reply && !reply.startsWith('2')
    ? Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) })
    : null;

/** A real SMTP server on loopback that keeps what it is given. */
export async function startRelay({ certificate, login }: RelayOptions = {}): Promise<TestRelay> {
  const port = await freePort();
  const relay: TestRelay = {
    env: {
      SMTP_HOST: LOOPBACK,
      SMTP_PORT: String(port),
      ...(login && { SMTP_USER: login.user, SMTP_PASS: login.pass }),
    },
    mails: [],
    mailsTo: (address) => relay.mails.filter((mail) => mail.to.includes(address)),
    onRecipient: () => undefined,
    onMail: () => undefined,
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
  const server = new SMTPServer({
    ...certificate,
    logger: false,
    closeTimeout: 100,
    disableReverseLookup: true,
    allowInsecureAuth: true,
    disabledCommands: [...(certificate ? [] : ['STARTTLS']), ...(login ? [] : ['AUTH'])],
    onAuth({ username, password }, _session, answer) {
      if (username === login?.user && password === login?.pass) answer(null, { user: username });
      else answer(asError('535 5.7.8 Bad credentials'));
    },
    async onRcptTo({ address }, _session, answer) {
      answer(asError(await relay.onRecipient(address)));
    },
    async onData(stream, { envelope, secure, user }, answer) {
      const from = envelope.mailFrom ? envelope.mailFrom.address : '';
      const to = envelope.rcptTo.map(({ address }) => address);
      const raw = await buffer(stream).catch(() => undefined);
      if (!raw) return;
      const mail = { from, to, raw, secure, user: user ? String(user) : undefined };
      const reply = await relay.onMail(mail);
      const refusal = asError(reply);
      if (!refusal) relay.mails.push(mail);
      answer(refusal, reply?.slice(4));
    },
  });
  // Clients that hang up or distrust the certificate are what some tests are about.
  server.on('error', () => {});
  await new Promise<void>((resolve) => server.listen(port, LOOPBACK, resolve));
  return relay;
}
