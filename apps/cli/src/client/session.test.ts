import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runPostern, spawnPostern } from '@postern/testing/command';
import { startReceiver } from '@postern/testing/receiver';
import { freePort } from '@postern/testing/services/ports';
import { createDatabase } from '@postern/testing/services/postgres';
import { scratchFolder } from '@postern/testing/services/scratch';
import { afterAll, beforeAll, expect, test } from 'vitest';

let scratch;
let database;
let other;
let up;
let port;
const run = (env = {}, options = {}) =>
  runPostern(['whoami', '--json'], { env: { DATA_DIR: scratch.path, ...env }, ...options });

beforeAll(async () => {
  [scratch, database, other, port] = await Promise.all([
    scratchFolder('cli'),
    createDatabase(),
    startReceiver(),
    freePort(),
  ]);
  const env = { DATA_DIR: scratch.path, DATABASE_URL: database.url, PORT: String(port), SMTP_LISTEN_PORT: '0' };
  up = spawnPostern(['up'], { env });
  await up.printed(/Ctrl-C/);
});
afterAll(async () => {
  await up.stop();
  await Promise.all([scratch.remove(), database.drop(), other.close()]);
});

test("acts as the admin of this machine's server, and sends its key nowhere else", async () => {
  await writeFile(join(scratch.path, '.env'), `PORT=${other.port}\n`);
  for (const env of [{}, { POSTERN_URL: `http://localhost:${port}/` }]) {
    const { stdout } = await run(env, { cwd: scratch.path });
    expect(JSON.parse(stdout)).toEqual({ url: `http://127.0.0.1:${port}`, admin: true });
  }
  expect(await run({ POSTERN_URL: other.url })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('POSTERN_TOKEN'),
  });
  expect(other.connections).toBe(0);
});

test('does not take an empty POSTERN_TOKEN for a wish to be the admin', async () => {
  expect(await run({ POSTERN_TOKEN: '' })).toMatchObject({ code: 2, stdout: '' });
});

test('loads nothing of the server', async () => {
  const coverage = await scratchFolder('coverage');
  expect((await run({ NODE_V8_COVERAGE: coverage.path })).code).toBe(0);
  const [report] = await readdir(coverage.path);
  const { result } = JSON.parse(await readFile(join(coverage.path, report), 'utf8'));
  await coverage.remove();
  const files = result.filter(({ url }) => url.startsWith('file:'));
  const loaded = (await Promise.all(files.map(({ url }) => readFile(new URL(url), 'utf8')))).join('');
  expect(loaded).toContain('POSTERN_TOKEN');
  expect(loaded).not.toMatch(/ZodError|Bad setting/);
  expect(loaded.length).toBeLessThan(250_000);
});

test('keeps the key to itself once the server is dead', async () => {
  await up.stop('SIGKILL');
  expect(await run()).toMatchObject({ code: 2, stderr: expect.stringContaining('postern up') });
});
