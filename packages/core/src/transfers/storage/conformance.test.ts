import { randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { startPostern } from '@postern/testing/postern';
import { canRun } from '@postern/testing/services/can-run';
import { startSeaweedFs } from '@postern/testing/services/seaweedfs';
import { s3Env } from '@postern/testing/transfers';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { newId } from '../../platform/ids.ts';
import { readChunks, writeChunks } from './chunks.ts';
import { openStore } from './stores.ts';

const s3 = (await canRun('seaweedfs')) ? await startSeaweedFs() : undefined;
const postern = await startPostern({ roles: ['api', 'worker'], env: s3 ? s3Env(s3) : {} });
afterAll(async () => {
  await postern.stop();
  await s3?.stop();
});

const admitAll = async () => {};

describe.for(s3 ? ['postgres', 's3'] : ['postgres'])('the %s store', (name) => {
  let store;
  beforeAll(async () => {
    store = await openStore(postern.ctx, name);
  });
  const read = (id, from, to, chunkBytes = store.chunkBytes) => buffer(readChunks(store, { id, chunkBytes }, from, to));

  test.for([-1, 0, 1])('keeps a file of two chunks and %i bytes, which another process can read', async (extra) => {
    const [id, content] = [newId('fil'), randomBytes(2 * store.chunkBytes + extra)];
    expect(await writeChunks(store, id, [content], admitAll)).toBe(content.length);
    const elsewhere = await openStore((await postern.another({ roles: [] })).ctx, name);
    const copy = await buffer(readChunks(elsewhere, { id, chunkBytes: store.chunkBytes }, 0, content.length));
    expect(copy.equals(content)).toBe(true);
  });

  test('gives back any range, however the bytes arrived', async () => {
    const pieces = fc.array(fc.uint8Array({ maxLength: 40 }), { maxLength: 8 });
    await fc.assert(
      fc.asyncProperty(pieces, fc.nat(), fc.nat(), async (source, a, b) => {
        const [id, content] = [newId('fil'), Buffer.concat(source)];
        const [from, to] = [a % (content.length + 1), b % (content.length + 1)].sort((x, y) => x - y);
        await writeChunks({ ...store, chunkBytes: 16 }, id, source, admitAll);
        expect(await read(id, 0, content.length, 16)).toEqual(content);
        expect(await read(id, from, to, 16)).toEqual(content.subarray(from, to));
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  test('fails on a missing or short chunk instead of giving fewer bytes', async () => {
    const id = newId('fil');
    await store.put(id, 0, Buffer.from('short'));
    await expect(store.get(id, 0, 0, 6)).rejects.toThrow('missing or too short');
    await expect(store.get(id, 1, 0, 1)).rejects.toThrow('missing or too short');
  });

  test('removes one file, with gaps and twice over, and no other', async () => {
    const [id, other] = [newId('fil'), newId('fil')];
    for (const position of [0, 64, 69]) await store.put(id, position, Buffer.from('a'));
    await store.put(other, 0, Buffer.from('b'));
    await store.remove(id, 70);
    await store.remove(id, 70);
    for (const position of [0, 64, 69]) await expect(store.get(id, position, 0, 1)).rejects.toThrow('missing');
    expect(await store.get(other, 0, 0, 1)).toEqual(Buffer.from('b'));
  });

  test('a source that fails leaves no write under way', async () => {
    const id = newId('fil');
    function* failing() {
      yield Buffer.alloc(16, 1);
      throw new Error('cut off');
    }
    await expect(writeChunks({ ...store, chunkBytes: 16 }, id, failing(), admitAll)).rejects.toThrow('cut off');
    expect(await store.get(id, 0, 0, 16)).toEqual(Buffer.alloc(16, 1));
  });
});

describe.runIf(s3)('with a bucket configured', () => {
  test('new files go there, and the sweep empties both stores', async () => {
    const sender = await postern.createIdentity();
    const before = await postern.another({ roles: ['api'], env: { TRANSFER_S3_BUCKET: '', TRANSFER_S3_ENDPOINT: '' } });
    const { id } = (await sender.post('/v1/transfers')).body;
    await before.as(sender.token).put(`/v1/transfers/${id}/files/old`, 'in the database');
    await sender.put(`/v1/transfers/${id}/files/new`, 'in the bucket');
    const files = await postern.ctx.sql`select id, store from transfer_files where transfer_id = ${id} order by name`;
    expect(files.map((file) => file.store)).toEqual(['s3', 'postgres']);
    const starts = () =>
      Promise.all(
        files.map(async (file) =>
          (await openStore(postern.ctx, file.store)).get(file.id, 0, 0, 8).then(String, String),
        ),
      );
    expect(await starts()).toEqual(['in the b', 'in the d']);
    await sender.delete(`/v1/transfers/${id}`);
    await expect.poll(starts).toEqual(files.map(() => expect.stringContaining('missing')));
  });

  test('a wrong key is a 503, and leaves no file', async () => {
    const env = { TRANSFER_S3_SECRET_ACCESS_KEY: 'wrong', LOG_LEVEL: 'silent' };
    const sender = await (await postern.another({ roles: ['api'], env })).createIdentity();
    const { id } = (await sender.post('/v1/transfers')).body;
    const answer = await sender.put(`/v1/transfers/${id}/files/a`, 'text');
    expect(answer).toMatchObject({ status: 503, body: { error: 'storage_unavailable' } });
    expect((await sender.get(`/v1/transfers/${id}`)).body.files).toEqual([]);
  });
});
