import { createHash } from 'node:crypto';
import { runPostern } from '@postern/testing/command';
import { BASE_ENV, startPostern } from '@postern/testing/postern';
import { canRun } from '@postern/testing/services/can-run';
import { startDovecot } from '@postern/testing/services/dovecot';
import { afterAll, expect, onTestFinished, test } from 'vitest';

const postern = await startPostern({ env: { LIST_RATE_PER_MIN: '0' } });
afterAll(postern.stop);

const tokenOf = (localpart) => `oa_${localpart.padEnd(32, '0')}`;

const entry = (localpart, more = {}) => ({
  address: `${localpart}@agents.test`,
  createdAt: '2026-01-02T03:04:05.678Z',
  tokenHash: createHash('sha256').update(tokenOf(localpart)).digest('hex'),
  ...more,
});

const runImport = (content, ...flags) =>
  runPostern(['import', '-', ...flags], {
    env: { ...BASE_ENV, DATABASE_URL: postern.ctx.settings.DATABASE_URL },
    input: typeof content === 'string' ? content : JSON.stringify(content),
  });

const find = async (localpart) =>
  (await postern.admin.get('/v1/identities')).body.identities.find(
    ({ address }) => address === `${localpart}@agents.test`,
  );

const listStatus = async (reader, mailbox) =>
  (await postern.as(tokenOf(reader)).get(`/v1/messages?address=${mailbox}@agents.test`)).status;

test('old tokens keep working, with the rights they had and no more', async () => {
  const entries = [
    entry('child', { scopes: [], parentIdentity: 'parent@agents.test' }),
    entry('parent', { scopes: ['read:messages', 'identities:create'] }),
    entry('ada', { address: 'Ada@Agents.Test', name: 'Ada', canNotifyUser: true, pushContentTier: 3 }),
    entry('tokenless', { tokenHash: undefined }),
  ];
  const savedOnWindows = `\ufeff${JSON.stringify(entries, null, 2).replaceAll('\n', '\r\n')}`;
  expect(await runImport(savedOnWindows)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Imported 4 of 4'),
  });

  expect(await find('ada')).toMatchObject({
    name: 'Ada',
    canNotifyUser: true,
    pushContentTier: 3,
    createdAt: entries[2].createdAt,
  });
  expect(await listStatus('ada', 'ada')).toBe(200);
  expect(await listStatus('ada', 'child')).toBe(403);
  expect(await listStatus('parent', 'child')).toBe(200);
  expect(await listStatus('child', 'child')).toBe(403);
  expect(await runImport(entries)).toMatchObject({ code: 0, stdout: expect.stringContaining('4 were here already') });
});

test('an identity that was made here is left alone, and adopts nobody', async () => {
  const native = await postern.createIdentity({ localpart: 'native' });
  const outcome = await runImport([entry('native'), entry('ward', { parentIdentity: native.address })]);
  expect(outcome).toMatchObject({ code: 1, stderr: expect.stringContaining(native.address) });
  expect(await listStatus('native', 'native')).toBe(401);
  expect(await listStatus('ward', 'ward')).toBe(200);
  expect((await native.get('/v1/messages?address=ward@agents.test')).status).toBe(403);
});

test.each([
  [{ address: 'bad@elsewhere.example' }, /EXTRA_DOMAINS to include elsewhere.example/],
  [{ address: 'GOOD@agents.test' }, /listed twice/],
  [{ scopes: ['admin'] }, /entry 2, scopes/],
  [{ disabled: true }, /no place for \["disabled"\]/],
])('a file with %j imports nothing', async (fault, message) => {
  const outcome = await runImport([entry('good'), entry('bad', fault)]);
  expect(outcome).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
  expect(await find('good')).toBeUndefined();
});

test.runIf(await canRun('dovecot'))('their mail follows, although the watcher has already passed it', async () => {
  const dovecot = await startDovecot();
  const watcher = await postern.another({ roles: ['watcher'], env: dovecot.settings });
  onTestFinished(() => watcher.stop().then(dovecot.stop));
  const subjects = async (client, address) =>
    (await client.get(`/v1/messages?address=${address}`)).body.messages?.map(({ subject }) => subject);

  const marker = await postern.createIdentity();
  await dovecot.deliver('Subject: Early\r\n\r\nHi\r\n', { to: 'late@agents.test' });
  await dovecot.deliver('Subject: Marker\r\n\r\nHi\r\n', { to: marker.address });
  await expect.poll(() => subjects(marker, marker.address)).toEqual(['Marker']);

  expect((await runImport([entry('late', { createdAt: '2020-01-01T00:00:00Z' })])).code).toBe(0);
  await expect.poll(() => subjects(postern.as(tokenOf('late')), 'late@agents.test')).toEqual(['Early']);
});
