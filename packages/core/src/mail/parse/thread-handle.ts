import { Worker } from 'node:worker_threads';
import type { ParsedMail, ParseFault } from './parsed-mail.ts';
import { type ParseAnswer, type ParseRequest, Slot } from './thread-protocol.ts';

export interface ParseJob {
  raw: Buffer;
  fault: ParseFault | null;
  resolve(mail: ParsedMail): void;
  reject(error: Error): void;
}

export interface ThreadOptions {
  file: string;
  memoryMb: number;
  onIdle(thread: ThreadHandle): void;
  onCrash(thread: ThreadHandle, error: Error): void;
}

/** The pool's side of one parser thread: the jobs it holds, and how long it has spent on the current one. */
export class ThreadHandle {
  readonly #worker: Worker;
  readonly #slots = new BigInt64Array(new SharedArrayBuffer(16));
  readonly #jobs = new Map<number, ParseJob>();
  #lastTurn = 0;
  #watchedTurn = 0;
  #watchedMs = 0;
  #stopped = false;

  constructor({ file, memoryMb, onIdle, onCrash }: ThreadOptions) {
    this.#worker = new Worker(file, {
      workerData: this.#slots,
      // The thread runs a finished bundle, and needs none of the loaders its parent may have.
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: memoryMb, maxYoungGenerationSizeMb: 12 },
    });
    this.#worker.on('message', ({ turn, mail }: ParseAnswer) => {
      this.#jobs.get(turn)?.resolve(mail);
      if (this.#jobs.delete(turn) && this.idle) onIdle(this);
    });
    this.#worker.on('error', (error) => this.#stopped || onCrash(this, error));
    this.#worker.on('exit', (code) => this.#stopped || onCrash(this, new Error(`The mail parser exited with ${code}`)));
    this.#worker.unref();
  }

  get idle(): boolean {
    return this.#jobs.size === 0;
  }

  get #runningTurn(): number {
    return Number(Atomics.load(this.#slots, Slot.running));
  }

  give(job: ParseJob): void {
    const turn = ++this.#lastTurn;
    this.#jobs.set(turn, job);
    // Posting the Buffer itself would copy all of the slab it was cut from.
    const raw = new Uint8Array(job.raw);
    this.#worker.postMessage({ turn, raw, fault: job.fault } satisfies ParseRequest, [raw.buffer]);
  }

  /** Notes that `elapsedMs` passed, and returns for how long the same mail has been seen running. */
  watch(elapsedMs: number): number {
    const turn = this.#runningTurn;
    this.#watchedMs = turn !== 0 && turn === this.#watchedTurn ? this.#watchedMs + elapsedMs : 0;
    this.#watchedTurn = turn;
    return this.#watchedMs;
  }

  /** Takes back the jobs queued behind the one last watched. */
  withdrawWaiting(): ParseJob[] {
    Atomics.store(this.#slots, Slot.withdrawn, BigInt(this.#lastTurn));
    const waiting = [...this.#jobs].filter(([turn]) => turn > this.#watchedTurn);
    for (const [turn] of waiting) this.#jobs.delete(turn);
    return waiting.map(([, job]) => job);
  }

  /** Ends the thread, and hands back its unanswered jobs. */
  stop(): { running: ParseJob | undefined; others: ParseJob[]; ended: Promise<unknown> } {
    this.#stopped = true;
    const running = this.#jobs.get(this.#runningTurn);
    const others = [...this.#jobs.values()].filter((job) => job !== running);
    this.#jobs.clear();
    return { running, others, ended: this.#worker.terminate() };
  }
}
