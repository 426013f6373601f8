import { Worker } from 'node:worker_threads';
import { OwnBytes } from '../../platform/own-bytes.ts';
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
  /** Not a Map: its discarded tables link to each other, and would carry every mail into V8's old generation. */
  #jobs: { turn: number; job: ParseJob }[] = [];
  #lastTurn = 0;
  #watchedTurn = 0;
  #watchedMs = 0;
  #stopped = false;

  constructor({ file, memoryMb, onIdle, onCrash }: ThreadOptions) {
    this.#worker = new Worker(file, {
      workerData: this.#slots,
      // The thread runs a finished bundle, and needs none of the loaders its parent may have.
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: memoryMb, maxYoungGenerationSizeMb: 24 },
    });
    this.#worker.on('message', ({ turn, mail }: ParseAnswer) => {
      this.#take(turn)?.resolve(mail);
      if (this.idle && !this.#stopped) onIdle(this);
    });
    this.#worker.on('error', (error) => this.#stopped || onCrash(this, error));
    this.#worker.on('exit', (code) => this.#stopped || onCrash(this, new Error(`The mail parser exited with ${code}`)));
    this.#worker.unref();
  }

  get idle(): boolean {
    return this.#jobs.length === 0;
  }

  get #runningTurn(): number {
    return Number(Atomics.load(this.#slots, Slot.running));
  }

  give(job: ParseJob): void {
    const turn = ++this.#lastTurn;
    this.#jobs.push({ turn, job });
    // A copy, so that the mail outlives a thread that dies on it.
    const raw = new OwnBytes().add(job.raw).bytes;
    this.#worker.postMessage({ turn, raw, fault: job.fault } satisfies ParseRequest, [raw.buffer]);
  }

  #take(turn: number): ParseJob | undefined {
    const at = this.#jobs.findIndex((held) => held.turn === turn);
    return at < 0 ? undefined : this.#jobs.splice(at, 1)[0]?.job;
  }

  /** Notes that `elapsedMs` passed, and returns for how long the same mail has been seen running. */
  watch(elapsedMs: number): number {
    const turn = this.#runningTurn;
    this.#watchedMs = turn !== 0 && turn === this.#watchedTurn ? this.#watchedMs + elapsedMs : 0;
    this.#watchedTurn = turn;
    return this.#watchedMs;
  }

  /** Takes back the jobs behind the one last watched. */
  withdrawWaiting(): ParseJob[] {
    Atomics.store(this.#slots, Slot.withdrawn, BigInt(this.#lastTurn));
    const waiting = this.#jobs.filter(({ turn }) => turn !== this.#watchedTurn);
    this.#jobs = this.#jobs.filter(({ turn }) => turn === this.#watchedTurn);
    return waiting.map(({ job }) => job);
  }

  /** Ends the thread, and hands back its unanswered jobs. */
  stop(): { running: ParseJob | undefined; others: ParseJob[]; ended: Promise<unknown> } {
    this.#stopped = true;
    const running = this.#take(this.#runningTurn);
    const others = this.#jobs.splice(0).map(({ job }) => job);
    return { running, others, ended: this.#worker.terminate() };
  }
}
