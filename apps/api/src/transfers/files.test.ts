import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import { startPostern } from '@postern/testing/postern';
import { startReceiver } from '@postern/testing/receiver';
import { agentEnv, createAgent, createDraft } from '@postern/testing/transfers';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';

const host = await startReceiver();
const postern = await startPostern({
  roles: ['api'],
  env: { ...agentEnv(host), LOG_LEVEL: 'silent', DATABASE_POOL_SIZE: '2' },
});
afterAll(() => Promise.all([postern.stop(), host.close()]));
const [sender, agent] = [await postern.createIdentity(), await createAgent(postern, host)];

async function send(files) {
  const path = await createDraft(sender, files);
  return { path, ...(await sender.post(`${path}/finalize`, { recipients: [agent.did] })).body };
}

async function download(url, headers = {}, method = 'GET') {
  const response = await fetch(url, { method, headers: { Authorization: `Bearer ${agent.token}`, ...headers } });
  const bytes = Buffer.from(await response.arrayBuffer());
  return { status: response.status, headers: Object.fromEntries(response.headers), bytes };
}

test("only a recipient's own token downloads", async () => {
  const { path } = await send({ a: 'secret' });
  const clients = [agent, sender, postern.admin, await createAgent(postern, host), postern.as()];
  const answers = await Promise.all(clients.map((client) => client.get(`${path}/files/a`)));
  expect(answers.map(({ status }) => status)).toEqual([200, 403, 403, 404, 401]);
  expect((await agent.get(`${path}/files/b`)).status).toBe(404);
});

test('any name stays a plain name, and any file an attachment', async () => {
  const awkward = [
    '../../etc/passwd',
    'a/b',
    'a_b',
    'C:\\x',
    'say "hi".txt',
    'a\r\nSet-Cookie: x=1',
    '報告 📄.pdf',
    '%2F',
    '100%',
    'a?b#c',
    'x.html',
    'a/files/b',
    'end/',
  ];
  const random = fc.sample(fc.string({ unit: 'binary', minLength: 3, maxLength: 30 }), { seed: 1, numRuns: 15 });
  const names = [...new Set([...awkward, ...random.filter((name) => !name.includes('\0'))])];
  const { files } = await send(Object.fromEntries(names.map((name) => [name, `<script>${name}`])));
  expect(files.map(({ name }) => name).sort()).toEqual(names.sort());
  for (const { name, url } of files) {
    const { bytes, headers } = await download(url);
    expect(bytes.toString()).toBe(`<script>${name}`);
    expect(headers).toMatchObject({ 'content-type': 'application/octet-stream', 'x-content-type-options': 'nosniff' });
    expect(headers['content-disposition']).toMatch(/^attachment; [ -.0-[\]-~]+$/);
  }
});

test('ranges, across chunks; only the end of the file counts as a download', async () => {
  const size = 2_200_000;
  const content = randomBytes(size);
  const { path, files } = await send({ big: content, empty: '' });
  const [{ url, sha256 }, empty] = files;
  const state = async () => (await sender.get(path)).body.recipients[0];

  expect((await download(url, {}, 'HEAD')).headers).toMatchObject({ 'content-length': `${size}`, etag: `"${sha256}"` });
  await download(url, { Range: 'bytes=0-99' });
  expect(await state()).toMatchObject({ state: 'pending', downloaded_files: [] });

  const ranges = {
    '0-0': [0, 1],
    '1048570-2097160': [1_048_570, 2_097_161],
    '2000000-': [2e6, size],
    '-10': [size - 10, size],
    '5-99999999999999999999': [5, size],
    '-9999999': [0, size],
  };
  for (const [range, [from, to]] of Object.entries(ranges)) {
    const { status, headers, bytes } = await download(url, { Range: `bytes=${range}`, 'If-Range': `"${sha256}"` });
    expect([status, headers['content-range']]).toEqual([206, `bytes ${from}-${to - 1}/${size}`]);
    expect(bytes.equals(content.subarray(from, to))).toBe(true);
  }
  for (const headers of [
    { Range: 'bytes=9-1' },
    { Range: 'bytes=0-1,5-6' },
    { Range: 'bytes=5-', 'If-Range': '"old"' },
  ]) {
    const { status, bytes } = await download(url, headers);
    expect([status, bytes.equals(content)]).toEqual([200, true]);
  }
  for (const Range of [`bytes=${size}-`, 'bytes=-0']) {
    expect(await download(url, { Range })).toMatchObject({
      status: 416,
      headers: { 'content-range': `bytes */${size}` },
    });
  }
  expect(await download(empty.url)).toMatchObject({ status: 200, bytes: Buffer.alloc(0) });
  expect(await state()).toMatchObject({ state: 'downloaded', downloaded_files: ['big', 'empty'] });
});

test.for([1, 4])('a download that loses chunk %i fails instead of ending short', async (position) => {
  const { id, files } = await send({ holed: Buffer.alloc(5_000_000) });
  await postern.ctx.sql`
    delete from transfer_chunks
    where position = ${position} and file_id = (select id from transfer_files where transfer_id = ${id})`;
  await expect(download(files[0].url)).rejects.toThrow();
});

test('stalled downloads hold no database connection, are limited in number, and free their places', async () => {
  const { path, files } = await send({ big: Buffer.alloc(16_000_000) });
  const options = { agent: false, headers: { Authorization: `Bearer ${agent.token}` } };
  const stalled = Array.from({ length: 32 }, () => get(files[0].url, options).on('error', () => {}));
  await Promise.all(stalled.map((request) => once(request, 'response')));
  const firstByte = async () => (await download(files[0].url, { Range: 'bytes=0-0' })).status;
  expect(await firstByte()).toBe(429);
  for (const request of stalled) request.destroy();
  await expect.poll(firstByte).toBe(206);
  expect((await sender.get(path)).body.recipients[0].state).toBe('pending');
});
