import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { addClientCommands } from './client/commands.ts';
import { addServerCommands } from './server/commands.ts';

// Every action imports its module when it runs, so that a client command starts without loading the server.
const program = new Command('postern').description(manifest.description).version(manifest.version);
addServerCommands(program);
addClientCommands(program);
program
  .command('mcp')
  .helpGroup('Connect an agent:')
  .description('serve MCP over stdio, for the server at POSTERN_URL with POSTERN_TOKEN')
  .action(async () => (await import('./client/mcp.ts')).runMcpBridge());

await program.parseAsync();
