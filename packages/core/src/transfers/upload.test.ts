import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { startPostern } from '@postern/testing/postern';
import { createDraft } from '@postern/testing/transfers';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { DAY, MINUTE } from '../platform/clock.ts';
import { newId, sha256 } from '../platform/ids.ts';
import { openStore } from './storage/stores.ts';

const MB = 1_000_000;
const postern = await startPostern({
  roles: ['api', 'worker'],
  env: { TRANSFER_MAX_BYTES: `${4 * MB}`, TRANSFER_QUOTA_BYTES: `${6 * MB}`, DATABASE_POOL_SIZE: '2' },
});
afterAll(() => postern.stop());
const { sql } = postern.ctx;

/** Sends the headers and leaves the body to the test. Without a length, the body is chunked. */
function startUpload(sender, path, length, server = postern) {
  const headers = { Authorization: `Bearer ${sender.token}`, ...(length && { 'Content-Length': length }) };
  const body = request(server.url + path, { method: 'PUT', headers, agent: false });
  body.on('error', () => {}).flushHeaders();
  onTestFinished(() => void body.destroy());
  const answer = once(body, 'response').then(async ([reply]) => ({ status: reply.statusCode, ...(await json(reply)) }));
  answer.catch(() => {});
  return { body, answer };
}

const fileIds = async (path) =>
  (await sql`select id from transfer_files where transfer_id = ${path.split('/').at(-1)}`).map(({ id }) => id);
const chunksOf = async (ids) => (await sql`select from transfer_chunks where file_id = any(${ids})`).count;
const rowsOf = async (ids) => (await sql`select from transfer_files where id = any(${ids})`).count;

async function halfUploaded(sender, path, name = 'big') {
  const before = await chunksOf(await fileIds(path));
  const upload = startUpload(sender, `${path}/files/${name}`, 3 * MB);
  upload.body.write(Buffer.alloc(1.5 * MB));
  await expect.poll(async () => chunksOf(await fileIds(path))).toBe(before + 1);
  return upload;
}

test('an upload gives its size and digest, and the same name replaces it', async () => {
  const sender = await postern.createIdentity();
  const path = await createDraft(sender, { data: Buffer.alloc(3 * MB), empty: '' });
  const [old] = await sql`select id from transfer_files where name = 'data'`;
  const content = randomBytes(3 * MB);
  const upload = startUpload(sender, `${path}/files/data`);
  upload.body.end(content);
  expect(await upload.answer).toMatchObject({ status: 201, name: 'data', size: 3 * MB, sha256: sha256(content) });
  expect((await sender.get(path)).body.files).toMatchObject([
    { name: 'empty', size: 0, sha256: sha256('') },
    { name: 'data', sha256: sha256(content) },
  ]);
  await expect.poll(() => rowsOf([old.id])).toBe(0);
  expect(await chunksOf([old.id])).toBe(0);
});

test('other queries wait, and do not fail, while uploads want every connection', async () => {
  const sender = await postern.createIdentity();
  const store = await openStore(postern.ctx, 'postgres');
  const [fileId, chunk] = [newId('fil'), Buffer.alloc(MB)];
  let writing = true;
  const written = Promise.all(Array.from({ length: 12 }, (_, at) => store.put(fileId, at, chunk))).finally(() => {
    writing = false;
  });
  written.catch(() => {});
  while (writing) expect((await sender.get('/v1/me')).status).toBe(200);
  await written;
  expect(await chunksOf([fileId])).toBe(12);
  await store.remove(fileId, 12);
});

test('a cut-off upload leaves no file and no bytes, and keeps the file it would have replaced', async () => {
  const sender = await postern.createIdentity();
  const path = await createDraft(sender, { big: 'the first version' });
  const { body } = await halfUploaded(sender, path);
  const ids = await fileIds(path);
  const early = await sender.post(`${path}/finalize`, { recipients: [sender.address] });
  expect(early.body.error).toBe('upload_in_progress');
  body.destroy();
  await expect.poll(() => rowsOf(ids)).toBe(1);
  expect(await chunksOf(ids)).toBe(1);
  expect((await sender.get(path)).body.files).toMatchObject([{ sha256: sha256('the first version') }]);
});

test('too much is refused before the body when its length is known, and midway when not', async () => {
  const sender = await postern.createIdentity();
  const path = await createDraft(sender, { a: Buffer.alloc(2 * MB) });
  const tooLarge = { status: 413, error: 'transfer_too_large', max_bytes: 4 * MB };
  expect(await startUpload(sender, `${path}/files/b`, 2 * MB + 1).answer).toEqual(tooLarge);
  expect((await sender.put(`${path}/files/b`, Buffer.alloc(8 * MB))).status).toBe(413);
  const endless = startUpload(sender, `${path}/files/b`);
  endless.body.write(Buffer.alloc(2.2 * MB));
  expect(await endless.answer).toEqual(tooLarge);
  expect((await sender.put(`${path}/files/b`, Buffer.alloc(2 * MB))).status).toBe(201);
});

test('the quota holds across simultaneous uploads to two servers, and revoking frees it', async () => {
  const [sender, second] = [await postern.createIdentity(), await postern.another({ roles: ['api'] })];
  const paths = await Promise.all(Array.from({ length: 8 }, () => createDraft(sender, {})));
  const answers = await Promise.all(
    paths.map((path, index) => {
      const upload = startUpload(sender, `${path}/files/a`, index % 4 < 2 && MB, index % 2 ? second : postern);
      upload.body.write(Buffer.alloc(MB));
      upload.body.end();
      return upload.answer;
    }),
  );
  const outcomes = answers.map(({ error = 'stored' }) => error);
  expect(outcomes.toSorted()).toEqual([...Array(2).fill('quota_exceeded'), ...Array(6).fill('stored')]);
  await sender.delete(paths[outcomes.indexOf('stored')]);
  const refused = paths[outcomes.indexOf('quota_exceeded')];
  expect((await sender.put(`${refused}/files/a`, Buffer.alloc(MB))).status).toBe(201);
});

test('stalled uploads hold no database connection, and are limited in number', async () => {
  const sender = await postern.createIdentity();
  const path = await createDraft(sender, {});
  for (let index = 0; index < 32; index++) startUpload(sender, `${path}/files/${index}`, 10).body.write('half');
  await expect.poll(() => fileIds(path)).toHaveLength(32);
  expect((await sender.put(`${path}/files/more`, 'x')).body.error).toBe('too_many_uploads');
});

test('a retry takes over from a stalled attempt, with its room', async () => {
  const sender = await postern.createIdentity();
  const path = await createDraft(sender, {});
  const stalled = await halfUploaded(sender, path);
  const content = randomBytes(3 * MB);
  expect((await sender.put(`${path}/files/big`, content)).status).toBe(201);
  stalled.body.end(Buffer.alloc(1.5 * MB));
  expect(await stalled.answer).toEqual({ status: 409, error: 'upload_superseded' });
  expect((await sender.get(path)).body.files).toMatchObject([{ sha256: sha256(content) }]);
});

test.for([
  ['revoked', 410, (sender, path) => sender.delete(path)],
  ['left by its identity', 401, (sender) => postern.admin.delete(`/v1/identities/${sender.address}`)],
])('a transfer that is %s during an upload keeps no bytes', async ([, status, end]) => {
  const sender = await postern.createIdentity();
  const path = await createDraft(sender, { small: 'x' });
  const upload = await halfUploaded(sender, path);
  const ids = await fileIds(path);
  await end(sender, path);
  upload.body.end(Buffer.alloc(1.5 * MB));
  expect(await upload.answer).toMatchObject({ status });
  await expect.poll(() => chunksOf(ids)).toBe(0);
});

test('an upload that goes silent is swept, and cannot finish with a hole in it', async () => {
  const sender = await postern.createIdentity();
  const path = await createDraft(sender, {});
  const upload = await halfUploaded(sender, path);
  const ids = await fileIds(path);
  postern.clock.advance(6 * MINUTE);
  await expect.poll(() => rowsOf(ids)).toBe(0);
  upload.body.end(Buffer.alloc(1.5 * MB));
  expect(await upload.answer).toMatchObject({ status: 409 });
  await expect.poll(async () => (await rowsOf(ids)) + (await chunksOf(ids))).toBe(0);
});

test('bad input is refused with its cause', async () => {
  const [sender, stranger] = [await postern.createIdentity(), await postern.createIdentity()];
  const scoped = await postern.createIdentity({ scopes: ['read:messages'] });
  const path = await createDraft(sender, {});
  const fault = async (name, headers) =>
    (await sender.put(`${path}/files/${name}`, 'x', { headers })).body.details[0].path;
  expect(await fault('100%')).toEqual(['name']);
  expect(await fault('a%00b')).toEqual(['name']);
  expect(await fault('n'.repeat(256))).toEqual(['name']);
  expect(await fault('a', { 'Content-Range': 'bytes 5-5/6' })).toEqual(['Content-Range']);
  expect(await fault('a', { 'Content-Type': 'multipart/form-data; boundary=b' })).toEqual(['Content-Type']);
  const others = [stranger, scoped, postern.as()].map((client) => client.put(`${path}/files/a`, 'x'));
  expect((await Promise.all(others)).map(({ status }) => status)).toEqual([404, 403, 401]);
  expect((await sender.post(`${path}/finalize`, { recipients: [sender.address] })).body.error).toBe('transfer_empty');
});

test('abandoned drafts go after a day, sent files when they expire, and records with retention', async () => {
  const sender = await postern.createIdentity();
  const [draft, sent] = [await createDraft(sender, { a: 'a' }), await createDraft(sender, { b: 'b' })];
  await sender.post(`${sent}/finalize`, { recipients: [sender.address] });
  const [draftIds, sentIds] = [await fileIds(draft), await fileIds(sent)];

  postern.clock.advance(DAY + MINUTE);
  await expect.poll(() => rowsOf(draftIds)).toBe(0);
  expect([(await sender.get(draft)).status, await chunksOf(draftIds), await chunksOf(sentIds)]).toEqual([404, 0, 1]);

  postern.clock.advance(6 * DAY);
  await expect.poll(() => chunksOf(sentIds)).toBe(0);
  expect((await sender.get(sent)).body).toMatchObject({ state: 'expired', files: [{ name: 'b' }] });

  postern.clock.advance(31 * DAY);
  await expect.poll(async () => (await sender.get(sent)).status).toBe(404);
  postern.clock.advance(MINUTE);
  await expect.poll(async () => (await sql`select from transfer_files`).count).toBe(0);
  expect((await sql`select from transfer_chunks`).count).toBe(0);
});
