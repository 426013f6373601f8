import { randomUUID } from 'node:crypto';
import { httpClient } from '@postern/testing/client';
import { spawnPostern } from '@postern/testing/command';
import { ADMIN_KEY, BASE_ENV, startPostern } from '@postern/testing/postern';
import { startProxy } from '@postern/testing/services/caddy';
import { canRun } from '@postern/testing/services/can-run';
import { freePort } from '@postern/testing/services/ports';
import { expect, onTestFinished, test } from 'vitest';

// Only Linux answers on every loopback address.
const HOSTS = ['127.0.0.2', '127.0.0.3'];

test.runIf(process.platform === 'linux' && (await canRun('caddy')))(
  'agents behind the proxy lose nothing while two API processes restart in turn',
  async () => {
    const backend = await startPostern({ roles: ['worker', 'watcher'] });
    onTestFinished(backend.stop);
    const port = await freePort();
    async function startApi(host) {
      const env = { ...BASE_ENV, DATABASE_URL: backend.ctx.settings.DATABASE_URL, API_BIND: host, PORT: String(port) };
      const api = spawnPostern(['api'], { env });
      onTestFinished(async () => void (await api.stop('SIGKILL')));
      await api.printed(/"started"/);
      return api;
    }
    const apis = await Promise.all(HOSTS.map(startApi));
    const proxy = await startProxy(HOSTS, port);
    onTestFinished(proxy.stop);

    async function signUp(mailMayArrive?: Promise<unknown>) {
      const created = await httpClient(proxy.url, ADMIN_KEY).post('/v1/identities', {});
      expect(created.status).toBe(201);
      const { address, token } = created.body;
      const agent = httpClient(proxy.url, token);
      async function wait() {
        const answer = await agent.post('/v1/messages/wait', { address });
        // A stopping process ends its waits at once and asks for a retry.
        return answer.body.error === 'shutting_down' ? wait() : answer;
      }
      const subject = randomUUID();
      const send = async () => backend.deliver({ to: address, subject, text: 'Your code is 482913' });
      const [mail] = await Promise.all([wait(), Promise.resolve(mailMayArrive).then(send)]);
      expect(mail.body).toMatchObject({ subject, otp: { codes: ['482913'] } });
      expect((await agent.get(`/v1/messages?address=${address}`)).body.messages).toHaveLength(1);
    }

    let restarting = true;
    let signUps = 0;
    async function keepSigningUp() {
      for (; restarting; signUps++) await signUp();
    }
    async function restartInTurn() {
      for (const index of [0, 1, 0, 1]) {
        const enough = signUps + 4;
        await expect.poll(() => signUps).toBeGreaterThan(enough);
        expect((await apis[index].stop()).code).toBe(0);
        apis[index] = await startApi(HOSTS[index]);
      }
    }
    const restarted = restartInTurn().finally(() => {
      restarting = false;
    });
    await Promise.all([restarted, signUp(restarted), keepSigningUp(), keepSigningUp()]);
  },
);
