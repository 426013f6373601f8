import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { onOwnDeath } from '@postern/host/daemon';
import { DIST } from './dist.ts';

export interface CommandOptions {
  /** Besides PATH, the command's whole environment. */
  env?: Record<string, string>;
  /** `/` unless given, so that no `.env` is read. */
  cwd?: string;
  input?: string | Uint8Array;
  nodeFlags?: string[];
}

export interface Outcome {
  /** Null after a signal. */
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface RunningCommand {
  pid: number;
  /** Standard output so far. */
  output(): string;
  finished: Promise<Outcome>;
  /** Resolves once standard output matches, and rejects if the command ends first. */
  printed(pattern: RegExp): Promise<void>;
  stop(signal?: NodeJS.Signals): Promise<Outcome>;
}

/** Runs the built `postern` command as a process of its own, which does not outlive this one. */
export function spawnPostern(
  args: string[],
  { env, cwd = '/', input, nodeFlags = [] }: CommandOptions = {},
): RunningCommand {
  const child = spawn(process.execPath, [...nodeFlags, join(DIST, 'postern.js'), ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
  });
  const callOffWatchdog = onOwnDeath('kill -s KILL "$1"', String(child.pid));
  child.stdin.on('error', () => {}).end(input);
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      printed[stream] += text;
    });
  }
  const finished = new Promise<Outcome>((resolve) => child.on('close', (code) => resolve({ code, ...printed })));
  void finished.then(callOffWatchdog);

  return {
    pid: child.pid as number,
    output: () => printed.stdout,
    finished,
    printed: (pattern) =>
      new Promise((resolve, reject) => {
        const check = () => {
          if (!pattern.test(printed.stdout)) return;
          child.stdout.off('data', check);
          resolve();
        };
        child.stdout.on('data', check);
        check();
        void finished.then(({ stderr }) => reject(new Error(`postern ${args[0]} ended early: ${stderr}`)));
      }),
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return finished;
    },
  };
}

export const runPostern = (args: string[], options?: CommandOptions) => spawnPostern(args, options).finished;
