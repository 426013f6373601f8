import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { makeCertificate } from '@postern/testing/certificate';
import { startPostern } from '@postern/testing/postern';
import { startPostgres } from '@postern/testing/services/postgres';
import { createTransport } from 'nodemailer';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

let postern;
let agent;
beforeAll(async () => {
  postern = await startPostern({ env: { LIST_RATE_PER_MIN: '0' } });
  agent = await postern.createIdentity({ localpart: 'fox' });
});
afterAll(() => postern.stop());

/** Speaks SMTP line by line, so that bytes reach the server untouched. */
async function dial(port) {
  const socket = connect(port, '127.0.0.1');
  const lines = createInterface({ input: socket })[Symbol.asyncIterator]();
  async function reply() {
    let text = '';
    do text += `${(await lines.next()).value}\n`;
    while (/^\d{3}-[^\n]*\n$/m.test(text.slice(text.lastIndexOf('\n', text.length - 2) + 1)));
    return text;
  }
  const say = (line) => socket.write(Buffer.concat([Buffer.from(line), Buffer.from('\r\n')])) !== null && reply();
  await reply();
  const greeting = await say('EHLO test');
  async function send(raw, recipients = ['fox@agents.test']) {
    await say('MAIL FROM:<a@example.org>');
    for (const recipient of recipients) await say(`RCPT TO:<${recipient}>`);
    await say('DATA');
    const stuffed = Buffer.from(raw)
      .toString('latin1')
      .replace(/(^|\n)\./g, '$1..')
      .replace(/\r\n$/, '');
    return say(Buffer.from(`${stuffed}\r\n.`, 'latin1'));
  }
  return { socket, say, send, greeting, close: () => once(socket.end('QUIT\r\n'), 'close') };
}

async function readBack(smtp, raw) {
  const answer = await smtp.send(raw);
  expect(answer).toMatch(/^250 /);
  return (await agent.get(`/v1/messages/${/(\d+)\n$/.exec(answer)[1]}?address=${agent.address}`)).body;
}

test('the envelope decides whose mail it is, in any letter case and with any +tag', async () => {
  const [hidden, named] = await Promise.all([postern.createIdentity(), postern.createIdentity()]);
  const smtp = await dial(postern.smtpPort);
  const tagged = hidden.address.toUpperCase().replace('@', '+Shop@');
  await smtp.send(`To: ${named.address}\r\nSubject: blind\r\n\r\nx`, [tagged, hidden.address]);
  await smtp.close();
  expect((await hidden.get(`/v1/messages?address=${hidden.address.toUpperCase()}`)).body.messages).toHaveLength(1);
  expect((await named.get(`/v1/messages?address=${named.address}`)).body.messages).toEqual([]);
});

test('unknown, deleted and outside recipients get 550', async () => {
  const gone = await postern.createIdentity();
  const smtp = await dial(postern.smtpPort);
  await smtp.say('MAIL FROM:<a@example.org>');
  expect(await smtp.say(`RCPT TO:<${gone.address}>`)).toMatch(/^250 /);
  await postern.admin.delete(`/v1/identities/${gone.address}`);
  for (const address of [gone.address, 'nobody@agents.test', 'fox@example.org', 'fox%example.org@agents.test']) {
    expect(await smtp.say(`RCPT TO:<${address}>`), address).toMatch(/^550 /);
  }
  expect(smtp.greeting).not.toMatch(/STARTTLS|AUTH/);
  await smtp.close();
});

test('a mail over 25 MB is refused, at once when its size is announced', async () => {
  const smtp = await dial(postern.smtpPort);
  expect(await smtp.say('MAIL FROM:<a@example.org> SIZE=26214401')).toMatch(/^552 /);
  expect(await smtp.send(`Subject: big\r\n\r\n${`${'x'.repeat(998)}\r\n`.repeat(26_300)}`)).toMatch(/^552 /);
  expect((await readBack(smtp, 'Subject: next\r\n\r\nx')).subject).toBe('next');
  await smtp.close();
});

test('damaged mail is stored, and its raw bytes are kept', async () => {
  const smtp = await dial(postern.smtpPort);
  const bare = await readBack(smtp, 'Subject: bare\nContent-Type: text/plain\n\nYour verification code is 482913\n');
  expect(bare).toMatchObject({ subject: 'bare', from: '', date: bare.receivedAt, otp: { codes: ['482913'] } });

  const damaged =
    'Subject: a\0b =?utf-16be?B?2AA=?=\r\nDate: 31 Dec 99999 00:00 +0000\r\nContent-Type: text/plain; charset=x-none\r\n\r\nc\0d\r\n';
  const { id, text } = await readBack(smtp, damaged);
  expect(text).toMatch(/^c.?d/);
  expect((await agent.get(`/v1/messages/${id}/raw?address=${agent.address}`)).body).toBe(damaged);

  const parts = `Subject: parts\r\nContent-Type: multipart/mixed; boundary=b\r\n\r\n${'--b\r\n\r\nx\r\n'.repeat(1001)}--b--\r\n`;
  expect(await readBack(smtp, parts)).toMatchObject({ subject: 'parts', parseError: 'too_many_parts' });
  await smtp.close();
});

test('offers STARTTLS with the certificate it is given', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'postern-tls-'));
  const { cert, key } = await makeCertificate();
  await Promise.all([writeFile(join(folder, 'cert'), cert), writeFile(join(folder, 'key'), key)]);
  const env = { SMTP_LISTEN_TLS_CERT: join(folder, 'cert'), SMTP_LISTEN_TLS_KEY: join(folder, 'key') };
  const secured = await postern.another({ roles: ['watcher'], env });
  await rm(folder, { recursive: true });
  const client = createTransport({ host: '127.0.0.1', port: secured.smtpPort, requireTLS: true, tls: { ca: cert } });
  const sent = await client.sendMail({ from: 'a@example.org', to: agent.address, subject: 'secured', text: 'x' });
  expect(sent.accepted).toEqual([agent.address]);
});

test('answers 4xx while the database is down, and recovers by itself', async () => {
  const database = await startPostgres();
  const server = await startPostern({ env: { DATABASE_URL: database.url, LOG_LEVEL: 'silent' } });
  const fox = await server.createIdentity({ localpart: 'fox' });
  const smtp = await dial(server.smtpPort);
  expect(await smtp.send('Subject: before\r\n\r\nx')).toMatch(/^250 /);

  await database.crash();
  expect(await smtp.send('Subject: during\r\n\r\nx')).toMatch(/^451 /);
  await smtp.say('MAIL FROM:<a@example.org>');
  expect(await smtp.say('RCPT TO:<owl@agents.test>')).toMatch(/^451 /);
  await smtp.say('RSET');
  expect(await fox.get(`/v1/messages?address=${fox.address}`)).toMatchObject({
    status: 503,
    body: { error: 'database_unavailable' },
  });
  expect((await server.as().get('/readyz')).body.missing).toContain('database');

  await database.restart();
  await expect.poll(async () => (await server.as().get('/readyz')).status).toBe(200);
  expect(await smtp.send('Subject: after\r\n\r\nx')).toMatch(/^250 /);
  const { messages } = (await fox.get(`/v1/messages?address=${fox.address}`)).body;
  expect(messages.map((message) => message.subject)).toEqual(['after', 'before']);
  await smtp.close();
  await server.stop();
  await database.stop();
});

describe.runIf(process.env.MIME_CORPUS)('the public MIME corpus', () => {
  test('every file arrives and reads back with its subject, sender and attachments', async () => {
    const folder = process.env.MIME_CORPUS;
    const expected = JSON.parse(await readFile(join(folder, 'expected.json'), 'utf8'));
    const smtp = await dial(postern.smtpPort);
    for (const [name, { subject, from, attachments }] of Object.entries(expected)) {
      const message = await readBack(smtp, await readFile(join(folder, name)));
      if (subject !== undefined) expect.soft(message.subject, name).toBe(subject ?? '');
      if (from !== undefined) expect.soft(message.from.toLowerCase(), name).toContain(from?.toLowerCase() ?? '');
      if (attachments !== undefined) expect.soft(message.attachments, name).toHaveLength(attachments);
    }
    await smtp.close();
  });
});

test('many large mails at once wait at their senders, while ordinary mail passes', async () => {
  const body = Buffer.from(`${'x'.repeat(998)}\r\n`.repeat(24_000));
  const taken = [];
  const sockets = [];
  for (let count = 0; count < 8; count++) {
    const { say, socket } = await dial(postern.smtpPort);
    for (const line of ['MAIL FROM:<a@example.org>', 'RCPT TO:<fox@agents.test>', 'DATA']) await say(line);
    sockets.push(socket);
  }
  for (const socket of sockets) socket.write(body, (error) => error || taken.push(socket));
  await expect.poll(() => taken.length, { timeout: 20_000 }).toBeGreaterThan(0);
  for (let count = 0; count < 10; count++) await postern.deliver({ to: agent.address, text: 'Small' });
  expect(taken.length).toBeLessThan(5);

  for (const socket of sockets) socket.destroy();
  await postern.deliver({ to: agent.address, attachments: [{ content: body.subarray(0, 1_000_000) }] });
});
