import { once } from 'node:events';
import { createInterface } from 'node:readline';
import {
  deserializeMessage,
  INTERNAL_ERROR,
  isJSONRPCNotification,
  isJSONRPCRequest,
  isJSONRPCResultResponse,
  type JSONRPCMessage,
  PARSE_ERROR,
  SdkHttpError,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';

// Long enough to answer what a script piped in, short enough that an orphaned wait takes no mail.
const LAST_ANSWERS_MS = 2000;

const write = (message: object) => process.stdout.write(`${JSON.stringify(message)}\n`);

function endpointOf(url: string): URL | undefined {
  const endpoint = URL.parse(`${url.replace(/(\/mcp)?\/*$/, '')}/mcp`);
  return endpoint && /^https?:$/.test(endpoint.protocol) ? endpoint : undefined;
}

/** The server's own JSON-RPC error if it sent one, or else one that says what to check. */
function errorFor(thrown: unknown, endpoint: URL): { code: number; message: string } {
  const failure = (message: string) => ({ code: INTERNAL_ERROR, message });
  if (!(thrown instanceof SdkHttpError)) {
    const { cause, message } = thrown as Error & { cause?: { code?: string } };
    return failure(`No answer from Postern at ${endpoint.origin} (${cause?.code ?? message}). Check POSTERN_URL.`);
  }
  if (thrown.status === 401) return failure('Postern refused POSTERN_TOKEN: it is wrong, rotated or revoked.');
  const text = String(thrown.data.text ?? '');
  try {
    const message = deserializeMessage(text);
    if ('error' in message) return message.error;
  } catch {
    // Not JSON-RPC: a REST error, or a proxy's page.
  }
  return failure(`${endpoint.href} answered ${thrown.status}: ${text.slice(0, 200)}`);
}

/** Relays MCP between stdio and a server's `/mcp`, so that the tools are always that server's own. */
export async function runMcpBridge(): Promise<void> {
  const endpoint = endpointOf(process.env.POSTERN_URL?.trim() || 'http://127.0.0.1:3100');
  const token = process.env.POSTERN_TOKEN?.trim() ?? '';
  if (!endpoint || !/^[!-~]+$/.test(token)) {
    console.error(
      endpoint
        ? 'postern: set POSTERN_TOKEN to an identity token or an admin key.'
        : 'postern: POSTERN_URL must be an http or https URL, such as http://127.0.0.1:3100.',
    );
    process.exitCode = 2;
    return;
  }

  const http = new StreamableHTTPClientTransport(endpoint, {
    requestInit: { headers: { Authorization: `Bearer ${token}` } },
  });
  http.onmessage = (message) => {
    const version = isJSONRPCResultResponse(message) && message.result.protocolVersion;
    if (typeof version === 'string') http.setProtocolVersion(version);
    write(message);
  };
  await http.start();

  const open = new Map<unknown, AbortController>();
  async function relay(message: JSONRPCMessage, to: URL): Promise<void> {
    // Over HTTP, hanging up is the cancellation (MCP Streamable HTTP, "Cancellation").
    if (isJSONRPCNotification(message) && message.method === 'notifications/cancelled') {
      return open.get(message.params?.requestId)?.abort();
    }
    if (!isJSONRPCRequest(message)) return http.send(message).catch(() => {});
    const request = new AbortController();
    open.set(message.id, request);
    try {
      await http.send(message, { requestSignal: request.signal });
    } catch (thrown) {
      if (request.signal.aborted) return;
      const error = errorFor(thrown, to);
      console.error(`postern: ${JSON.stringify(error.message)}`);
      write({ jsonrpc: '2.0', id: message.id, error });
    } finally {
      open.delete(message.id);
    }
  }

  const lines = createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY });
  process.stdout.on('error', () => process.exit());
  lines.on('line', (line) => {
    try {
      if (line.trim()) void relay(deserializeMessage(line), endpoint);
    } catch {
      write({
        jsonrpc: '2.0',
        id: null,
        error: { code: PARSE_ERROR, message: 'Each line must be a JSON-RPC message' },
      });
    }
  });
  await once(lines, 'close');
  setTimeout(() => {
    for (const request of open.values()) request.abort();
    void http.close();
  }, LAST_ANSWERS_MS).unref();
}
