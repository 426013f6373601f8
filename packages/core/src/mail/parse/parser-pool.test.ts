import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { parseMail } from './parse-mail.ts';
import { createParserPool, type ParserPoolOptions } from './parser-pool.ts';

const here = fileURLToPath(new URL('.', import.meta.url));
const assetsDir = mkdtempSync(join(tmpdir(), 'parser-pool-'));
const mail = (subject: string, body = 'Hello') =>
  Buffer.from(`From: ann@example.com\r\nSubject: ${subject}\r\n\r\n${body}`);

// No known mail hangs or crashes the parser, so the real thread is bundled with one that does so on request.
const MISBEHAVING = `
  import { parseMail as real } from './parse-mail.ts';
  export { salvageHeaders } from './parse-mail.ts';
  export function parseMail(raw) {
    if (raw.includes('!spin')) for (;;);
    if (raw.includes('!grow')) for (const kept = []; ; ) kept.push(new Array(10000).fill(0));
    if (raw.includes('!throw')) throw new Error('broken');
    if (raw.includes('!dawdle')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600);
    return real(raw);
  }`;

beforeAll(async () => {
  writeFileSync(join(assetsDir, 'package.json'), '{"type":"commonjs"}');
  await build({
    entryPoints: [join(here, 'parse-thread.ts')],
    outdir: assetsDir,
    bundle: true,
    platform: 'node',
    plugins: [
      {
        name: 'misbehaving',
        setup(bundler) {
          bundler.onResolve({ filter: /parse-mail/ }, ({ importer }) =>
            importer.endsWith('parse-thread.ts') ? { path: 'parser', namespace: 'misbehaving' } : undefined,
          );
          bundler.onLoad({ filter: /./, namespace: 'misbehaving' }, () => ({
            contents: MISBEHAVING,
            resolveDir: here,
          }));
        },
      },
    ],
  });
});
afterAll(() => rmSync(assetsDir, { recursive: true }));

function startPool(options: Partial<ParserPoolOptions> = {}) {
  const pool = createParserPool({ assetsDir, ...options });
  onTestFinished(() => pool.close());
  return pool;
}

test('each of many mails, small and large, gets its own result', async () => {
  const pool = startPool();
  const mails = Array.from({ length: 100 }, (_, n) =>
    mail(`Mail ${n}`, n % 20 ? `Code: ${100_000 + n}` : 'word '.repeat(250_000)),
  );
  mails.push(Buffer.from('Content-Type: image/png\r\n\r\nbytes'));
  expect(await Promise.all(mails.map(pool.parse))).toEqual(structuredClone(await Promise.all(mails.map(parseMail))));
});

test('mail passes mails that hang, even more of them than there are threads', async () => {
  const pool = startPool({ deadlineMs: 600_000 });
  const before = pool.parse(mail('Before'));
  const hanging = Promise.allSettled(Array.from({ length: 5 }, () => pool.parse(mail('Hostile', '!spin'))));
  const after = pool.parse(mail('After'));
  expect(await Promise.all([before, after])).toMatchObject([
    { subject: 'Before', fault: null },
    { subject: 'After', fault: null },
  ]);
  await pool.close();
  expect((await hanging).map(({ status }) => status)).toEqual(Array(5).fill('rejected'));
});

test('a slow mail within the deadline is read whole', async () => {
  const pool = startPool();
  const parsed = await Promise.all([pool.parse(mail('Slow', '!dawdle')), pool.parse(mail('Next'))]);
  expect(parsed).toMatchObject([
    { text: '!dawdle', fault: null },
    { text: 'Hello', fault: null },
  ]);
});

test.each([
  ['!spin', 'timeout', { deadlineMs: 2000 }],
  ['!grow', 'out_of_memory', { memoryMb: 64 }],
  ['!throw', 'unreadable', {}],
])('%s is marked %s and keeps its headers, and its neighbours are not marked', async (body, fault, options) => {
  const pool = startPool(options);
  const parsed = await Promise.all([mail('Before'), mail('Hostile', body), mail('After')].map(pool.parse));
  expect(parsed).toMatchObject([
    { subject: 'Before', text: 'Hello', fault: null },
    { subject: 'Hostile', fromText: 'ann@example.com', text: '', fault },
    { subject: 'After', text: 'Hello', fault: null },
  ]);
});

test('a thread that cannot start is an error, not a mark on the mail', async () => {
  await expect(startPool({ assetsDir: join(assetsDir, 'missing') }).parse(mail('Hi'))).rejects.toThrow(/parse-thread/);
});
