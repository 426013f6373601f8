import { connect } from 'node:net';
import { createLogger } from '@postern/core/platform/log';
import { startDnsServer } from '@postern/testing/dns-server';
import { oauthFlow, REDIRECT_URI } from '@postern/testing/oauth';
import { ADMIN_KEY, DOMAIN, startPostern } from '@postern/testing/postern';
import { startReceiver } from '@postern/testing/receiver';
import { startRelay } from '@postern/testing/relay';
import { canRun } from '@postern/testing/services/can-run';
import { startNtfy } from '@postern/testing/services/ntfy';
import { LOOPBACK } from '@postern/testing/services/ports';
import { agentEnv, createAgent, createDraft, linkIn, mailTo } from '@postern/testing/transfers';

const LIMITS_OFF = `LIST_RATE_PER_MIN SEND_RATE_LIMIT NOTIFY_RATE_LIMIT UI_SIGN_IN_RATE_PER_MIN OAUTH_RATE_PER_MIN
  MCP_RATE_READ_PER_MIN MCP_RATE_WRITE_PER_MIN MCP_PREAUTH_RATE_PER_MIN TRANSFER_PUBLIC_RATE_PER_MIN
  WEBHOOK_RATE_CREATE_PER_MIN WEBHOOK_RATE_TEST_PER_MIN WEBHOOK_MAX_SUBSCRIPTIONS WEBHOOK_MAX_PER_ADDRESS`.split(/\s+/);

/** A server with every feature on. Whatever host it is given, it reaches only the receiver here. */
export async function startSealedServer(databaseUrl: string, onError: (line: string) => void) {
  const [receiver, relay, dns] = await Promise.all([startReceiver(), startRelay(), startDnsServer()]);
  receiver.answer(400, '/refuses');
  const ntfy = (await canRun('ntfy')) ? await startNtfy() : undefined;
  const postern = await startPostern({
    network: { resolve: async () => [LOOPBACK], dial: () => connect(receiver.port, LOOPBACK) },
    log: createLogger('error', { write: onError }),
    env: {
      ...Object.fromEntries(LIMITS_OFF.map((name) => [name, '0'])),
      ...relay.env,
      ...agentEnv(receiver),
      ...(ntfy && { ...ntfy.settings, NOTIFY_PUBLIC_URL: 'https://push.test' }),
      DATABASE_URL: databaseUrl,
      DNS_SERVERS: dns.address,
      WEBHOOKS_ENABLED: 'true',
      WEBHOOK_ALLOW_PRIVATE_TARGETS: 'true',
      TASK_LEASES_ENABLED: 'true',
      MCP_MAX_WAIT_SECONDS: '1',
    },
  });
  async function stop() {
    await postern.stop();
    await Promise.all([receiver.close(), relay.stop(), dns.close(), ntfy?.stop()]);
  }
  return { postern, receiver, relay, stop };
}

/** Fields that take what answers give under other names. */
const SOURCES: [field: RegExp, names: string[]][] = [
  [/^(address|from|to|b?cc|replyTo|mailbox|grantee|(allow|block)(From|To)|approveSendsBy)$/, ['party']],
  [/^recipients$/, ['party', 'did']],
  [/^(cursor|before)$/, ['nextCursor', 'cursor']],
  [/^(since|Last-Event-ID)$/, ['nextCursor', 'time', 'time', 'time']],
  [/^until$/, ['expiresAt']],
  [/^(parentT|t)askId$/, ['tasks id']],
  [/^webhookId$/, ['webhooks id']],
];

/** One of everything that the API has ids for, and the credentials to ask for it. */
export async function setScene({ postern, receiver, relay }: Awaited<ReturnType<typeof startSealedServer>>) {
  const values = new Map<string, string[]>();
  function remember(name: string, ...more: string[]) {
    const all = [...new Set([...(values.get(name) ?? []), ...more])];
    // The scene's own come first and stay.
    values.set(name, all.length > 6 ? [...all.slice(0, 3), ...all.slice(-3)] : all);
  }
  /** Keeps every short string of an answer, under its field's name and under that name within its resource. */
  function learn(resource: string, value: unknown, field = '', within = false): void {
    if (typeof value === 'string' && value.length < 2000) {
      for (const name of [field, `${resource} ${field}`]) remember(name, value);
    } else if (typeof value === 'object' && value !== null) {
      for (const [name, member] of Object.entries(value)) {
        if (field === 'attachments' && member?.id) remember('attachmentId', String(member.id));
        // The ids within a thing, such as those of a task's messages, name other things.
        else if (name === 'id' && within) remember('fileId', String(member));
        else learn(resource, member, Array.isArray(value) ? field : name, within || 'id' in value);
      }
    }
  }
  const knownIn = (resource: string) => (field: string) => {
    if (field === '*') return [...values.values()].flat();
    const names = SOURCES.find(([pattern]) => pattern.test(field))?.[1] ?? [field];
    return names.flatMap((name) => values.get(`${resource} ${name}`) ?? values.get(name) ?? []);
  };

  const { admin } = postern;
  const [own, other] = [await createAgent(postern, receiver), await createAgent(postern, receiver)];
  async function call(client: typeof admin, path: string, body?: object) {
    const answer = await client.request(body ? 'POST' : 'GET', path, body);
    if (answer.status >= 300) throw new Error(`${path} answered ${JSON.stringify(answer.body)}`);
    learn(path.split(/[/?]/)[2] as string, answer.body);
    return answer.body;
  }
  const [outsider, stranger] = [`to-${own.address.split('@')[0]}@elsewhere.test`, 'blocked@elsewhere.test'];
  const expiresAt = new Date(postern.clock.now().getTime() + 3_600_000).toISOString();
  remember('party', own.address, other.address);
  remember('did', own.did, other.did);
  remember('uuid', own.did.slice(-36));
  remember('time', '2020-01-01T00:00:00Z', expiresAt);
  remember('expiresAt', expiresAt);
  remember('url', `${receiver.url}/refuses`, `http://hooks.test:${receiver.port}/hook`);
  remember('agent_url', receiver.url + own.inbox.replace('inbox', 'agent.json'));
  remember('agent_inbox_url', receiver.url + own.inbox);
  remember('domain', DOMAIN);
  remember('content', 'aGVsbG8=');
  remember('contentType', 'text/plain', 'message/rfc822');
  remember('target', 'user', `agent:${other.address}`);
  remember('topic', 'self', 'user-alerts');
  remember('publicUrl', 'https://push.test');
  remember('scopes', 'read:messages');
  remember('Range', 'bytes=0-1', 'bytes=-1', 'bytes=9-');

  const hook = await call(admin, '/v1/webhooks', {
    url: `${receiver.url}/refuses`,
    address: own.address,
    events: ['mail.received'],
  });
  await admin.put(`/v1/identities/${own.address}/policy`, { blockFrom: [stranger] });
  const attachments = [{ filename: 'a.txt', content: 'hello' }];
  for (const from of [outsider, stranger]) {
    await postern.deliver({ from, to: own.address, subject: 'Welcome', text: 'Your code is 482913', attachments });
  }
  const [mail] = (await call(own, `/v1/messages?address=${own.address}`)).messages;
  await call(own, `/v1/messages/${mail.id}?address=${own.address}`);
  const task = await call(other, '/v1/tasks', { to: own.address, subject: 'Task', body: 'Do it' });
  await call(own, `/v1/tasks/${task.id}/claim`, {});
  await call(other, '/v1/tasks', { to: own.address, subject: 'Another', body: 'Do it' });
  const approval = { action: { type: 'tool', name: 'pay', arguments: {} }, expiresAt };
  await call(other, '/v1/tasks', { to: own.address, subject: 'May I', kind: 'approval', approval });
  await call(own, '/v1/delegations', { mailbox: own.address, grantee: other.address });
  await call(own, await createDraft(own, { 'a.txt': 'hello' }));
  const sent = await createDraft(other, { 'a.txt': 'hello' });
  await call(other, `${sent}/finalize`, { recipients: [own.did, outsider] });
  remember('link', linkIn(await mailTo(relay, outsider, 1)).pathname.slice('/t/'.length));
  await call(own, '/v1/send', { from: own.address, to: outsider, subject: 'Hello', text: 'Hello' });

  const oauth = await oauthFlow(postern);
  const tokens = await oauth.tokens(own.address);
  const page = await oauth.open();
  learn('oauth', {
    ...Object.fromEntries(oauth.query()),
    ...tokens,
    token: tokens.refresh_token,
    redirect_uris: REDIRECT_URI,
  });
  learn('oauth', { code: await oauth.code(own.address), code_verifier: oauth.verifier });
  learn('oauth', { ticket: /name="ticket" value="(.*?)"/.exec(page.body)?.[1] });
  remember('session token', ADMIN_KEY, own.token);
  for (const path of ['threads', 'quarantine', 'send/history', 'oauth/grants', 'events']) {
    await call(admin, `/v1/${path}?address=${own.address}`);
  }
  await call(admin, `/v1/webhooks/${hook.id}/deliveries`);

  return {
    learn,
    knownIn,
    cookie: oauth.cookie,
    tokens: { admin: ADMIN_KEY, identity: own.token, oauth: tokens.access_token },
  };
}

export type Scene = Awaited<ReturnType<typeof setScene>>;
