import { MAX_MAIL_BYTES } from '@postern/core/mail/mailbox';
import { canRun } from '@postern/testing/services/can-run';
import { startDovecot } from '@postern/testing/services/dovecot';
import { expect, onTestFinished, test } from 'vitest';
import { startCappedServer } from './capped-server.ts';

async function start(settings) {
  const server = await startCappedServer(settings);
  onTestFinished(async () => expect(await server.stop()).toEqual({ code: 0, stderr: '' }));
  return server;
}

function mailOfSize(subject, size) {
  const head = `From: a@elsewhere.test\r\nSubject: ${subject}\r\n\r\n`;
  const lines = `${'x'.repeat(898)}\r\n`.repeat(Math.floor((size - head.length - 2) / 900));
  return `${(head + lines).padEnd(size - 2, 'x')}\r\n`;
}

test.runIf(await canRun('dovecot'))(
  'over IMAP, a mail of 25 MiB is read whole, and one a byte longer keeps its headers',
  async () => {
    const dovecot = await startDovecot();
    onTestFinished(() => dovecot.stop());
    const server = await start(dovecot.settings);
    const me = await server.createIdentity();
    await expect.poll(() => server.sql`select from imap_state where uid_validity is not null`).toHaveLength(1);
    async function arrive(subject, size) {
      await dovecot.deliver(mailOfSize(subject, size), { to: me.address });
      const wait = { address: me.address, subjectContains: subject, timeoutSec: 60 };
      const { id, parseError } = (await me.post('/v1/messages/wait', wait)).body;
      const [stored] = await server.sql`
        select (details ->> 'sizeBytes')::int as size from messages m join mail_contents c on c.id = content_id where m.id = ${id}`;
      return { parseError, size: stored.size };
    }
    const addedByDovecot = (await arrive('probe', 1000)).size - 1000;
    expect(await arrive('edge', MAX_MAIL_BYTES - addedByDovecot)).toEqual({ size: MAX_MAIL_BYTES });
    expect((await arrive('past', MAX_MAIL_BYTES - addedByDovecot + 1)).parseError).toBe('too_large');
  },
  120_000,
);

test('a worker has no more requests in flight than it may, and sends the rest afterwards', async () => {
  const server = await start({ WEBHOOK_MAX_CONCURRENT: '4', WEBHOOK_RATE_CREATE_PER_MIN: '0' });
  const { admin, receiver } = server;
  let [open, most] = [0, 0];
  receiver.answer(async () => {
    most = Math.max(most, ++open);
    await new Promise((resolve) => setTimeout(resolve, 100));
    open--;
    return 200;
  });
  const to = [];
  for (let count = 0; count < 12; count++) {
    const { address } = await server.createIdentity();
    await admin.post('/v1/webhooks', { url: `${receiver.url}/hook`, address, events: ['mail.received'] });
    to.push(address);
  }
  await server.smtp.sendMail({ raw: 'Subject: To all\r\n\r\nHello', envelope: { from: 'a@elsewhere.test', to } });
  await receiver.waitFor(12, (request) => request.headers['x-oae-event'] === 'mail.received');
  expect(most).toBeGreaterThan(1);
  expect(most).toBeLessThanOrEqual(4);
});
