import { mkdtemp, rm } from 'node:fs/promises';
import { expect, onTestFinished, test } from 'vitest';
import { tryLockFolder } from './folder-lock.ts';

test('of many that claim a folder at once, no two get it', async () => {
  const folder = await mkdtemp('/tmp/postern-test-');
  onTestFinished(() => rm(folder, { recursive: true }));
  const locks = (await Promise.all(Array.from({ length: 8 }, () => tryLockFolder(folder)))).filter(Boolean);
  expect(locks.length).toBeLessThanOrEqual(1);

  const held = locks[0] ?? (await tryLockFolder(folder));
  expect(await tryLockFolder(folder)).toBeNull();
  await held.release();
  expect(await tryLockFolder(folder)).not.toBeNull();
});
