import { Postern } from '@postern/sdk/client';
import { httpClient } from '@postern/testing/client';
import { oauthFlow } from '@postern/testing/oauth';
import { ADMIN_KEY } from '@postern/testing/postern';
import { startReceiver } from '@postern/testing/receiver';
import { startRelay } from '@postern/testing/relay';
import { startNtfy } from '@postern/testing/services/ntfy';
import { agentEnv, manifestFor } from '@postern/testing/transfers';
import { mailbox, mailHead, newsletter, prose, seededRandom } from '../rig/corpus.ts';
import { startUp } from '../rig/server.ts';
import { dialSmtp } from '../rig/smtp-client.ts';

/** What each numbered mailbox stands for. 200 ordinary ones start at `plain`. */
export const BOX = { huge: 0, peer: 1, thread: 2, guarded: 3, template: 4, plain: 5 };
export const BOXES = BOX.plain + 200;
export const PHONE_URL = 'https://ntfy.example';

export type World = Awaited<ReturnType<typeof startWorld>>;

/** A server with every feature on, its neighbours on loopback, and ways to make what a sample call needs. */
export async function startWorld(start = startUp) {
  const [host, relay, ntfy] = await Promise.all([startReceiver(), startRelay(), startNtfy()]);
  const server = await start(BOXES, {
    ...agentEnv(host),
    ...relay.env,
    ...ntfy.settings,
    NOTIFY_PUBLIC_URL: PHONE_URL,
    WEBHOOK_ALLOW_PRIVATE_TARGETS: 'true',
    TASK_LEASES_ENABLED: 'true',
    REPLY_LOOP_LIMIT: '0',
    OAUTH_RATE_PER_MIN: '0',
    TRANSFER_PUBLIC_RATE_PER_MIN: '0',
  });
  const admin = new Postern({ url: server.url, token: ADMIN_KEY, maxRetries: 0 });
  const box = (index: number) => admin.withToken(server.tokens[index] ?? '');
  const oauth = await oauthFlow({ url: server.url, as: (token) => httpClient(server.url, token) });
  const random = seededRandom(99);
  let serial = 0;

  /** Gives the id of a new mail: a short text, or 60 KB of HTML. */
  async function receive(index: number, size: 'small' | 'large' = 'small'): Promise<string> {
    const to = mailbox(index);
    const smtp = await dialSmtp(server.smtpPort);
    const raw =
      size === 'small'
        ? mailHead(serial++, to, 'Hello') + prose(random, 300)
        : mailHead(serial++, to, 'News', 'text/html') + newsletter(random, 60_000);
    await smtp.send(to, `${raw}\r\n`);
    smtp.close();
    const [newest] = await server.sql`select max(id) as id from messages`;
    return newest?.id;
  }

  /** Publishes the identity's manifest, and gives what registers it. */
  async function manifestOf(client: Postern) {
    const { did } = (await client.getMe()) as { did: string };
    const path = `/${did.slice(-36)}/agent.json`;
    host.answer((_request, response) => void response.end(JSON.stringify(manifestFor(did))), path);
    return { agent_url: host.url + path, agent_inbox_url: `${host.url}/inbox` };
  }

  const peer = box(BOX.peer);
  await peer.registerAgent(await manifestOf(peer));
  await admin.setPolicy({ address: mailbox(BOX.guarded), blockFrom: ['@example.org'] });
  return {
    server,
    admin,
    box,
    oauth,
    receive,
    manifestOf,
    peerDid: ((await peer.getMe()) as { did: string }).did,
    hookUrl: `${host.url}/hook`,
    text: (bytes: number) => prose(random, bytes),
    async stop() {
      await server.stop();
      await Promise.all([host.close(), relay.stop(), ntfy.stop()]);
    },
  };
}
