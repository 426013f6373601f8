import { readdirSync, readFileSync } from 'node:fs';

export interface Timing {
  median: number;
  p99: number;
}

export function summarise(samplesMs: number[]): Timing {
  const sorted = samplesMs.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.min(Math.floor(sorted.length * share), sorted.length - 1)] ?? Number.NaN;
  return { median: at(0.5), p99: at(0.99) };
}

/** Times `count` runs of `work`, one after another, following a tenth as many to warm up. */
export async function timeEach(count: number, work: (round: number) => unknown): Promise<Timing> {
  const warmUps = Math.ceil(count / 10);
  const samples: number[] = [];
  for (let round = 0; round < warmUps + count; round++) {
    const start = performance.now();
    await work(round);
    if (round >= warmUps) samples.push(performance.now() - start);
  }
  return summarise(samples);
}

export async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** Runs `work` for 0 to `count - 1`, `width` at a time. */
export async function inParallel(
  count: number,
  width: number,
  work: (index: number, lane: number) => Promise<unknown>,
) {
  let next = 0;
  await Promise.all(
    Array.from({ length: width }, async (_, lane) => {
      while (next < count) await work(next++, lane);
    }),
  );
}

/** A process may end between being listed and being read. */
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

function withDescendants(pid: number): number[] {
  const threads = readProc(`${pid}/stat`) ? readdirSync(`/proc/${pid}/task`) : [];
  const children = threads.flatMap((thread) => readProc(`${pid}/task/${thread}/children`).split(' ').filter(Boolean));
  return [pid, ...children.map(Number).flatMap(withDescendants)];
}

/** The memory of a process and all below it, with shared pages counted once (PSS). Linux only. */
export const memoryMb = (pid: number) =>
  withDescendants(pid).reduce(
    (sum, member) => sum + (Number(/^Pss:\s+(\d+)/m.exec(readProc(`${member}/smaps_rollup`))?.[1] ?? 0) * 1024) / 1e6,
    0,
  );

/** Samples `memoryMb` until the returned function is called, which gives the highest reading. */
export function watchMemory(pid: number, everyMs = 2000): () => number {
  let peak = 0;
  const sample = () => {
    peak = Math.max(peak, memoryMb(pid));
    return peak;
  };
  const timer = setInterval(sample, everyMs).unref();
  return () => {
    clearInterval(timer);
    return sample();
  };
}
