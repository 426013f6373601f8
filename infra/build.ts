// Builds the server and the command into dist/. The dashboard is built into dist/web by its own package.
import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = join(root, 'dist');

const entryPoints = [
  { out: 'postern', in: 'apps/cli/src/main.ts' },
  { out: 'parse-thread', in: 'packages/core/src/mail/parse/parse-thread.ts' },
];

const { outputFiles } = await build({
  absWorkingDir: root,
  entryPoints,
  outdir: dist,
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  // Each command loads only the chunks it needs, so a client command never loads the server.
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  // V8 keeps a module's source in memory. Names stay, so that stack traces can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  // The root manifest's dependencies are the packages that read files of their own and so cannot be bundled.
  external: [...Object.keys(manifest.dependencies), 'pg-native', '@valkey/valkey-glide'],
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
  write: false,
  logLevel: 'warning',
});

// A Postern may be running from this folder, so each file is replaced whole, and only if it changed.
for (const { path, contents } of outputFiles) {
  if (existsSync(path) && (await readFile(path)).equals(contents)) continue;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(`${path}.${process.pid}`, contents);
  await rename(`${path}.${process.pid}`, path);
}

const chunks = join(dist, 'chunks');
const current = new Set(outputFiles.map((file) => file.path));
await mkdir(chunks, { recursive: true });
for (const name of await readdir(chunks)) {
  if (name.endsWith('.js') && !current.has(join(chunks, name))) await rm(join(chunks, name), { force: true });
}

await cp(join(root, 'packages/core/migrations'), join(dist, 'migrations'), { recursive: true });
