import { readdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { scratchFolder } from '@postern/testing/services/scratch';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { saveDownload } from './save.ts';

let scratch;
beforeEach(async () => {
  scratch = await scratchFolder('save');
});
afterEach(() => scratch.remove());

test('any name becomes a new, visible file directly in the folder', async () => {
  const folder = join(scratch.path, 'in');
  const piece = fc.constantFrom('..', '.', '/', '\\', '\0', '\x1b', '\u202e', 'a', ' ', '-', '語'.repeat(90), '.txt');
  let count = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(piece), async (pieces) => {
      const { path } = await saveDownload(new Response('x'), folder, { name: pieces.join('') });
      expect(dirname(path)).toBe(folder);
      expect(basename(path)).not.toMatch(/^[.-]|[\p{Cc}\u202e]/u);
      expect(await readdir(folder)).toHaveLength(++count);
    }),
    { seed: 1, examples: [[['../', 'up']], [[]]] },
  );
  expect(await readdir(scratch.path)).toEqual(['in']);
});

test('writes neither over a file nor through a link', async () => {
  await writeFile(join(scratch.path, 'a.txt'), 'mine');
  await symlink(join(scratch.path, 'target'), join(scratch.path, 'a (2).txt'));
  await saveDownload(new Response('theirs'), scratch.path, { name: 'a.txt' });
  expect((await readdir(scratch.path)).sort()).toEqual(['a (2).txt', 'a (3).txt', 'a.txt']);
  expect(await readFile(join(scratch.path, 'a.txt'), 'utf8')).toBe('mine');
});

test('leaves nothing of a download with the wrong hash', async () => {
  const saving = saveDownload(new Response('x'), scratch.path, { name: 'a', sha256: '0'.repeat(64) });
  await expect(saving).rejects.toThrow('does not match its SHA-256');
  expect(await readdir(scratch.path)).toEqual([]);
});
