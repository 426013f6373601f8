import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { httpClient } from '@postern/testing/client';
import { ADMIN_KEY } from '@postern/testing/postern';
import { LOOPBACK } from '@postern/testing/services/ports';
import { createAgent } from '@postern/testing/transfers';
import { createTransport } from 'nodemailer';
import { balancedClient } from './client.ts';
import type { Cluster } from './cluster.ts';
import { type Entry, eventKey, type Ledger, WEBHOOKS, type WorkKind } from './ledger.ts';

export const SUBSCRIBED = ['mail.received', 'mail.sent', 'task.created', 'task.updated', 'transfer.received'];
export const MAX_IN_FLIGHT = { v1: 1, standard: 4 };

const OUTSIDER = 'someone@outside.test';

/** The admin, a sender, and a recipient who is a registered agent. */
export async function createCast(cluster: Cluster, complain: (problem: string) => void) {
  const { apiUrls, receiver } = cluster;
  const admin = balancedClient(apiUrls, ADMIN_KEY, complain);
  async function createIdentity() {
    const { address, token }: { address: string; token: string } = await admin.post('/v1/identities', {});
    return { ...httpClient(apiUrls[0] as string, token), address, token };
  }
  const [sender, agent] = [await createIdentity(), await createAgent({ createIdentity }, receiver)];
  return {
    admin,
    sender: { address: sender.address, ...balancedClient(apiUrls, sender.token, complain) },
    recipient: { ...agent, ...balancedClient(apiUrls, agent.token, complain) },
  };
}

export type Cast = Awaited<ReturnType<typeof createCast>>;

export async function subscribe({ receiver }: Cluster, { admin }: Cast): Promise<void> {
  for (const hook of WEBHOOKS) {
    const subscription = { address: '*', events: SUBSCRIBED, signatureScheme: hook, maxInFlight: MAX_IN_FLIGHT[hook] };
    await admin.post('/v1/webhooks', { url: `${receiver.url}/${hook}`, ...subscription });
  }
}

/** Gives a function that does one piece of work, and resolves with its entry once it is acknowledged. */
export function createWork(cluster: Cluster, { sender, recipient }: Cast, ledger: Ledger) {
  const smtp = createTransport({ host: LOOPBACK, port: cluster.smtpPort, ignoreTLS: true, socketTimeout: 30_000 });
  const { address: from } = sender;
  const { address: to } = recipient;

  function expectMail(entry: Entry): string {
    entry.isMail = true;
    entry.events.push(eventKey('mail.received', to, entry.tag));
    return `From: ${OUTSIDER}\r\nTo: ${to}\r\nSubject: ${entry.tag}\r\n\r\n${'Nothing may be lost. '.repeat(40)}\r\n`;
  }

  /** Each says whether it was acknowledged. Those that cannot safely be repeated give up at the first failure. */
  const kinds: Record<WorkKind, (entry: Entry) => Promise<boolean>> = {
    smtp: (entry) =>
      smtp.sendMail({ raw: expectMail(entry), envelope: { from: OUTSIDER, to } }).then(
        () => true,
        (error) => {
          // A sender would bounce the mail.
          if (error.responseCode >= 500) throw error;
          return false;
        },
      ),
    async imap(entry) {
      await cluster.dovecot.deliver(expectMail(entry), { to });
      return true;
    },
    async send(entry) {
      expectMail(entry);
      entry.events.push(eventKey('mail.sent', from, entry.tag));
      entry.alsoTo = 'relay';
      await sender.post('/v1/send', { from, to: [to, OUTSIDER], subject: entry.tag, text: 'Hello' });
      return true;
    },
    async task(entry) {
      for (const type of ['task.created', 'task.updated']) {
        entry.events.push(eventKey(type, from, entry.tag), eventKey(type, to, entry.tag));
      }
      const { id } = await sender.post('/v1/tasks', { to, subject: entry.tag, body: 'Please do this' });
      await recipient.post(`/v1/tasks/${id}/state`, { state: 'completed' }, 'task_already_terminal');
      return true;
    },
    async transfer(entry) {
      const { id } = await sender.post('/v1/transfers', { title: entry.tag });
      const file = { path: `/v1/transfers/${id}/files/data.txt`, text: randomBytes(4096).toString('hex') };
      if ((await sender.once('PUT', file.path, file.text))?.status !== 201) return false;
      Object.assign(entry, { file, alsoTo: 'inbox', events: [eventKey('transfer.received', to, entry.tag)] });
      await sender.post(`/v1/transfers/${id}/finalize`, { recipients: [recipient.did] });
      return true;
    },
  };

  return async (kind: WorkKind): Promise<Entry> => {
    for (let tries = 0; tries < 200; tries++) {
      const entry = ledger.open(kind);
      entry.acknowledged = await kinds[kind](entry);
      if (entry.acknowledged) return entry;
      await sleep(300);
    }
    throw new Error(`No ${kind} was acknowledged for a minute`);
  };
}
