import { readImapState, requestImapRescan } from '@postern/core/mail/imap/state';
import { transaction } from '@postern/core/platform/transaction';
import { startPostern } from '@postern/testing/postern';
import { canRun } from '@postern/testing/services/can-run';
import { startDovecot } from '@postern/testing/services/dovecot';
import { ImapFlow } from 'imapflow';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

const DAY = 86_400_000;
const mail = (subject, headers = '') =>
  `${headers}From: a@outside.test\r\nSubject: ${subject}\r\n\r\nBody of ${subject}\r\n`;
const routed = (subject, to) => mail(subject, `Delivered-To: ${to}@agents.test\r\n`);

describe.runIf(await canRun('dovecot'))('the IMAP door', () => {
  let dovecot;
  let postern;
  let watcher;
  let fox;
  const longAgo = new Date(Math.floor((Date.now() - 3 * DAY) / 1000) * 1000);

  async function inMailbox(work) {
    const { host, imapPort: port, user, password: pass } = dovecot;
    const client = new ImapFlow({ host, port, secure: false, auth: { user, pass }, logger: false }).on(
      'error',
      () => {},
    );
    await client.connect();
    await client.mailboxOpen('INBOX');
    return work(client).finally(() => client.logout());
  }
  const startWatcher = (env = {}) =>
    postern.another({
      roles: ['api', 'watcher'],
      env: { ...dovecot.settings, IMAP_AUTHSERV_ID: 'mx.agents.test', ...env },
    });
  const inbox = async (address) => (await postern.admin.get(`/v1/messages?address=${address}&limit=200`)).body.messages;
  const subjects = async (address) => (await inbox(address)).map((message) => message.subject).sort();
  const eventSubjects = async () =>
    (await fox.get('/v1/events?limit=200')).body.events.map((event) => event.data.subject).sort();
  const scanned = (generation) =>
    expect
      .poll(async () => {
        const state = await readImapState(postern.ctx);
        return (
          state?.generation === generation &&
          !state.importing &&
          !state.rescanRequested &&
          state.scanUid === state.scanUntil
        );
      })
      .toBe(true);
  async function arrives(subject, raw = mail(subject), to = fox.address) {
    await dovecot.deliver(raw, { to });
    const found = await fox.post('/v1/messages/wait', {
      address: fox.address,
      subjectContains: subject,
      timeoutSec: 40,
    });
    expect(found.status).toBe(200);
    return found.body;
  }

  beforeAll(async () => {
    dovecot = await startDovecot();
    postern = await startPostern({ roles: ['api'], env: { LIST_RATE_PER_MIN: '0' } });
    fox = await postern.createIdentity({ localpart: 'fox' });
  });
  afterAll(async () => {
    await postern.stop();
    await dovecot.stop();
  });

  test('the first sync imports old mail with its time and flag, and raises no event', async () => {
    await inMailbox(async (client) => {
      await client.append('INBOX', routed('old read', 'fox'), ['\\Seen'], longAgo);
      await client.append('INBOX', routed('old unread', 'FOX+tag'), [], longAgo);
      await client.append('INBOX', routed('for a successor', 'reborn'), [], longAgo);
      await client.append('INBOX', routed('for a latecomer', 'late'), [], longAgo);
      await client.append('INBOX', routed('for an import', 'moved'), [], longAgo);
    });
    await postern.createIdentity({ localpart: 'reborn' });
    await postern.admin.delete('/v1/identities/reborn@agents.test');
    await postern.createIdentity({ localpart: 'reborn' });

    watcher = await startWatcher({ IMAP_POLL_SECONDS: '3600' });
    await scanned(1);
    expect((await inbox(fox.address)).map(({ subject, seen, receivedAt }) => [subject, seen, receivedAt])).toEqual([
      ['old unread', false, longAgo.toISOString()],
      ['old read', true, longAgo.toISOString()],
    ]);
    expect(await eventSubjects()).toEqual([]);
    expect(await subjects('reborn@agents.test')).toEqual([]);
    expect((await watcher.as().get('/readyz')).status).toBe(200);
  });

  test('IDLE brings new mail without a poll, to its envelope recipient alone', async () => {
    await postern.createIdentity({ localpart: 'victim' });
    await arrives('by idle', mail('by idle', 'Delivered-To: victim@agents.test\r\nTo: victim@agents.test\r\n'));
    expect(await subjects('victim@agents.test')).toEqual([]);
    expect(await eventSubjects()).toEqual(['by idle']);
  });

  test("only the configured server's Authentication-Results count", async () => {
    const results = (server) =>
      `Authentication-Results: ${server}; spf=pass smtp.mailfrom=outside.test; dmarc=pass header.from=outside.test\r\n`;
    expect(await arrives('vouched', mail('vouched', results('mx.agents.test')))).toMatchObject({
      authenticated: true,
      auth: { spf: 'pass', dkim: 'none', dmarc: 'pass' },
    });
    expect(await arrives('self-made', mail('self-made', results('outside.test')))).toMatchObject({
      authenticated: false,
    });
  });

  test('it reconnects, and one of two replicas reads', async () => {
    const standby = await startWatcher({ IMAP_POLL_SECONDS: '1' });
    dovecot.dropConnections();
    await arrives('after a drop');
    await watcher.stop();
    watcher = standby;
    await arrives('after a hand-over');
    expect(await eventSubjects()).toEqual(['after a drop', 'after a hand-over', 'by idle', 'self-made', 'vouched']);
  });

  test('polling notices a connection that went silent', async () => {
    dovecot.stallConnections();
    await arrives('after a stall');
  });

  test('a new UIDVALIDITY loses nothing, repeats nothing and brings nothing back', async () => {
    const { id } = await arrives('deleted');
    await fox.delete(`/v1/messages/${id}?address=${fox.address}`);
    await inMailbox(async (client) => {
      for (const _ of [1, 2]) await client.append('INBOX', routed('twin', 'fox'));
    });
    await expect
      .poll(async () => (await subjects(fox.address)).filter((subject) => subject === 'twin'))
      .toHaveLength(2);
    await postern.createIdentity({ localpart: 'late' });
    const [before, eventsBefore] = [await subjects(fox.address), await eventSubjects()];

    await dovecot.goOffline();
    await dovecot.deliver(mail('meanwhile'), { to: fox.address });
    await dovecot.changeUidValidity();
    await scanned(2);
    expect(await subjects(fox.address)).toEqual([...before, 'meanwhile'].sort());
    expect(await eventSubjects()).toEqual([...eventsBefore, 'meanwhile'].sort());
    expect(await subjects('late@agents.test')).toEqual([]);
  });

  test('a requested rescan brings mail to an identity that existed elsewhere, and to no other', async () => {
    const before = await subjects(fox.address);
    await postern.createIdentity({ localpart: 'moved' });
    await transaction(postern.ctx, async (tx) => {
      await tx.sql`update identities set created_at = ${new Date(Date.now() - 9 * DAY)} where address = 'moved@agents.test'`;
      requestImapRescan(tx);
    });
    await scanned(2);
    expect(await subjects('moved@agents.test')).toEqual(['for an import']);
    expect(await subjects('late@agents.test')).toEqual([]);
    expect(await subjects(fox.address)).toEqual(before);
  });

  test('after a new UIDVALIDITY, unread mail does not wait for the whole mailbox', async () => {
    await inMailbox(async (client) => {
      for (let n = 0; n < 450; n++) await client.append('INBOX', routed(`padding ${n}`, 'nobody'));
    });
    await arrives('after the filler');
    await dovecot.goOffline();
    await dovecot.deliver(mail('unread'), { to: fox.address });
    await dovecot.changeUidValidity();
    await scanned(3);
    // A row's `xmin` is the transaction that wrote it.
    const [{ sooner }] = await postern.ctx.sql`
      select (select xmin::text::int8 from events where data->>'subject' = 'unread')
          <= (select xmin::text::int8 from imap_messages where generation = 3 and uid = 200) as sooner`;
    expect(sooner).toBe(true);
    await inMailbox((client) => client.messageDelete({ subject: 'padding' }));
  });

  test('a mail that comes back under a new UID is not stored again, but a copy beside it is', async () => {
    const copies = async () => (await subjects(fox.address)).filter((subject) => subject === 'wanderer').length;
    await arrives('wanderer');
    await inMailbox(async (client) => {
      await client.mailboxCreate('Elsewhere');
      await client.messageMove({ subject: 'wanderer' }, 'Elsewhere');
      await client.mailboxOpen('Elsewhere');
      await client.messageMove('1', 'INBOX');
    });
    await arrives('after its return');
    expect(await copies()).toBe(1);
    await inMailbox((client) => client.messageCopy({ subject: 'wanderer' }, 'INBOX'));
    await expect.poll(copies).toBe(2);
  });

  test('a mail over the size limit is marked, and holds up nothing', async () => {
    await dovecot.deliver(mail('huge') + `${'x'.repeat(998)}\r\n`.repeat(27_000), { to: fox.address });
    await arrives('after the huge one');
    const found = await fox.post('/v1/messages/wait', { address: fox.address, subjectContains: 'huge' });
    expect(found.body).toMatchObject({ subject: 'huge', parseError: 'too_large' });
  });

  test('retention deletes from the mailbox only what came after the first sync and reached an identity', async () => {
    await dovecot.deliver(mail('for nobody'), { to: 'nobody@agents.test' });
    await arrives('last');
    postern.clock.advance(31 * DAY);
    const remaining = () =>
      inMailbox(async (client) =>
        (await client.fetchAll('1:*', { envelope: true })).map((found) => found.envelope.subject).sort(),
      );
    await expect
      .poll(remaining, { interval: 200 })
      .toEqual(['for a latecomer', 'for a successor', 'for an import', 'for nobody', 'huge', 'old read', 'old unread']);
  });

  test("the server's certificate is verified unless that is turned off", async () => {
    const secured = await startDovecot({ tls: 'implicit' });
    const strict = await startPostern({ roles: ['api', 'watcher'], env: secured.settings });
    await expect.poll(async () => (await readImapState(strict.ctx))?.lastError).toMatch(/self.signed/);
    expect((await strict.as().get('/readyz')).body.missing).toEqual(['imap']);
    await strict.stop();
    const lax = await startPostern({
      roles: ['api', 'watcher'],
      env: { ...secured.settings, IMAP_TLS_REJECT_UNAUTHORIZED: 'false' },
    });
    await expect.poll(async () => (await lax.as().get('/readyz')).status).toBe(200);
    await lax.stop();
    await secured.stop();
  });
});
