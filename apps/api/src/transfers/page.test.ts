import { HOUR, MINUTE } from '@postern/core/platform/clock';
import { startPostern } from '@postern/testing/postern';
import { startRelay } from '@postern/testing/relay';
import { codeIn, createDraft, linkIn, mailTo } from '@postern/testing/transfers';
import { afterAll, expect, test } from 'vitest';

const relay = await startRelay();
const postern = await startPostern({
  env: { ...relay.env, PUBLIC_URL: 'https://files.example', SEND_RATE_LIMIT: '1', TRANSFER_PUBLIC_RATE_PER_MIN: '0' },
});
afterAll(async () => {
  await postern.stop();
  await relay.stop();
});
const visitor = postern.as();
let people = 0;

async function invite(fields = {}) {
  const [sender, address] = [await postern.createIdentity(), `person${++people}@example.org`];
  const path = await createDraft(sender, { '<i>plans</i>.txt': 'the plans' }, fields);
  await sender.post(`${path}/finalize`, { recipients: [address] });
  const url = linkIn(await mailTo(relay, address, 1));
  const link = url.pathname;
  let mails = 1;
  return {
    ...{ sender, address, path, url, link },
    async newCode() {
      expect((await visitor.post(`${link}/code`)).status).toBe(303);
      return codeIn(await mailTo(relay, address, ++mails));
    },
    enter: (code) => visitor.post(`${link}/verify`, new URLSearchParams({ code }).toString()),
  };
}

const wrong = (code) => String((Number(code) + 1) % 1e6).padStart(6, '0');
const withPass = (answer) => ({ headers: { Cookie: answer.headers.get('set-cookie').split(';')[0] } });

test('a scanner that opens everything triggers nothing and learns no file name', async () => {
  const { sender, path, url, link } = await invite({ message: 'a private note' });
  expect(url.origin).toBe('https://files.example');
  const sends = async () => (await postern.ctx.sql`select from sends`).count;
  const before = await sends();
  const [{ id }] = await postern.ctx.sql`select id from transfer_files`;
  for (const rest of ['', '/code', '/verify', `/files/${id}`]) {
    await visitor.request('HEAD', link + rest);
    expect((await visitor.get(link + rest)).body).not.toMatch(/plans|private note|person1/);
  }
  expect(await sends()).toBe(before);
  await expect.poll(async () => (await sender.get(path)).body.recipients[0].state).toBe('delivered');
});

test('a code, typed as people type it, works once and opens only its own link', async () => {
  const [mine, other] = [await invite({ title: '<script>x</script>', message: '<img src=x>' }), await invite()];
  const code = await mine.newCode();
  expect((await other.enter(code)).status).toBe(403);
  const entered = await mine.enter(` ${code.slice(0, 3)}-${code.slice(3)}\n`);
  expect(entered.headers.get('set-cookie')).toMatch(/HttpOnly; Secure; SameSite=Lax/);
  expect((await mine.enter(code)).status).toBe(403);

  const { body } = await visitor.get(mine.link, withPass(entered));
  expect(body).not.toMatch(/<(script|img|i)\b/);
  const file = /href="([^"]+\/files\/[^"]+)"/.exec(body)[1];
  expect((await visitor.get(file, withPass(entered))).body).toBe('the plans');
  expect((await visitor.get(other.link, withPass(entered))).body).toContain('Send me a code');
  const theirs = withPass(await other.enter(await other.newCode()));
  expect((await visitor.get(file.replace(mine.link, other.link), theirs)).status).toBe(404);

  await mine.sender.delete(mine.path);
  expect((await visitor.get(file, withPass(entered))).status).toBe(410);
  postern.clock.advance(25 * HOUR);
  expect((await visitor.get(other.link, theirs)).body).toContain('Send me a code');
});

test('a code allows five tries, even at once, and ends after ten minutes or with the next', async () => {
  const { newCode, enter } = await invite();
  const first = await newCode();
  const answers = await Promise.all(Array.from({ length: 12 }, () => enter(wrong(first))));
  expect(answers.filter(({ body }) => body.includes('not the code'))).toHaveLength(4);
  expect((await enter(first)).status).toBe(403);

  const second = await newCode();
  postern.clock.advance(10 * MINUTE);
  expect((await enter(second)).status).toBe(403);

  const [replaced, newest] = [await newCode(), await newCode()];
  for (const guess of [replaced, 'abc', ...Array(3).fill(wrong(newest))]) await enter(guess);
  expect((await enter(newest)).status).toBe(303);
});

test("codes are limited by the hour and in all, apart from the sender's spent limit", async () => {
  const { link } = await invite();
  const granted = [];
  for (let hour = 0; hour < 5; hour++) {
    const answers = await Promise.all(Array.from({ length: 7 }, () => visitor.post(`${link}/code`)));
    granted.push(answers.filter(({ status }) => status === 303).length);
    postern.clock.advance(HOUR);
  }
  expect(granted).toEqual([5, 5, 5, 5, 0]);
});

test('the sender can find the code nowhere, not even in a bounce', async () => {
  const { sender, address, path, newCode } = await invite();
  const code = await newCode();
  const mail = relay.mailsTo(address)[1];
  await postern.deliver({ envelope: { from: '', to: mail.from }, to: mail.from, text: mail.raw }).catch(() => {});
  expect((await postern.admin.post('/v1/identities', { localpart: mail.from.split('@')[0] })).status).toBe(400);
  expect(mail.raw.toString()).not.toMatch(new RegExp(`^(From|Reply-To|Sender):.*${sender.address}`, 'im'));
  const mailbox = `/v1/messages?address=${sender.address}`;
  for (const route of [path, mailbox, `/v1/threads?address=${sender.address}`, '/v1/send/history', '/v1/events']) {
    const { status, body } = await sender.get(route);
    expect([route, status]).toEqual([route, 200]);
    expect(JSON.stringify(body)).not.toMatch(new RegExp(`\\b${code}\\b`));
  }
});

test.for(['approved', 'rejected'])('a mail that a reviewer has %s decides whether codes go out', async (decision) => {
  const [sender, reviewer] = [await postern.createIdentity(), await postern.createIdentity()];
  await postern.admin.put(`/v1/identities/${sender.address}/policy`, { approveSendsBy: reviewer.address });
  const [address, path] = [`${decision}@example.org`, await createDraft(sender, { a: 'a' })];
  const { body } = await sender.post(`${path}/finalize`, { recipients: [address] });
  expect(body.recipients).toMatchObject([{ state: 'pending', reason: 'awaiting_approval' }]);

  const { approvalTaskId } = (await sender.get('/v1/send/history')).body.items[0];
  const link = linkIn(JSON.stringify((await sender.get(`/v1/tasks/${approvalTaskId}`)).body)).pathname;
  expect((await visitor.post(`${link}/code`)).status).toBe(404);
  expect(relay.mailsTo(address)).toEqual([]);

  expect((await reviewer.post(`/v1/tasks/${approvalTaskId}/decision`, { decision })).status).toBe(200);
  const [state, status] = decision === 'approved' ? ['delivered', 303] : ['dead-lettered', 404];
  await expect.poll(async () => (await sender.get(path)).body.recipients[0].state).toBe(state);
  expect((await visitor.post(`${link}/code`)).status).toBe(status);
});

test('a wrong or expired link says so', async () => {
  const { link } = await invite({ expires_in: 60 });
  expect(await visitor.get(`${link}x`)).toMatchObject({ status: 404, body: expect.stringContaining('leads nowhere') });
  postern.clock.advance(MINUTE);
  expect(await visitor.post(`${link}/code`)).toMatchObject({ status: 410, body: expect.stringContaining('expired') });
});
