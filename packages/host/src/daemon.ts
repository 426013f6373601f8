import { spawn } from 'node:child_process';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Account } from './account.ts';
import { HostError } from './host-error.ts';

export interface DaemonOptions {
  command: string;
  args: string[];
  env?: NodeJS.ProcessEnv;
  cwd?: string;
  account?: Account;
  /** The signal that shuts it down cleanly; SIGTERM unless given. */
  stopSignal?: NodeJS.Signals;
  /** Polled until true, with what the program has printed lately. */
  isReady(output: string): boolean | Promise<boolean>;
  readyWithinMs?: number;
  onOutput?(text: string): void;
}

export interface Daemon {
  pid: number;
  /** Gives the exit code, or null after a signal. */
  exited: Promise<number | null>;
  /** The end of what it has printed. */
  output(): string;
  stop(): Promise<number | null>;
  /** Ends its whole process group with SIGKILL. */
  kill(): Promise<number | null>;
}

const KEPT_OUTPUT_CHARS = 64_000;

/** Runs a shell command if this process dies, even by SIGKILL, before calling the function returned. */
export function onOwnDeath(script: string, ...args: string[]): () => void {
  // The pipe closes when its only writer, this process, is gone; a line sent down it first calls the action off.
  const watchdog = spawn('/bin/sh', ['-c', `read _ || { ${script}; }`, 'postern-watchdog', ...args], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watchdog.unref();
  watchdog.stdin.on('error', () => {});
  return () => void watchdog.stdin.end('\n');
}

/** Starts a server that does not outlive this process, and waits until it is ready. */
export async function startDaemon(options: DaemonOptions): Promise<Daemon> {
  const { command, args, env, cwd, account, stopSignal = 'SIGTERM', readyWithinMs = 120_000 } = options;
  // In a process group of its own it misses the terminal's Ctrl-C, so it can be stopped after its clients.
  const child = spawn(command, args, { env, cwd, ...account, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const pid = await new Promise<number>((resolve, reject) => {
    child.once('spawn', () => resolve(child.pid as number));
    child.once('error', (error) => reject(new HostError(`Could not run ${command}: ${error.message}`)));
  });
  const callOffWatchdog = onOwnDeath('kill -s CONT "$2"; kill -s "$1" "$2"', stopSignal.slice(3), String(pid));

  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      output = (output + text).slice(-KEPT_OUTPUT_CHARS);
      options.onOutput?.(text);
    });
  }
  let running = true;
  const exited = new Promise<number | null>((resolve) => {
    child.once('exit', (code) => {
      running = false;
      callOffWatchdog();
      resolve(code);
    });
  });
  const daemon: Daemon = {
    pid,
    exited,
    output: () => output,
    stop() {
      child.kill(stopSignal);
      return exited;
    },
    kill() {
      if (running) process.kill(-pid, 'SIGKILL');
      return exited;
    },
  };

  const deadline = performance.now() + readyWithinMs;
  while (running && performance.now() < deadline) {
    if (await options.isReady(output)) return daemon;
    await sleep(15);
  }
  await daemon.kill();
  throw new HostError(`${basename(command)} did not start: ${output.trim().split('\n').slice(-5).join(' | ')}`);
}
