import { MINUTE } from '@postern/core/platform/clock';
import type { HttpClient } from '@postern/testing/client';
import { oauthFlow } from '@postern/testing/oauth';
import { startPostern, type TestPostern } from '@postern/testing/postern';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';

let postern: TestPostern;
beforeAll(async () => {
  const env = {
    MCP_RATE_READ_PER_MIN: '3',
    MCP_RATE_WRITE_PER_MIN: '2',
    MCP_PREAUTH_RATE_PER_MIN: '2',
    MCP_ALLOWED_ORIGINS: 'https://app.example',
  };
  postern = await startPostern({ roles: ['api'], env });
});
beforeEach(() => postern.clock.advance(MINUTE));
afterAll(() => postern.stop());

const post = (client: HttpClient, body: unknown, headers = {}) =>
  client.post('/mcp', body, { headers: { Accept: 'application/json, text/event-stream', ...headers } });
const LIST = { jsonrpc: '2.0', id: 1, method: 'tools/list', params: {} };
const calling = (name: string, args = {}, id = 1) => ({
  ...LIST,
  id,
  method: 'tools/call',
  params: { name, arguments: args },
});
const toolsOf = async (client: HttpClient): Promise<string[]> =>
  (await post(client, LIST)).body.result.tools.map((tool: { name: string }) => tool.name);

const COMPATIBLE_TOOLS = `mail_new_identity mail_list_identities notify_verify mail_list_messages mail_read_message
  mail_mark_seen mail_wait_for mail_send task_create task_list task_get task_update task_decide task_list_children
  task_claim task_renew task_release notify_user notify_agent notify_check mail_webhook_create mail_webhook_list
  mail_webhook_delete mail_webhook_test mail_webhook_disable`.split(/\s+/);

test('a bare request, with no handshake or session, lists every tool of openagent.email', async () => {
  expect((await post(postern.admin, LIST)).headers.has('mcp-session-id')).toBe(false);
  expect(await toolsOf(postern.admin)).toEqual(expect.arrayContaining(COMPATIBLE_TOOLS));
});

test.each(['GET', 'DELETE', 'PUT', 'OPTIONS'])('%s is 405', async (method) => {
  const answer = await postern.as().request(method, '/mcp');
  expect([answer.status, answer.headers.get('allow')]).toEqual([405, 'POST']);
});

test('a missing or bad token gets the challenge, until its limit, which spares good tokens', async () => {
  const metadata = `resource_metadata="${postern.url}/.well-known/oauth-protected-resource/mcp"`;
  const missing = await post(postern.as(), LIST);
  expect([missing.status, missing.headers.get('www-authenticate')]).toEqual([401, `Bearer ${metadata}, scope="mcp"`]);
  expect((await post(postern.as('oa_bad'), LIST)).headers.get('www-authenticate')).toContain('error="invalid_token"');
  expect((await post(postern.as('oa_bad'), LIST)).status).toBe(429);
  expect((await post(postern.admin, LIST)).status).toBe(200);
});

test('only loopback and listed origins may call from a page', async () => {
  for (const Origin of ['https://elsewhere.example', 'null']) {
    expect((await post(postern.admin, LIST, { Origin })).status).toBe(403);
  }
  for (const Origin of ['https://app.example', 'http://localhost:6274']) {
    const { status, headers } = await post(postern.admin, LIST, { Origin });
    expect([status, headers.get('access-control-allow-origin')]).toEqual([200, Origin]);
  }
});

test('reads and writes have a bucket each, across processes and within a batch', async () => {
  const agent = await postern.createIdentity();
  const elsewhere = (await postern.another()).as(agent.token);
  const note = calling('notify_agent', { title: 'a', message: 'b' });
  expect(
    (
      await post(
        agent,
        [1, 2, 3].map((id) => calling('whoami', {}, id)),
      )
    ).body,
  ).toHaveLength(3);
  const refused = await post(elsewhere, calling('whoami'));
  expect([refused.status, refused.body.error, refused.headers.get('retry-after')]).toEqual([429, 'rate_limited', '60']);
  const statuses = [];
  for (const client of [agent, elsewhere, agent]) statuses.push((await post(client, note)).status);
  expect(statuses).toEqual([200, 200, 429]);
  expect((await post(postern.admin, calling('mail_list_identities'))).status).toBe(200);
});

test('a caller sees only the tools it may use, and cannot call the others', async () => {
  const plain = await postern.createIdentity();
  const adminOnly = ['mail_new_identity', 'mail_list_identities', 'notify_user', 'notify_verify'];
  const hiddenFrom = async (client: HttpClient) => {
    const offered = await toolsOf(client);
    return COMPATIBLE_TOOLS.filter((name) => !offered.includes(name)).sort();
  };
  expect(await hiddenFrom(plain)).toEqual(adminOnly.toSorted());
  expect(await toolsOf(await postern.createIdentity({ scopes: [] }))).toEqual([]);
  const reader = await toolsOf(await postern.createIdentity({ scopes: ['read:messages'] }));
  expect(reader).toContain('mail_wait_for');
  expect(reader.filter((name) => /send|seen|task|delete|webhook/.test(name))).toEqual([]);

  const flow = await oauthFlow(postern);
  const parent = await postern.createIdentity({ scopes: ['identities:create'] });
  const notifier = await postern.createIdentity({ canNotifyUser: true });
  for (const [identity, name] of [
    [parent, 'mail_new_identity'],
    [notifier, 'notify_verify'],
  ] as const) {
    const viaOAuth = postern.as((await flow.tokens(identity.address)).access_token);
    expect(await toolsOf(identity)).toContain(name);
    expect(await toolsOf(viaOAuth)).not.toContain(name);
    const { result } = (await post(viaOAuth, calling(name))).body;
    expect([result.isError, JSON.parse(result.content[0].text).status]).toEqual([true, 403]);
    const { events } = (await postern.admin.get(`/v1/audit/events?address=${identity.address}`)).body;
    expect(events[0]).toMatchObject({ tool: name, outcome: 'denied', clientId: flow.clientId });
  }
});

test('malformed messages get JSON-RPC errors', async () => {
  expect(await post(postern.admin, '{')).toMatchObject({ status: 400, body: { error: { code: -32700 } } });
  expect((await post(postern.admin, calling('no_such_tool'))).body.error.code).toBe(-32602);
  for (const body of ['null', '[]', '[null]', '{}', '7', '{"method":"tools/call","params":7}']) {
    expect((await post(postern.admin, body)).status, body).toBe(400);
  }
});
