import { join } from 'node:path';
import {
  type CallToolResult,
  Client,
  type OAuthClientProvider,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client as ClientV1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as StdioTransportV1 } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport as HttpTransportV1 } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { Answer } from './client.ts';
import { DIST } from './dist.ts';

/** The official client: its current release on protocol 2026-07-28, and its 1.x release. */
export const RELEASES = ['current', '1.x'] as const;
export type Release = (typeof RELEASES)[number];

const INFO = { name: 'test', version: '1.0.0' };

// The releases differ in their types more than in what these tests use.
const newClient = (release: Release) =>
  release === 'current'
    ? new Client(INFO, { versionNegotiation: { mode: { pin: '2026-07-28' } } })
    : (new ClientV1(INFO) as unknown as Client);

export function httpTransport(release: Release, url: string, credential: string | OAuthClientProvider) {
  const Transport = (
    release === 'current' ? StreamableHTTPClientTransport : HttpTransportV1
  ) as typeof StreamableHTTPClientTransport;
  const options =
    typeof credential === 'string'
      ? { requestInit: { headers: { Authorization: `Bearer ${credential}` } } }
      : { authProvider: credential };
  return new Transport(new URL(`${url}/mcp`), options);
}

/** The built `postern mcp`, with nothing else in its environment. */
export function stdioTransport(release: Release, url: string, token: string) {
  const Transport = (release === 'current' ? StdioClientTransport : StdioTransportV1) as typeof StdioClientTransport;
  const bridge = [process.execPath, join(DIST, 'postern.js'), 'mcp'];
  return new Transport({
    command: 'env',
    args: ['-i', `POSTERN_URL=${url}`, `POSTERN_TOKEN=${token}`, ...bridge],
    stderr: 'ignore',
  });
}

/** Connects and lists the tools, after which the client checks every result against its output schema. */
export async function connectMcp(release: Release, transport: Parameters<Client['connect']>[0]) {
  const client = newClient(release);
  await client.connect(transport);
  const { tools } = await client.listTools();

  async function attempt(name: string, args: Record<string, unknown> = {}, signal?: AbortSignal) {
    const params = { name, arguments: args };
    const result = (await (release === 'current'
      ? client.callTool(params, { signal })
      : (client as unknown as ClientV1).callTool(params, undefined, { signal }))) as CallToolResult;
    const text = result.content.map((block) => (block.type === 'text' ? block.text : '')).join('');
    return { ...result, text, body: JSON.parse(text) as Answer['body'] };
  }
  return {
    tools,
    instructions: client.getInstructions(),
    attempt,
    /** The result of a call that must succeed. */
    async call(...call: Parameters<typeof attempt>): Promise<Answer['body']> {
      const { isError, text, structuredContent } = await attempt(...call);
      if (isError || text !== JSON.stringify(structuredContent)) throw new Error(`${call[0]}: ${text}`);
      return structuredContent;
    },
    close: () => client.close(),
  };
}

export type McpClient = Awaited<ReturnType<typeof connectMcp>>;

const FENCED = /^\[UNTRUSTED EXTERNAL EMAIL — START (\w+)\]\n(.*)\n\[UNTRUSTED EXTERNAL EMAIL — END \1\]$/s;

/** The text inside a fence, or nothing if there is no fence. */
export const unfenced = (text: string) => FENCED.exec(text)?.[2];
