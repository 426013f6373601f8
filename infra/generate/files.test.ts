import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { derivedFiles } from './files.ts';

test('the OpenAPI file, the SDK types and the settings page match the source', async () => {
  for (const [path, content] of Object.entries(await derivedFiles())) {
    const committed = await readFile(new URL(`../../${path}`, import.meta.url), 'utf8');
    expect(committed === content, `${path} is out of date; run \`npm run generate\``).toBe(true);
  }
});
