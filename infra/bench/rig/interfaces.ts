import { TOOLS } from '@postern/api/mcp/tools';
import { Postern } from '@postern/sdk/client';
import { type Operations, ROUTES } from '@postern/sdk/operations.gen';
import { Transport } from '@postern/sdk/transport';
import { runPostern } from '@postern/testing/command';
import { jsonClient } from './server.ts';

export type OperationId = keyof Operations;
export type Interface = (id: OperationId, token: string, input: object) => Promise<unknown>;

/** The tool that runs an operation; of several, the first. */
export const toolOf = (id: string) => [...TOOLS.values()].find((tool) => tool.operation.id === id);

/** The four ways to call an operation, each throwing on a refusal. REST and MCP share one lean HTTP client. */
export function openInterfaces(url: string) {
  const { call, close } = jsonClient(url);
  const transport = new Transport({ url });
  const clients = new Map<string, Postern>();
  const ways = {
    REST(id, token, input) {
      const [method] = ROUTES[id];
      const located = transport.locate(ROUTES[id], input);
      return call(token, method, located.url.slice(url.length), /^P/.test(method) ? located.rest : undefined);
    },
    async MCP(id, token, input) {
      const tool = toolOf(id);
      const given = Object.entries(input).filter(([name]) => !tool?.fixed?.[name]);
      const args = Object.fromEntries(given.map(([name, value]) => [tool?.rename?.[name]?.to ?? name, value]));
      const request = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: tool?.name, arguments: args } };
      const answer = await call<{ result?: { isError?: boolean } }>(token, 'POST', '/mcp', request);
      if (!answer.result || answer.result.isError) throw new Error(JSON.stringify(answer).slice(0, 300));
    },
    SDK(id, token, input) {
      const client = clients.get(token) ?? new Postern({ url, token, maxRetries: 0 });
      clients.set(token, client);
      return (client[id] as (input: object) => Promise<unknown>)(input);
    },
    async CLI(id, token, input) {
      const env = { POSTERN_URL: url, POSTERN_TOKEN: token };
      const { code, stderr } = await runPostern(['call', id, '--data', '-'], { env, input: JSON.stringify(input) });
      if (code !== 0) throw new Error(stderr);
    },
  } satisfies Record<string, Interface>;
  return { ways: ways as Record<keyof typeof ways, Interface>, close };
}
