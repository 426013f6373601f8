import { writeFile } from 'node:fs/promises';
import { derivedFiles } from './files.ts';

for (const [path, content] of Object.entries(await derivedFiles())) {
  await writeFile(new URL(`../../${path}`, import.meta.url), content);
}
