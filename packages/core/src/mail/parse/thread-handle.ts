import { Worker } from 'node:worker_threads';
import { OwnBytes } from '../../platform/own-bytes.ts';
import type { ParsedMail, ParseFault } from './parsed-mail.ts';
import { type ParseAnswer, type ParseRequest, Slot } from './thread-protocol.ts';

/** A batch is answered as one, so a larger one leaves the main thread and the database with nothing to do. */
const MAX_BATCH = 4;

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
  readonly #unposted: ParseRequest[] = [];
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
    this.#worker.on('message', (answers: ParseAnswer[]) => {
      for (const { turn, mail } of answers) this.#take(turn)?.resolve(mail);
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
    // Waking a thread costs as much as parsing a mail, so what arrives together is posted together.
    if (this.#unposted.push({ turn, raw: job.raw, fault: job.fault }) === 1) setImmediate(() => this.#post());
  }

  #take(turn: number): ParseJob | undefined {
    const at = this.#jobs.findIndex((held) => held.turn === turn);
    return at < 0 ? undefined : this.#jobs.splice(at, 1)[0]?.job;
  }

  #post(): void {
    while (this.#unposted.length > 0) {
      // A copy, so that the mail outlives a thread that dies on it.
      const batch = this.#unposted
        .splice(0, MAX_BATCH)
        .map((request) => ({ ...request, raw: new OwnBytes().add(request.raw).bytes }));
      this.#worker.postMessage(
        batch,
        batch.map(({ raw }) => raw.buffer),
      );
    }
  }

  /** Notes that `elapsedMs` passed, and returns for how long the same mail has been seen running. */
  watch(elapsedMs: number): number {
    const turn = this.#runningTurn;
    this.#watchedMs = turn !== 0 && turn === this.#watchedTurn ? this.#watchedMs + elapsedMs : 0;
    this.#watchedTurn = turn;
    return this.#watchedMs;
  }

  /** Takes back every job but the one last watched: those behind it, and those whose answers wait for it. */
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
