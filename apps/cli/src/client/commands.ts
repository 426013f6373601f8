import { type Command, Option } from 'commander';
import { CALL } from './commands/call.ts';
import { CONNECT } from './commands/connect.ts';
import { EVENTS } from './commands/events.ts';
import { IDENTITIES } from './commands/identities.ts';
import { MESSAGES } from './commands/messages.ts';
import { NOTIFY } from './commands/notify.ts';
import { SENDING } from './commands/sending.ts';
import { TASKS } from './commands/tasks.ts';
import { TRANSFERS } from './commands/transfers.ts';
import { WEBHOOKS } from './commands/webhooks.ts';
import { EXIT, UsageError } from './failure.ts';
import type { Fields, Flag, Spec } from './spec.ts';
import { READERS, REPEATABLE } from './values.ts';

const SECTIONS: Record<string, Spec[]> = {
  'Mail:': [...IDENTITIES, ...MESSAGES, ...SENDING],
  'Work together:': [...TASKS, ...NOTIFY, ...TRANSFERS],
  'Events:': [...EVENTS, ...WEBHOOKS],
  'Connect an agent:': [CONNECT, CALL],
};

const GROUPS: Record<string, string> = {
  identities: 'create mailboxes, and manage their tokens and policies',
  delegations: 'let one identity read the mail of another',
  messages: 'list, search, read and answer mail',
  threads: 'read mail as conversations',
  quarantine: 'see and release the mail that was held back',
  sent: 'see what became of sent mail',
  tasks: 'give work to other identities, and do theirs',
  approvals: 'ask for a yes or no, and give one',
  notifications: 'read what was notified',
  transfers: 'send and fetch files',
  events: 'read or follow the event log',
  webhooks: 'subscribe URLs to events',
  'dead-letters': 'see and resend the deliveries that gave up',
};

const FOOTER = `
Client commands use POSTERN_URL and POSTERN_TOKEN. Beside a running "postern up" they need neither, and act as its admin.
Exit codes: 0 done, 1 failed, 2 wrong usage, 3 a wait ran out, 4 not approved, or the task or test failed.

Examples:
  postern identities create scout
  code=$(postern wait --code --address scout@agents.test)
  postern messages list --help`;

const PAGING: Flag[] = [
  ['-n, --limit <n>', 'how many to show (default: 50)'],
  ['--all', 'show all of them'],
];

function addFlag(command: Command, [syntax, about, field]: Flag): (input: Fields) => Promise<void> {
  const placeholder = /<(\w+)>/.exec(syntax)?.[1] ?? '';
  const option = new Option(syntax.replace('!', ''), syntax.startsWith('!') ? `${about} (required)` : about);
  if (REPEATABLE.includes(placeholder)) option.argParser((text, earlier: string[] = []) => [...earlier, text]);
  command.addOption(option.makeOptionMandatory(syntax.startsWith('!')));

  const read = READERS[placeholder] ?? ((text: string) => text);
  function convert(given: string | string[] | boolean): unknown {
    if (Array.isArray(given)) return given.flatMap(read);
    return typeof given === 'string' ? read(given) : given;
  }
  return async (input) => {
    const given = command.getOptionValue(option.attributeName());
    if (given === undefined) return;
    try {
      input[field ?? option.attributeName()] = await convert(given);
    } catch (error) {
      throw new UsageError(`${option.long}: ${(error as Error).message}`);
    }
  };
}

function addCommand(program: Command, spec: Spec): void {
  const [, group, name = '', operands = ''] = /^(?:([\w-]+) )?([\w-]+)(.*)$/.exec(spec.usage) ?? [];
  const parent = group
    ? (program.commands.find((known) => known.name() === group) ??
      program.command(group).description(GROUPS[group] ?? ''))
    : program;
  const command = parent.command(name + operands).description(spec.about);
  const flags = [...(spec.flags ?? []), ...(spec.columns && !spec.whole ? PAGING : [])];
  if (spec.confirm) flags.push(['-y, --yes', 'do not ask first']);
  const readers = flags.map((flag) => addFlag(command, flag));
  command.option('--json', 'print JSON, for programs');

  const path = ['postern', group, name].filter(Boolean).join(' ');
  const examples = spec.examples?.map((line) => `  ${line.includes('postern ') ? line : `${path} ${line}`}`);
  if (examples) command.addHelpText('after', `\nExamples:\n${examples.join('\n')}`);

  async function readInput(): Promise<Fields> {
    const input: Fields = {};
    for (const [index, operand] of command.registeredArguments.entries()) {
      input[operand.name()] = command.processedArgs[index];
    }
    for (const read of readers) await read(input);
    return input;
  }
  command.action(async () => (await import('./run.ts')).runCommand(spec, readInput, command.opts().json === true));
}

export function addClientCommands(program: Command): void {
  program.addHelpText('after', FOOTER).helpCommand(false);
  program.showHelpAfterError('Add --help to see how it is used.');
  program.exitOverride(({ exitCode }) => process.exit(exitCode && EXIT.usage));
  for (const [heading, specs] of Object.entries(SECTIONS)) {
    program.commandsGroup(heading);
    for (const spec of specs) addCommand(program, spec);
  }
}
