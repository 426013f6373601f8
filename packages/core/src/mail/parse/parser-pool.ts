import { resolve as resolvePath } from 'node:path';
import { blankMail } from './blank-mail.ts';
import type { ParsedMail, ParseFault } from './parsed-mail.ts';
import { type ParseJob, ThreadHandle, type ThreadOptions } from './thread-handle.ts';

const TICK_MS = 50;
/** How long one mail may hold up those behind it. */
const PATIENCE_MS = 150;
const LARGE_MAIL_BYTES = 1_048_576;
const MAX_SIDE_THREADS = 3;
const SIDE_THREAD_IDLE_MS = 2000;

export interface ParserPoolOptions {
  /** The folder that holds the bundled `parse-thread.js`. */
  assetsDir: string;
  deadlineMs?: number;
  /** The heap limit of each thread. */
  memoryMb?: number;
}

export interface ParserPool {
  /** Resolves for any mail, with `fault` set past a limit. Rejects only if the pool is closed or no thread can start. */
  parse(raw: Buffer): Promise<ParsedMail>;
  close(): Promise<void>;
}

/**
 * Ordinary mail streams through one front thread. Large mail, and mail that stalls the front thread,
 * gets a side thread to itself, so the mail behind it moves on.
 */
export function createParserPool({ assetsDir, deadlineMs = 10_000, memoryMb = 512 }: ParserPoolOptions): ParserPool {
  let front: ThreadHandle | null = null;
  /** Each side thread, with how long it has been idle. */
  const side = new Map<ThreadHandle, number>();
  const sideQueue: ParseJob[] = [];
  let ticker: NodeJS.Timeout | null = null;
  let closed = false;

  const threadOptions: ThreadOptions = {
    file: resolvePath(assetsDir, 'parse-thread.js'),
    memoryMb,
    onIdle: feedSideThreads,
    onCrash(thread, error) {
      const { running, others } = retire(thread);
      const outOfMemory = 'code' in error && error.code === 'ERR_WORKER_OUT_OF_MEMORY';
      if (running) blame(running, outOfMemory ? 'out_of_memory' : 'unreadable');
      // With no mail to blame the fault is ours, and the sender should try again.
      for (const job of others) running ? submit(job) : job.reject(error);
      feedSideThreads();
    },
  };

  function submit(job: ParseJob): void {
    ticker ??= setInterval(tick, TICK_MS);
    if (job.raw.length > LARGE_MAIL_BYTES && !job.fault) {
      sideQueue.push(job);
      feedSideThreads();
    } else {
      front ??= new ThreadHandle(threadOptions);
      front.give(job);
    }
  }

  function feedSideThreads(): void {
    for (let job = sideQueue[0]; job; job = sideQueue[0]) {
      const idle = [...side.keys()].find((thread) => thread.idle);
      if (!idle && side.size >= MAX_SIDE_THREADS) return;
      const thread = idle ?? new ThreadHandle(threadOptions);
      side.set(thread, 0);
      thread.give(job);
      sideQueue.shift();
    }
  }

  function retire(thread: ThreadHandle): ReturnType<ThreadHandle['stop']> {
    if (thread === front) front = null;
    side.delete(thread);
    return thread.stop();
  }

  /** A mail that failed gets one more turn, for its headers alone. */
  function blame(job: ParseJob, fault: ParseFault): void {
    if (job.fault) job.resolve(blankMail(job.fault));
    else submit({ ...job, fault });
  }

  function moveAside(stalled: ThreadHandle): void {
    front = null;
    if (side.size < MAX_SIDE_THREADS) {
      side.set(stalled, 0);
      stalled.withdrawWaiting().forEach(submit);
      return;
    }
    const { running, others } = stalled.stop();
    if (running) sideQueue.push(running);
    others.forEach(submit);
  }

  // Time is counted in ticks, so a pause of the whole process is not held against a mail.
  function tick(): void {
    for (const [thread, idleMs] of side) {
      side.set(thread, thread.idle ? idleMs + TICK_MS : 0);
      if (thread.idle && idleMs >= SIDE_THREAD_IDLE_MS) retire(thread);
      else if (thread.watch(TICK_MS) >= deadlineMs) {
        const { running, others } = retire(thread);
        if (running) blame(running, 'timeout');
        others.forEach(submit);
      }
    }
    if (front && front.watch(TICK_MS) >= PATIENCE_MS) moveAside(front);
    feedSideThreads();
    if (side.size === 0 && (front?.idle ?? true)) stopTicking();
  }

  function stopTicking(): void {
    if (ticker) clearInterval(ticker);
    ticker = null;
  }

  return {
    parse: (raw) =>
      new Promise((resolve, reject) => {
        if (closed) reject(new Error('The mail parser is closed'));
        else submit({ raw, fault: null, resolve, reject });
      }),

    async close() {
      closed = true;
      stopTicking();
      const stopped = [...side.keys(), ...(front ? [front] : [])].map(retire);
      const unanswered = [...sideQueue.splice(0), ...stopped.flatMap(({ running, others }) => [running, ...others])];
      for (const job of unanswered) job?.reject(new Error('The mail parser is closed'));
      await Promise.all(stopped.map(({ ended }) => ended));
    },
  };
}
