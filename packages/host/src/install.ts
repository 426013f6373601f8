import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { createInterface } from 'node:readline/promises';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { isRoot } from './account.ts';
import { type FolderLock, tryLockFolder } from './folder-lock.ts';
import { HostError } from './host-error.ts';
import { condaPrefix, findCommand, findProgram, type Program, programsHome } from './programs.ts';

interface Installer {
  /** The command as a person would type it. */
  typed: string;
  argv: [string, ...string[]];
  needsSudo?: boolean;
}

// Debian starts a system daemon for each server it installs, unless policy-rc.d answers 101 (invoke-rc.d(8)).
const APT_INSTALL = `
policy=/usr/sbin/policy-rc.d
if [ ! -e $policy ]; then
  trap 'rm -f $policy' EXIT
  trap 'exit 1' HUP INT TERM
  printf '#!/bin/sh\\nexit 101\\n' > $policy && chmod 755 $policy
fi
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends -o DPkg::Lock::Timeout=300 "$@"`;

/** The program's path, after installing it with one of the machine's package managers if it is missing. */
export async function ensureProgram(program: Program): Promise<string> {
  const present = findProgram(program);
  if (present) return present;

  const lock = await waitForInstallLock();
  try {
    const installers = installersFor(program);
    for (const installer of installers) {
      if (!findProgram(program)) await install(program, installer);
    }
    const installed = findProgram(program);
    if (installed) return installed;
    const advice = installers[0] ? `Run: ${installers.at(-1)?.typed}` : manualAdvice(program);
    throw new HostError(`${program.name} is needed and could not be installed. ${advice}`);
  } finally {
    await lock.release();
  }
}

function installersFor(program: Program): Installer[] {
  const installers: Installer[] = [];
  if (program.conda && findCommand('micromamba')) {
    const args = ['create', '-qy', '-p', condaPrefix(program), '--override-channels', '-c', 'conda-forge'];
    installers.push({
      typed: `micromamba ${args.join(' ')} '${program.conda}'`,
      argv: ['micromamba', ...args, program.conda],
    });
  }
  if (program.apt && findCommand('apt-get')) {
    installers.push({
      typed: `${isRoot() ? '' : 'sudo '}apt-get install ${program.apt.join(' ')}`,
      argv: ['sh', '-c', APT_INSTALL, 'sh', ...program.apt],
      needsSudo: !isRoot(),
    });
  }
  if (program.brew && findCommand('brew')) {
    installers.push({ typed: `brew install ${program.brew}`, argv: ['brew', 'install', program.brew] });
  }
  return installers;
}

function manualAdvice(program: Program): string {
  const micromamba = program.conda ? ', or install micromamba and try again' : '';
  return `Put ${program.executables[0]} on PATH${micromamba}.`;
}

async function install(program: Program, { typed, argv, needsSudo }: Installer): Promise<void> {
  if (needsSudo && !(await maySudo(program, typed))) return;
  console.error(`Installing ${program.name}: ${typed}`);
  const [command, ...args] = needsSudo ? (['sudo', ...argv] as const) : argv;
  const child = spawn(command, args, { stdio: ['ignore', 'ignore', 'pipe'] });
  const [complaints, [exitCode]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  if (exitCode !== 0) console.error(complaints.trim());
}

async function maySudo(program: Program, typed: string): Promise<boolean> {
  if (!findCommand('sudo')) return false;
  if (!process.stdin.isTTY) return process.env.CI === 'true';
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    return /^y/i.test(await terminal.question(`${program.name} is missing. Run "${typed}"? [y/N] `));
  } finally {
    terminal.close();
  }
}

/** Package managers do not take turns by themselves, and test files start side by side. */
async function waitForInstallLock(): Promise<FolderLock> {
  await mkdir(programsHome(), { recursive: true });
  for (;;) {
    const lock = await tryLockFolder(programsHome());
    if (lock) return lock;
    await sleep(500);
  }
}
