import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { isRoot } from '@postern/host/account';
import { readPidFile } from '@postern/host/postgres-cluster';
import { newMachine } from '@postern/testing/machine';
import { canRun } from '@postern/testing/services/can-run';
import { createDatabase } from '@postern/testing/services/postgres';
import { describe, expect, onTestFinished, test } from 'vitest';

const postmasterOf = async (machine) => (await readPidFile(join(machine.dataDir, 'postgres')))?.pid;

const addresses = async (server) =>
  (await server.admin.get('/v1/identities')).body.identities?.map(({ address }) => address);

function expectOneLine(outcome, pattern) {
  expect(outcome).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(/^postern: [^\n]+\n$/) });
  expect(outcome.stderr).toMatch(pattern);
}

describe.runIf(await canRun('postgres'))('postern up', () => {
  test('sets itself up, refuses a twin, stops cleanly and keeps its data', async () => {
    const machine = await newMachine();
    const first = await machine.up();
    expect(first.output()).toContain(first.adminKey);
    expect((await stat(join(machine.dataDir, 'postern.env'))).mode & 0o777).toBe(0o600);
    await expect.poll(async () => (await machine.as().get('/readyz')).status).toBe(200);
    await first.admin.post('/v1/identities', { localpart: 'scout' });

    expectOneLine(await machine.run(['up']), /already running/);
    expect(await first.stop('SIGINT')).toMatchObject({ code: 0, stderr: '' });
    expect(await postmasterOf(machine)).toBeUndefined();

    const second = await machine.up();
    expect(second.output()).not.toContain(first.adminKey);
    expect(await addresses(second)).toEqual(['scout@agents.test']);
    await second.stop();

    expectOneLine(
      await machine.run(['up'], { TASK_SIGNING_SECRET: 'x'.repeat(32) }),
      /TASK_SIGNING_SECRET is not the one/,
    );
    expect(await postmasterOf(machine)).toBeUndefined();
  });

  test('recovers from kill -9 of itself, of its database, and of both', async () => {
    const machine = await newMachine({}, `a long name, with spaces ${'x'.repeat(100)}`);
    let server = await machine.up();
    await server.admin.post('/v1/identities', { localpart: 'scout' });

    const crashed = await postmasterOf(machine);
    process.kill(crashed, 'SIGKILL');
    await expect.poll(async () => (await postmasterOf(machine)) ?? crashed).not.toBe(crashed);
    await expect.poll(() => addresses(server)).toEqual(['scout@agents.test']);

    await server.stop('SIGKILL');
    await expect.poll(() => postmasterOf(machine)).toBeUndefined();
    server = await machine.up();
    expect(await addresses(server)).toEqual(['scout@agents.test']);

    // Without the watchdogs that would stop it, the database is left running.
    const orphan = await postmasterOf(machine);
    const processes = execFileSync('ps', ['-Aww', '-o', 'pid=,ppid=,command='], { encoding: 'utf8' });
    const watchdogs = [...processes.matchAll(new RegExp(`^ *(\\d+) +${server.pid} .*postern-watchdog INT`, 'gm'))];
    expect(watchdogs).toHaveLength(1);
    process.kill(Number(watchdogs[0][1]), 'SIGKILL');
    await server.stop('SIGKILL');
    server = await machine.up();
    expect(await postmasterOf(machine)).not.toBe(orphan);

    const postmaster = await postmasterOf(machine);
    process.kill(server.pid, 'SIGSTOP');
    process.kill(postmaster, 'SIGKILL');
    await server.stop('SIGKILL');
    expect(await addresses(await machine.up())).toEqual(['scout@agents.test']);
  });

  test('touches nothing of a database from another major version', async () => {
    const machine = await newMachine();
    const folder = join(machine.dataDir, 'postgres');
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, 'PG_VERSION'), '99\n');
    expectOneLine(await machine.run(['up']), /needs PostgreSQL 99, .*Nothing was changed.*postern backup/);
    expect(await readdir(machine.dataDir, { recursive: true })).toEqual(['postgres', 'postgres/PG_VERSION']);
  });

  test.runIf(isRoot())('loosens no parent folder for the database', async () => {
    const machine = await newMachine({}, 'closed/data');
    await mkdir(join(machine.cwd, 'closed'), { mode: 0o700 });
    expectOneLine(await machine.run(['up']), /cannot reach .*closed\/data/);
    expect((await stat(join(machine.cwd, 'closed'))).mode & 0o777).toBe(0o700);
  });
});

test('the environment beats .env, which beats postern.env; DATABASE_URL replaces the private database', async () => {
  const database = await createDatabase();
  onTestFinished(database.drop);
  const machine = await newMachine({ DATABASE_URL: database.url, DOMAIN: '' });
  await writeFile(join(machine.cwd, '.env'), '\ufeffDOMAIN=Windows.Example\r\nPORT=1\r\n');
  const server = await machine.up();
  expect((await server.admin.post('/v1/identities', { localpart: 'a' })).body.address).toBe('a@windows.example');
  expect(await readFile(join(machine.dataDir, 'postern.env'), 'utf8')).toContain('DOMAIN=agents.test');
  expect(existsSync(join(machine.dataDir, 'postgres'))).toBe(false);
});

test('a bad setting or a busy port gets one line, and spends no admin key', async () => {
  const machine = await newMachine();
  expectOneLine(await machine.run(['up'], { PORT: 'eighty' }), /PORT must be/);
  const squatter = createServer();
  await once(squatter.listen(machine.smtpPort, '127.0.0.1'), 'listening');
  onTestFinished(() => void squatter.close());
  expectOneLine(await machine.run(['up']), /already in use.*SMTP_LISTEN_PORT/);
  expect(await readdir(machine.dataDir)).toEqual([]);
});
