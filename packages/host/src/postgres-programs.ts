import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Program, programsHome } from './programs.ts';

export const OLDEST_POSTGRES = 15;

export function majorVersionOf(program: string): number {
  const { stdout } = spawnSync(program, ['--version'], { encoding: 'utf8' });
  return Number(/\(PostgreSQL\) (\d+)/.exec(stdout ?? '')?.[1] ?? 0);
}

/** Debian, the PostgreSQL project's RPMs and Homebrew keep each major version in a folder that is off PATH. */
const VERSIONED_HOMES: [home: string, entry: RegExp][] = [
  ['/usr/lib/postgresql', /^\d+$/],
  ['/usr', /^pgsql-\d+$/],
  [programsHome(), /^postgresql-\d+$/],
  ['/opt/homebrew/opt', /^postgresql@\d+$/],
  ['/usr/local/opt', /^postgresql@\d+$/],
];

export const POSTGRES: Program = {
  name: 'PostgreSQL',
  executables: ['postgres', 'initdb'],
  folders: () =>
    VERSIONED_HOMES.filter(([home]) => existsSync(home)).flatMap(([home, entry]) =>
      readdirSync(home)
        .filter((name) => entry.test(name))
        .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
        .map((name) => join(home, name, 'bin')),
    ),
  accepts: (path) => majorVersionOf(path) >= OLDEST_POSTGRES,
  conda: `postgresql>=${OLDEST_POSTGRES}`,
  apt: ['postgresql'],
  brew: 'postgresql@17',
};
