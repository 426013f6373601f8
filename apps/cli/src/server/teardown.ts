/** Notes how to undo a step. */
export type Defer = (undo: () => unknown) => void;

/** Runs `work`, then everything it deferred, last first, whether or not anything throws. */
export async function withTeardown<Result>(work: (defer: Defer) => Promise<Result>): Promise<Result> {
  const steps: (() => unknown)[] = [];
  async function unwind(): Promise<void> {
    try {
      await steps.pop()?.();
    } finally {
      if (steps.length > 0) await unwind();
    }
  }
  try {
    return await work((undo) => void steps.push(undo));
  } finally {
    await unwind();
  }
}
