import { httpClient } from '@postern/testing/client';
import { runPostern, spawnPostern } from '@postern/testing/command';
import { ADMIN_KEY, BASE_ENV } from '@postern/testing/postern';
import { freePort } from '@postern/testing/services/ports';
import { createEmptyDatabase } from '@postern/testing/services/postgres';
import { startWire } from '@postern/testing/services/wire';
import { createTransport } from 'nodemailer';
import { expect, onTestFinished, test } from 'vitest';

test('the roles start together on an empty database, report on it, and stop cleanly', async () => {
  const database = await createEmptyDatabase();
  onTestFinished(database.drop);
  const url = new URL(database.url);
  const wire = await startWire(Number(url.port));
  onTestFinished(wire.close);
  url.port = String(wire.port);
  const smtpPort = await freePort();
  const env = { ...BASE_ENV, DATABASE_URL: url.href, SMTP_LISTEN_PORT: String(smtpPort) };

  const roles = await Promise.all(
    ['api', 'worker', 'watcher'].map(async (role) => {
      const port = String(await freePort());
      const command = spawnPostern([role], { env: { ...env, PORT: port, HEALTH_PORT: port } });
      onTestFinished(async () => void (await command.stop('SIGKILL')));
      await command.printed(/"started"/);
      return { command, http: httpClient(`http://127.0.0.1:${port}`, ADMIN_KEY) };
    }),
  );
  const statuses = (path) => Promise.all(roles.map(async ({ http }) => (await http.get(path)).status));
  await expect.poll(() => statuses('/readyz')).toEqual([200, 200, 200]);

  const api = roles[0].http;
  const { address } = (await api.post('/v1/identities', {})).body;
  const waiting = api.post('/v1/messages/wait', { address });
  await createTransport({ host: '127.0.0.1', port: smtpPort }).sendMail({
    from: 'a@b.example',
    to: address,
    subject: 'Hi',
  });
  expect((await waiting).body.subject).toBe('Hi');

  await wire.close();
  await expect.poll(() => statuses('/readyz')).toEqual([503, 503, 503]);
  expect((await roles[1].http.get('/readyz')).body.missing).toContain('database');
  expect(await statuses('/healthz')).toEqual([200, 200, 200]);
  await wire.open();
  await expect.poll(() => statuses('/readyz')).toEqual([200, 200, 200]);

  for (const { command } of roles) expect(await command.stop()).toMatchObject({ code: 0, stderr: '' });
});

test('migrate needs only DATABASE_URL', async () => {
  const database = await createEmptyDatabase();
  onTestFinished(database.drop);
  expect(await runPostern(['migrate'], { env: { DATABASE_URL: database.url } })).toMatchObject({ code: 0, stderr: '' });
  for (const command of ['migrate', 'api']) {
    const outcome = await runPostern([command], { env: BASE_ENV });
    expect(outcome).toMatchObject({ code: 1, stderr: expect.stringMatching(/^postern: DATABASE_URL [^\n]*\n$/) });
  }
});
