import { accessSync, constants } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { isRoot } from './account.ts';

/** A program that Postern runs but does not ship, and what each package manager calls it. */
export interface Program {
  name: string;
  /** Files that must all be present; the first is the one to run. */
  executables: [string, ...string[]];
  /** Where to look before PATH, best first. */
  folders?: () => string[];
  /** Whether a copy that was found will do. */
  accepts?: (path: string) => boolean;
  conda?: string;
  apt?: string[];
  brew?: string;
}

const OFF_PATH_FOLDERS = ['/usr/sbin', '/usr/local/sbin', '/opt/homebrew/bin', '/opt/homebrew/sbin'];

export const userDataHome = (): string => process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share');

/** Root's copies stay out of its home folder, where the unprivileged accounts that run them cannot reach. */
export const programsHome = (): string =>
  isRoot() ? '/opt/postern-programs' : join(userDataHome(), 'postern-programs');

export const condaPrefix = (program: Program): string => join(programsHome(), program.name.toLowerCase());

/** Every usable copy of the program, best first. */
export function findCopies(program: Program): string[] {
  const folders = new Set([
    ...(program.folders?.() ?? []),
    ...(process.env.PATH ?? '').split(delimiter).filter(Boolean),
    ...OFF_PATH_FOLDERS,
    join(condaPrefix(program), 'bin'),
  ]);
  return [...folders]
    .filter((folder) => program.executables.every((file) => isExecutable(join(folder, file))))
    .map((folder) => join(folder, program.executables[0]))
    .filter((path) => program.accepts?.(path) ?? true);
}

export const findProgram = (program: Program): string | undefined => findCopies(program)[0];

export const findCommand = (name: string): string | undefined => findProgram({ name, executables: [name] });

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
