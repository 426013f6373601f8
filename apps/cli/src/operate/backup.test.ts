import { existsSync } from 'node:fs';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { verifyWebhook } from '@postern/sdk/verify';
import { runPostern } from '@postern/testing/command';
import { newMachine } from '@postern/testing/machine';
import { BASE_ENV, startPostern } from '@postern/testing/postern';
import { startReceiver } from '@postern/testing/receiver';
import { canRun } from '@postern/testing/services/can-run';
import { inContainers } from '@postern/testing/services/containers';
import { createEmptyDatabase } from '@postern/testing/services/postgres';
import { scratchFolder } from '@postern/testing/services/scratch';
import { createTransport } from 'nodemailer';
import { describe, expect, onTestFinished, test } from 'vitest';

const succeeded = { code: 0, stderr: '' };
const refused = (pattern) => ({ code: 1, stderr: expect.stringMatching(pattern) });

describe.runIf(await canRun('postgres'))('backup and restore', () => {
  test('carry keys, tokens, mail and a pending delivery to another machine', async () => {
    const receiver = await startReceiver();
    onTestFinished(receiver.close);
    const isMail = (request) => request.headers['x-oae-event'] === 'mail.received';
    receiver.answer((request) => (isMail(request) ? 503 : 200));

    const old = await newMachine({
      WEBHOOK_ALLOW_PRIVATE_TARGETS: 'true',
      WEBHOOK_ALLOWED_PORTS: String(receiver.port),
    });
    const server = await old.up();
    const { address, token } = (await server.admin.post('/v1/identities', {})).body;
    const { secret } = (
      await server.admin.post('/v1/webhooks', { url: receiver.url, address, events: ['mail.received'] })
    ).body;
    const smtp = createTransport({ host: '127.0.0.1', port: old.smtpPort });
    await smtp.sendMail({ from: 'a@b.example', to: address, subject: 'Kept' });
    const [failed] = await receiver.waitFor(1, isMail);

    const file = join(old.cwd, 'live.backup');
    expect(await old.run(['backup', file])).toMatchObject(succeeded);
    expect((await stat(file)).mode & 0o777).toBe(0o600);
    expect(await old.run(['backup', file])).toMatchObject(refused(/already exists/));
    await server.stop();
    expect(await old.run(['backup', 'stopped.backup'])).toMatchObject(succeeded);
    expect(await old.run(['restore', file])).toMatchObject(refused(/already holds a Postern/));

    const fresh = await newMachine();
    await writeFile(join(fresh.cwd, 'cut.backup'), (await readFile(file)).subarray(0, -2000));
    expect(await fresh.run(['restore', 'cut.backup'])).toMatchObject(refused(/^postern: pg_restore: [^\n]+\n$/));
    expect(existsSync(join(fresh.dataDir, 'postern.env'))).toBe(false);
    expect(await fresh.run(['restore', file])).toMatchObject(succeeded);

    receiver.requests.length = 0;
    receiver.answer(200);
    const restored = await fresh.up();
    expect(restored.adminKey).toBe(server.adminKey);
    expect((await fresh.as(token).get(`/v1/messages?address=${address}`)).body.messages).toMatchObject([
      { subject: 'Kept' },
    ]);
    const [delivered] = await receiver.waitFor(1, isMail);
    expect(delivered.json().id).toBe(failed.json().id);
    expect(verifyWebhook({ ...delivered, secret })).toBe(true);
  }, 120_000);

  // The machine's pg_dump may be older than the container's server.
  test('move a deployment to another DATABASE_URL, and overwrite nothing', async ({ skip }) => {
    skip(await inContainers());
    const [postern, target, folder] = await Promise.all([
      startPostern(),
      createEmptyDatabase(),
      scratchFolder('backup'),
    ]);
    onTestFinished(() => Promise.all([postern.stop(), target.drop(), folder.remove()]));
    const { address, token } = await postern.createIdentity();
    const run = (args, env) => runPostern(args, { cwd: folder.path, env: { ...BASE_ENV, ...env } });
    const source = { DATABASE_URL: postern.ctx.settings.DATABASE_URL };
    const wrongSecret = { TASK_SIGNING_SECRET: 'x'.repeat(32) };

    expect(await run(['backup', 'b'], { ...source, ...wrongSecret })).toMatchObject(refused(/TASK_SIGNING_SECRET/));
    expect(await run(['backup', 'b'], { ...source, API_BIND: '0.0.0.0', UNRELATED: 'x' })).toMatchObject(succeeded);
    const { stdout: settings } = await run(['restore', '--settings', 'b']);
    expect(
      Object.fromEntries(
        settings
          .trim()
          .split('\n')
          .map((line) => line.split('=')),
      ),
    ).toEqual(BASE_ENV);

    expect(await run(['restore', 'b'], source)).toMatchObject(refused(/not empty/));
    expect(await run(['restore', 'b'], { DATABASE_URL: target.url, ...wrongSecret })).toMatchObject(
      refused(/not the backup's/),
    );
    const input = await readFile(join(folder.path, 'b'));
    expect(await runPostern(['restore', '-'], { input, env: { ...BASE_ENV, DATABASE_URL: target.url } })).toMatchObject(
      succeeded,
    );

    const moved = await postern.another({ env: { DATABASE_URL: target.url } });
    expect((await moved.as(token).get(`/v1/messages?address=${address}`)).status).toBe(200);
    await moved.stop();
  });
});

test('restore names a file that is no backup', async () => {
  expect(await runPostern(['restore', '-'], { input: 'DOMAIN=a.test\n' })).toMatchObject(refused(/is not a backup/));
});
