import type { Command } from 'commander';

/** Loads and runs a command. A fault that the operator can fix is one line, and anything else a stack trace. */
function action<Args extends unknown[]>(run: (...args: Args) => Promise<unknown>) {
  return async (...args: Args) => {
    try {
      await run(...args);
    } catch (error) {
      const { StartupError } = await import('@postern/core/platform/errors');
      const { HostError } = await import('@postern/host/host-error');
      const expected = error instanceof StartupError || error instanceof HostError;
      // The stack alone: drivers hang query parameters on their errors.
      console.error(`postern: ${expected ? error.message : (error as Error).stack}`);
      process.exitCode = 1;
    }
    // Everything is closed by now; a library's leftover timer must not keep the process.
    process.stdout.write('', () => process.exit());
  };
}

const ROLES = {
  api: 'serve REST, MCP and the dashboard',
  worker: 'deliver webhooks, mail and pushes',
  watcher: 'take mail in over SMTP and IMAP',
} as const;

export function addServerCommands(program: Command): void {
  program.commandsGroup('Run the server:');
  program
    .command('up')
    .description('run everything on this machine, with a private database')
    .action(action(async () => (await import('./up.ts')).up()));
  program
    .command('demo')
    .description('see mail become a code and a signed webhook, on a throwaway instance')
    .action(action(async () => (await import('./demo.ts')).demo()));
  for (const role of Object.keys(ROLES) as (keyof typeof ROLES)[]) {
    program
      .command(role)
      .description(`${ROLES[role]}, on DATABASE_URL`)
      .action(action(async () => (await import('./roles.ts')).runRole(role)));
  }
  program
    .command('migrate')
    .description('bring the database at DATABASE_URL up to date')
    .action(action(async () => (await import('./roles.ts')).runMigrations()));

  program.commandsGroup('Look after it:');
  program
    .command('doctor')
    .description('check the database, queue, IMAP, relay, ntfy and DNS, and say how to fix each fault')
    .action(action(async () => (await import('../operate/doctor.ts')).doctor()));
  program
    .command('dns')
    .description('print the DNS records that your domains need')
    .option('--host <name>', 'the host that takes your mail (default: mail.DOMAIN)')
    .option('--ip <address>', 'its public address')
    .action(
      action(async (options: { host?: string; ip?: string }) =>
        (await import('../operate/dns-records.ts')).printDnsRecords(options),
      ),
    );
  program
    .command('backup')
    .description('save the database and the secrets in one file')
    .argument('<file>', 'a new file, or - for standard output')
    .action(action(async (file: string) => (await import('../operate/backup.ts')).backup(file)));
  program
    .command('restore')
    .description('load a backup into a new DATA_DIR or an empty DATABASE_URL')
    .argument('<file>', 'the backup, or - for standard input')
    .option('--settings', 'only print the settings and secrets in it')
    .action(
      action(async (file: string, options: { settings?: true }) => {
        const { printBackupSettings, restore } = await import('../operate/restore.ts');
        await (options.settings ? printBackupSettings(file) : restore(file));
      }),
    );
  program
    .command('import')
    .description("take over openagent.email's identities, with their tokens")
    .argument('<file>', 'its identities.json, or - for standard input')
    .option('--ignore-unknown-keys', 'go ahead although some keys have no counterpart in Postern')
    .action(
      action(async (file: string, options: { ignoreUnknownKeys?: true }) =>
        (await import('../operate/import.ts')).importFile(file, options),
      ),
    );
}
