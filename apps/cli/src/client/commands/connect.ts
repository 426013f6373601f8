import { realpathSync } from 'node:fs';
import { UsageError } from '../failure.ts';
import { runs } from '../spec.ts';
import { paragraphs, remark } from '../terminal.ts';

const json = (settings: object) => JSON.stringify(settings, null, 2);
const variable = (name: string) => `\${${name}}`;
const bearer = (name: string) => ({ Authorization: `Bearer ${variable(name)}` });

/** By full paths, because desktop programs do not have the shell's PATH. The link that npx runs is in a cache. */
const bridge = (url: string, token: string) =>
  json({
    mcpServers: {
      postern: {
        command: process.execPath,
        args: [realpathSync(process.argv[1] as string), 'mcp'],
        env: { POSTERN_URL: url, POSTERN_TOKEN: token },
      },
    },
  });

const FROM_ENVIRONMENT = "Start it with an identity's token in POSTERN_TOKEN.";

/** No settings hold a token: they get committed and pasted. */
const CLIENTS: Record<string, { file: string; token: string; settings(url: string): string }> = {
  'claude-code': {
    file: '.mcp.json',
    token: FROM_ENVIRONMENT,
    settings: (url) =>
      json({ mcpServers: { postern: { type: 'http', url: `${url}/mcp`, headers: bearer('POSTERN_TOKEN') } } }),
  },
  'claude-desktop': {
    file: 'claude_desktop_config.json',
    token: "Put an identity's token in place of oa_….",
    settings: (url) => bridge(url, 'oa_…'),
  },
  codex: {
    file: '~/.codex/config.toml',
    token: FROM_ENVIRONMENT,
    settings: (url) =>
      `[mcp_servers.postern]\nurl = ${JSON.stringify(`${url}/mcp`)}\nbearer_token_env_var = "POSTERN_TOKEN"`,
  },
  // Cursor may pass over its headers when a server offers OAuth, as Postern does.
  cursor: {
    file: '.cursor/mcp.json',
    token: FROM_ENVIRONMENT,
    settings: (url) => bridge(url, variable('env:POSTERN_TOKEN')),
  },
  gemini: {
    file: '~/.gemini/settings.json',
    token: FROM_ENVIRONMENT,
    settings: (url) => bridge(url, '$POSTERN_TOKEN'),
  },
  vscode: {
    file: '.vscode/mcp.json',
    token: "It asks for an identity's token once.",
    settings: (url) =>
      json({
        inputs: [{ type: 'promptString', id: 'postern-token', description: 'Postern token', password: true }],
        servers: { postern: { type: 'http', url: `${url}/mcp`, headers: bearer('input:postern-token') } },
      }),
  },
};

const NAMES = Object.keys(CLIENTS).join(', ');

export const CONNECT = runs(
  'connect [client]',
  `print the MCP settings for ${NAMES}`,
  async ({ client }: { client?: string }, { url, json }) => {
    const chosen = Object.entries(CLIENTS)
      .filter(([name]) => name === (client?.toLowerCase() ?? name))
      .map(([name, { file, token, settings }]) => ({ client: name, file, token, settings: settings(url) }));
    const [first] = chosen;
    if (!first) throw new UsageError(`${client} is none of ${NAMES}`);
    if (client && !json) remark(`Add this to ${first.file}. ${first.token}`);
    return chosen;
  },
  {
    anonymous: true,
    show: (chosen, input) =>
      paragraphs(
        ...chosen.map(({ client, file, token, settings }) =>
          input.client ? settings : `# ${client}: add this to ${file}. ${token}\n${settings}`,
        ),
      ),
    examples: ['claude-code', 'codex >> ~/.codex/config.toml'],
  },
);
