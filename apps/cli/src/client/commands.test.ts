import { randomBytes } from 'node:crypto';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runPostern } from '@postern/testing/command';
import { ADMIN_KEY } from '@postern/testing/postern';
import { freePort } from '@postern/testing/services/ports';
import { scratchFolder } from '@postern/testing/services/scratch';
import { taskParties } from '@postern/testing/tasks';
import { manifestFor, register } from '@postern/testing/transfers';
import { startWebhookRig } from '@postern/testing/webhooks';
import { afterAll, beforeAll, expect, test } from 'vitest';

let server;
let scratch;
beforeAll(async () => {
  const env = { ALLOW_PRIVATE_FETCH: 'true', TASK_LEASES_ENABLED: 'true', MCP_MAX_WAIT_SECONDS: '1' };
  [server, scratch] = await Promise.all([startWebhookRig({ env }), scratchFolder('cli')]);
});
afterAll(() => Promise.all([server.stop(), scratch.remove()]));

/** The command as this caller types it. The first argument is split at spaces. */
function as({ token }, env = {}) {
  const options = { cwd: scratch.path, env: { POSTERN_URL: server.url, POSTERN_TOKEN: token, ...env } };
  const run = (line, ...more) => runPostern([...line.split(' '), ...more], options);
  return Object.assign(run, {
    piped: (input, line) => runPostern(line.split(' '), { ...options, input }),
    async json(line, ...more) {
      const { code, stdout, stderr } = await run(line, ...more, '--json');
      expect(code, stderr).toBe(0);
      return JSON.parse(stdout);
    },
  });
}
const admin = () => as({ token: ADMIN_KEY });

test('prints only the code or the link, and exits with 3 when none comes', async () => {
  const scout = await admin().json('identities create scout@agents.test --scopes read:messages');
  const waiting = as(scout)('wait --code');
  await server.deliver({ to: scout.address, subject: 'Sign in', text: 'Your verification code is 482913' });
  expect(await waiting).toEqual({ code: 0, stdout: '482913\n', stderr: '' });

  const link = 'https://example.org/verify?token=a1b2c3d4e5f6a7b8';
  await server.deliver({ to: scout.address, subject: 'Confirm', text: `Verify your email: ${link}` });
  expect((await as(scout)('wait --link')).stdout).toBe(`${link}\n`);
  const late = await as(scout)('wait --code --timeout 1s');
  expect(late).toMatchObject({ code: 3, stdout: '', stderr: expect.stringContaining('already_returned') });
});

test('sends standard input with attachments, and reads, saves, answers and deletes the mail', async () => {
  const [ada, bob] = [await server.createIdentity(), await server.createIdentity()];
  const bytes = randomBytes(3000);
  await writeFile(join(scratch.path, 'a,b.bin'), bytes);
  const sent = await as(ada).piped('\ufeffGrüße\r\n', `send -t ${bob.address} -s Figures --attach a,b.bin`);
  expect(sent.code, sent.stderr).toBe(0);

  const [{ id, threadId }] = await as(bob).json('messages search grüße');
  expect((await as(bob).json(`messages read ${id}`)).text.trim()).toBe('Grüße');
  expect((await as(bob)(`messages download ${id}`)).stdout).toBe('a,b (2).bin\n');
  expect(await readFile(join(scratch.path, 'a,b (2).bin'))).toEqual(bytes);
  const raw = await bob.get(`/v1/messages/${id}/raw?address=${bob.address}`);
  expect((await as(bob)(`messages raw ${id}`)).stdout).toBe(raw.body);

  await as(bob).json(`messages reply ${id} --text Thanks`);
  expect((await as(bob)(`threads read ${threadId}`)).stdout).toMatch(/\| Grüße.*\| Thanks/s);
  await as(bob).json(`messages seen ${id}`);
  expect(await as(bob).json('messages list --unseen')).toEqual([]);
  await as(bob).json(`messages delete ${id}`);
  expect(await as(bob)(`messages read ${id}`)).toEqual({ code: 1, stdout: '', stderr: 'postern: not_found\n' });
});

test('lets no control code from a mail through, and keeps its JSON exact', async () => {
  const reader = await server.createIdentity();
  const codes = 'a\x1b]0;title\x07b\x9b31mc\u202ed\u2066e\x7f';
  const attachments = [{ filename: `${codes}.txt`, content: 'x' }];
  await server.deliver({ to: reader.address, subject: codes, text: codes, attachments });
  const [{ id }] = (await reader.get(`/v1/messages?address=${reader.address}`)).body.messages;
  for (const line of [
    'messages list',
    `messages read ${id}`,
    `messages read ${id} --json`,
    `messages attachments ${id}`,
  ]) {
    const { stdout } = await as(reader)(line);
    expect(stdout).toContain('title');
    expect(stdout).not.toMatch(/(?!\n)[\p{Cc}\u202e\u2066]/u);
  }
  const stored = await reader.get(`/v1/messages/${id}?address=${reader.address}`);
  expect(stored.body.text).toContain('\x1b');
  expect(await as(reader).json(`messages read ${id}`)).toEqual(stored.body);
});

test('exits with 0 for an approval only when it is approved', async () => {
  const { boss, worker, newTask } = await taskParties(server);
  const request = `approvals request deploy ship -t ${worker.address} -s Ship?`;
  for (const [verb, code, verdict] of [
    ['reject', 4, 'REJECTED'],
    ['approve', 0, 'APPROVED'],
  ]) {
    const asking = as(boss)(request);
    const open = async () => (await worker.get('/v1/tasks?state=input-required')).body.tasks;
    await expect.poll(open).toHaveLength(1);
    const [{ id }] = await open();
    await as(worker).json(`approvals ${verb} ${id}`);
    expect(await asking).toMatchObject({ code, stdout: expect.stringContaining(`\n${verdict}`) });
    expect((await as(boss)(`tasks wait ${id} --json`)).code).toBe(code);
  }
  expect((await as(boss)('tasks list')).stdout).toMatch(/APPROVED.*REJECTED/s);
  expect(await as(boss)(`${request} --timeout 1`)).toMatchObject({
    code: 3,
    stdout: expect.stringContaining('PENDING'),
  });

  const forged = await newTask();
  await worker.post(`/v1/tasks/${forged}/state`, { state: 'completed', result: { decision: 'approved' } });
  expect(await as(boss)(`approvals wait ${forged}`)).toMatchObject({ code: 1, stdout: '' });
});

test('works a task under a lease that never stands on the command line', async () => {
  const { boss, worker } = await taskParties(server);
  const { id } = await as(boss).json(`tasks create -t ${worker.address} -s Check --body Now`);
  const { leaseToken } = await as(worker).json('tasks claim');
  expect((await as(worker)(`tasks renew ${id}`)).code).toBe(2);
  await as(worker, { POSTERN_LEASE_TOKEN: leaseToken }).json(`tasks update ${id} failed --result {"passed":false}`);
  expect(await as(boss)(`tasks wait ${id}`)).toMatchObject({
    code: 4,
    stdout: expect.stringContaining('"passed":false'),
  });
});

test('changes one rule of a policy and keeps the others, and releases what it holds', async () => {
  const { address } = await server.createIdentity();
  await admin().json(`identities set-policy ${address} --allow-to @example.com --allow-from a@example.com`);
  const policy = await admin().json(`identities set-policy ${address} --block-from @example.org --no-allow-from`);
  expect(policy).toMatchObject({ allowTo: ['@example.com'], blockFrom: ['@example.org'], allowFrom: null });
  await server.deliver({ to: address, subject: 'Held', text: 'x' });
  const [held] = await admin().json(`quarantine list -a ${address}`);
  await admin().json(`quarantine release ${held.id}`);
  expect((await admin()(`messages list -a ${address}`)).stdout).toContain('Held');
});

test('moves files to an agent, and leaves no draft when it cannot', async () => {
  const [sender, agent] = [await server.createIdentity(), await server.createIdentity()];
  const { did } = await as(agent).json('whoami');
  await register(agent, server.receiver, 'agent', manifestFor(did));
  const bytes = randomBytes(300_000);
  await mkdir(join(scratch.path, 'out'));
  await Promise.all([writeFile(join(scratch.path, 'out/big'), bytes), writeFile(join(scratch.path, 'out/empty'), '')]);

  const { id } = await as(sender).json(`transfers send out/big out/empty --to ${did}`);
  await as(agent).json(`transfers download ${id} --dir in`);
  expect((await readdir(join(scratch.path, 'in'))).sort()).toEqual(['big', 'empty']);
  expect(bytes.equals(await readFile(join(scratch.path, 'in/big')))).toBe(true);

  const nobody = did.replace(/.{12}$/, '0'.repeat(12));
  expect((await as(sender)(`transfers send out/big --to ${nobody}`)).stderr).toContain('unknown_recipient');
  expect((await as(sender).json('transfers list')).map(({ state }) => state)).toEqual(['revoked', 'sent']);
});

test('shows a dead letter and replays it', async () => {
  const hook = await server.subscribe();
  hook.answer(400);
  await hook.emit();
  await expect.poll(hook.deadLetters).toHaveLength(1);
  const [{ deliveryId }] = await admin().json(`dead-letters list --webhook ${hook.id}`);
  expect((await admin()(`dead-letters show ${deliveryId}`)).stdout).toContain('http_400');
  expect((await admin()(`webhooks test ${hook.id}`)).code).toBe(4);
  hook.answer(200);
  expect(await admin().json(`webhooks replay ${hook.id} --since 1h`)).toEqual({ count: 1 });
  const [first, again] = await hook.received(2);
  expect(again.json().id).toBe(first.json().id);
});

test('reaches any route through call', async () => {
  const { address } = await server.createIdentity();
  expect(await admin().json(`call setPushTier address=${address} pushContentTier:=2`)).toMatchObject({
    pushContentTier: 2,
  });
  const draft = await admin().piped(JSON.stringify({ from: address }), 'call createTransfer --data -');
  await writeFile(join(scratch.path, 'note'), 'four');
  const upload = `call uploadTransferFile id=${JSON.parse(draft.stdout).id} name=n --upload note`;
  expect(await admin().json(upload)).toMatchObject({ size: 4 });
  expect((await admin()('call constructor')).code).toBe(2);
});

test('tells wrong usage from a refusal, and says what to do', async () => {
  const fails = (code, text) => ({ code, stdout: '', stderr: expect.stringContaining(text) });
  expect(await admin()('messages list')).toEqual(fails(2, 'give --address'));
  expect(await admin()('wait --timeout soon')).toEqual(fails(2, '--timeout: soon is not a duration'));
  expect(await admin()('send --token x')).toMatchObject({ code: 2 });
  expect(await admin().piped(Buffer.from([0xfc]), 'notify Title')).toEqual(fails(2, 'not UTF-8'));
  expect(await as({ token: 'oa_wrong' })('whoami --json')).toEqual(fails(1, '{"error":"unauthorized","status":401}'));
  const closed = { POSTERN_URL: `http://127.0.0.1:${await freePort()}` };
  expect(await as({ token: 'oa_x' }, closed)('webhooks enable whk_1')).toEqual(fails(1, 'ECONNREFUSED'));
});

test('prints MCP settings that hold no token', async () => {
  const clients = await admin().json('connect');
  expect(clients).toHaveLength(6);
  for (const { settings } of clients) expect(settings).toContain(server.url);
  expect(JSON.stringify(clients)).not.toContain(ADMIN_KEY);
  expect(JSON.parse((await admin()('connect claude-code')).stdout).mcpServers.postern.url).toBe(`${server.url}/mcp`);
});
