import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };

// Every action imports its module when it runs, so that a client command starts without loading the server.
const program = new Command('postern').description(manifest.description).version(manifest.version);

await program.parseAsync();
