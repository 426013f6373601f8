import { connect } from 'node:net';
import { OPERATIONS } from '@postern/core/operations';
import { Transport } from '@postern/sdk/transport';
import { CREDENTIALS, INVALID, successor } from '@postern/testing/access/credentials';
import { NTFY_URL, openEstate, openWorld } from '@postern/testing/access/estate';
import { EXPECTATIONS } from '@postern/testing/access/expectations';
import { canRun } from '@postern/testing/services/can-run';
import { startNtfy } from '@postern/testing/services/ntfy';
import { startWebhookRig } from '@postern/testing/webhooks';
import { afterAll, describe, expect, test } from 'vitest';
import { TOOLS } from './mcp/tools.ts';
import { describeApi } from './openapi.ts';

const LIFTED = `LIST_RATE_PER_MIN SEND_RATE_LIMIT WEBHOOK_MAX_PER_ADDRESS MCP_RATE_READ_PER_MIN MCP_RATE_WRITE_PER_MIN
  MCP_PREAUTH_RATE_PER_MIN OAUTH_RATE_PER_MIN TRANSFER_PUBLIC_RATE_PER_MIN`.split(/\s+/);

const ntfy = (await canRun('ntfy')) ? await startNtfy() : undefined;
const rig = await startWebhookRig({
  // An identity may subscribe only public names; no request for one leaves loopback.
  network: { resolve: async () => ['93.184.216.34'], dial: () => connect(rig.receiver.port, '127.0.0.1') },
  env: {
    ...Object.fromEntries(LIFTED.map((name) => [name, '0'])),
    ...(ntfy && { ...ntfy.settings, NOTIFY_PUBLIC_URL: NTFY_URL }),
    ALLOW_PRIVATE_FETCH: 'true',
    TASK_LEASES_ENABLED: 'true',
    PUSH_POLICY: 'none',
  },
});
const world = await openWorld(rig);
afterAll(() => rig.stop().then(ntfy?.stop));

const ROUTES = Object.fromEntries(
  Object.entries(describeApi().paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { operationId }]) => [operationId, [method.toUpperCase(), path]]),
  ),
);
const toolsOf = ({ tools = [] }) => tools.map((tool) => (typeof tool === 'string' ? [tool, (input) => input] : tool));

async function overRest(token, operation, input) {
  const [method] = ROUTES[operation];
  const { url, rest } = new Transport({ url: rig.url }).locate(ROUTES[operation], input);
  const response = await fetch(url, {
    method,
    headers: { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) },
    body: method === 'POST' || method === 'PUT' ? JSON.stringify(rest) : undefined,
  });
  const endless = response.headers.get('content-type') === 'text/event-stream';
  if (endless) await response.body.cancel();
  return { status: response.status, text: endless ? '' : await response.text() };
}

async function overMcp(token, name, args) {
  const call = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: args } };
  const headers = { Accept: 'application/json, text/event-stream' };
  const { status, body } = await rig.as(token).post('/mcp', call, { headers });
  if (status !== 200) return { status, text: JSON.stringify(body) };
  const [{ text }] = body.result.content;
  return { status: body.result.isError ? JSON.parse(text).status : 200, text };
}

/** The calls that a way of access has for one expectation. */
const WAYS = {
  REST: (row) => [{ name: row.operation, send: (token, input) => overRest(token, row.operation, input) }],
  MCP: (row) =>
    toolsOf(row).map(([name, args]) => ({ name, send: (token, input) => overMcp(token, name, args(input)) })),
};

/** Builds a new estate with all that the calls need, while its owner still may. */
async function prepare(way, forAdmin) {
  const estate = await openEstate(world, forAdmin);
  const rows = EXPECTATIONS.filter((row) => WAYS[way](row).length > 0 && (ntfy || !row.needsNtfy));
  const calls = await Promise.all(
    rows.map(async (row) => {
      const fields = Object.entries(await row.input(estate)).map(async ([name, value]) => [name, await value]);
      const [entries, shown] = await Promise.all([Promise.all(fields), row.shows?.(estate)]);
      return WAYS[way](row).map((call) => ({ ...call, row, input: Object.fromEntries(entries), shown }));
    }),
  );
  return { estate, calls: calls.flat() };
}

function expected({ allowed, empty = [], notFound = [], badRequest = [] }, credential, way) {
  const isInvalid = INVALID.includes(credential);
  if (allowed.includes(credential) && !(isInvalid && way === 'MCP')) return 'allowed';
  if (isInvalid) return 401;
  if (empty.includes(credential)) return 'empty';
  return notFound.includes(credential) ? 404 : badRequest.includes(credential) ? 400 : 403;
}

test('every operation, route and tool has an expectation', () => {
  const operations = new Set(EXPECTATIONS.map((row) => row.operation));
  expect.soft(operations).toEqual(new Set([...OPERATIONS.map(({ id }) => id), ...Object.keys(ROUTES)]));
  expect(new Set(EXPECTATIONS.flatMap(toolsOf).map(([name]) => name))).toEqual(new Set(TOOLS.keys()));
});

describe.each(Object.keys(WAYS))('over %s', (way) => {
  test.each(Object.keys(CREDENTIALS))('%s gets what it should, and no more', async (credential) => {
    const { estate, calls } = await prepare(way, credential === 'admin');
    const token = await CREDENTIALS[credential](estate);
    const faults = [];
    for (const { name, row, send, input, shown } of calls) {
      const wanted = expected(row, credential, way);
      if (wanted === 'allowed') await row.before?.(estate);
      const { status, text } = await send(token, input);
      const outcome = status >= 300 ? status : text.includes(shown ?? '') ? 'allowed' : 'empty';
      const leaks = typeof wanted === 'number' && text.includes(estate.secret);
      const wrongReason = credential === 'noScopes' && status === 403 && !text.includes('insufficient_scope');
      if (outcome !== wanted || leaks || wrongReason) {
        faults.push(`${name}(${Object.keys(input)}): ${outcome}, not ${wanted}: ${text.slice(0, 100)}`);
      }
    }
    expect(faults).toEqual([]);
  });

  test('a new identity at the same address gets nothing of the old one', async () => {
    const { estate, calls } = await prepare(way, false);
    const token = await successor(estate);
    const faults = [];
    for (const { name, send, input } of calls) {
      const { status, text } = await send(token, input);
      const reached = status < 300 && (input.id ?? input.parentTaskId) && name !== 'getTrail';
      if (reached || status >= 500 || text.includes(estate.secret))
        faults.push(`${name}: ${status} ${text.slice(0, 100)}`);
    }
    expect(faults).toEqual([]);
  });
});
