import { count, httpUrl, list, optional } from './kinds.ts';

export const mcpSettings = {
  MCP_PUBLIC_URL: optional(httpUrl, 'The origin of `/mcp`: the OAuth issuer and audience.'),
  MCP_ALLOWED_ORIGINS: list(
    httpUrl,
    '',
    'Web origins, besides loopback, whose pages may call `/mcp`, comma-separated.',
  ),
  MCP_MAX_WAIT_SECONDS: count(60, 'The longest wait, over REST too.', 1, 600),
  MCP_RATE_READ_PER_MIN: count(60, 'Reading tool calls a minute for one caller. 0 is off.'),
  MCP_RATE_WRITE_PER_MIN: count(20, 'Writing tool calls a minute for one caller. 0 is off.'),
  MCP_PREAUTH_RATE_PER_MIN: count(
    120,
    'Requests a minute to `/mcp` without a valid token, from one address. 0 is off.',
  ),
  OAUTH_RATE_PER_MIN: count(30, 'OAuth requests a minute from one address. 0 is off.'),
};
