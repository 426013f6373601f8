import { TOOLS } from '@postern/api/mcp/tools';
import type { HttpClient } from '@postern/testing/client';
import type { Schema } from './values.ts';

/** One thing to call. Its input has up to four parts: `path`, `query`, `header` and `body`. */
export interface Target {
  name: string;
  method: string;
  path: string;
  /** Whose ids it takes. */
  resource: string;
  input: Schema;
  encoding?: 'form' | 'bytes';
}

interface Described {
  operationId: string;
  parameters?: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: { content: Record<string, { schema: Schema }> };
}

const STRING = { type: 'string' };
const object = (properties: Record<string, Schema>, required = Object.keys(properties)): Schema => ({
  type: 'object',
  properties,
  required,
});
const strings = (names: string, more: Record<string, Schema> = {}) =>
  object({ ...Object.fromEntries((names.match(/\S+/g) ?? []).map((name) => [name, STRING])), ...more });
const resourceOf = (path: string) => path.split('/')[2] ?? '';

function restTarget(method: string, path: string, { operationId, parameters = [], requestBody }: Described): Target {
  const part = (place: string) => {
    const here = parameters.filter((parameter) => parameter.in === place);
    const required = here.filter((parameter) => parameter.required).map(({ name }) => name);
    return object(Object.fromEntries(here.map(({ name, schema }) => [name, schema])), required);
  };
  const json = requestBody?.content['application/json']?.schema;
  const parts = ['path', 'query', 'header'].filter((place) => parameters.some((parameter) => parameter.in === place));
  return {
    name: operationId,
    method: method.toUpperCase(),
    path,
    resource: resourceOf(path),
    input: object({
      ...Object.fromEntries(parts.map((place) => [place, part(place)])),
      ...(requestBody && { body: json ?? STRING }),
    }),
    encoding: requestBody && !json ? 'bytes' : undefined,
  };
}

const rpc = (name: string, method: Schema, params: Schema, resource = ''): Target => ({
  name,
  method: 'POST',
  path: '/mcp',
  resource,
  input: object({ body: object({ jsonrpc: { const: '2.0' }, id: { type: 'integer' }, method, params }) }),
});

const RPC_METHODS = ['initialize', 'ping', 'tools/list', 'tools/call', 'notifications/cancelled', 'server/discover'];
const RPC_PARAMS = {
  protocolVersion: { enum: ['2025-03-26', '2025-11-25'] },
  clientInfo: strings('name version'),
  capabilities: object({}),
};
const AUTHORIZE = strings('client_id redirect_uri resource response_type state code_challenge code_challenge_method');
const LINK = strings('link');

/** The routes that the OpenAPI document leaves out. */
const OTHERS: [route: string, input: Record<string, Schema>, resource?: string][] = [
  ['GET /authorize', { query: AUTHORIZE }],
  ['GET /ui/oauth/authorize', { query: AUTHORIZE }],
  [
    'POST /ui/oauth/authorize',
    { body: strings('ticket address localpart', { decision: { enum: ['approve', 'deny'] } }) },
  ],
  [
    'POST /oauth/register',
    { body: strings('client_name', { redirect_uris: { type: 'array', minItems: 1, items: STRING } }) },
  ],
  [
    'POST /oauth/token',
    {
      body: strings('client_id redirect_uri resource code code_verifier refresh_token', {
        grant_type: { enum: ['authorization_code', 'refresh_token'] },
      }),
    },
  ],
  ['POST /oauth/revoke', { body: strings('token client_id') }],
  ['POST /ui/api/session', { body: strings('token') }, 'session'],
  ['GET /ui/api/session', {}],
  ['GET /ui/{page}', { path: strings('page') }],
  [
    'GET /ui/queues/api/{page}',
    { path: object({ page: { enum: ['queues', 'redis'] } }), query: strings('activeQueue status page') },
  ],
  ['GET /t/{link}', { path: LINK }],
  ['POST /t/{link}/code', { path: LINK }],
  ['GET /t/{link}/verify', { path: LINK }],
  ['POST /t/{link}/verify', { path: LINK, body: strings('code') }],
  ['GET /t/{link}/files/{fileId}', { path: strings('link fileId') }, 'transfers'],
  [
    'GET /.well-known/{name}',
    {
      path: object({
        name: {
          enum: [
            'oauth-protected-resource',
            'oauth-authorization-server',
            'agent-card.json',
            'agent-registration.json',
          ],
        },
      }),
    },
  ],
  ['GET /{page}', { path: object({ page: { enum: ['docs', 'healthz', 'readyz', 'metrics', 'ui'] } }) }],
];
const TAKES_FORM = /^POST \/(t\/|oauth\/(token|revoke)|ui\/oauth)/;

export const MCP_ACCEPT = { Accept: 'application/json, text/event-stream' };

/** Every route and tool, as the running server describes them to these callers. */
export async function findTargets(...callers: [HttpClient, ...HttpClient[]]): Promise<Target[]> {
  const paths: Record<string, Record<string, Described>> = (await callers[0].get('/openapi.json')).body.paths;
  const tools = new Map<string, Schema>();
  for (const caller of callers) {
    const { body } = await caller.post(
      '/mcp',
      { jsonrpc: '2.0', id: 1, method: 'tools/list' },
      { headers: MCP_ACCEPT },
    );
    for (const { name, inputSchema } of body.result.tools) tools.set(name, inputSchema);
  }
  return [
    ...Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, described]) => restTarget(method, path, described)),
    ),
    ...[...tools].map(([name, schema]) => {
      const resource = resourceOf(TOOLS.get(name)?.operation.path ?? '');
      return rpc(name, { const: 'tools/call' }, object({ name: { const: name }, arguments: schema }), resource);
    }),
    rpc('JSON-RPC', { enum: RPC_METHODS }, strings('requestId name', RPC_PARAMS)),
    ...OTHERS.map(([name, input, resource = 'oauth']): Target => {
      const [method = '', path = ''] = name.split(' ');
      return {
        name,
        method,
        path,
        resource,
        input: object(input),
        encoding: TAKES_FORM.test(name) ? 'form' : undefined,
      };
    }),
  ];
}
