import type { TransferOptions } from '@postern/sdk/files';
import { byteSize, cut, oneLine } from './terminal.ts';

const BAR_WIDTH = 20;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

/** Runs an upload or download with a bar on a terminal's standard error. Ctrl-C lets it clean up first. */
export async function withProgress<Result>(move: (options: TransferOptions) => Promise<Result>): Promise<Result> {
  const { stderr } = process;
  const interrupt = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interrupt.abort(new Error('interrupted')));
  function blame(error: unknown): never {
    throw interrupt.signal.reason ?? error;
  }
  if (!stderr.isTTY) return move({ signal: interrupt.signal }).catch(blame);

  const started = performance.now();
  let drawn = -Infinity;
  return move({
    signal: interrupt.signal,
    onProgress({ name, bytes, totalBytes }) {
      const now = performance.now();
      if (now - drawn < REDRAW_MS && bytes < totalBytes) return;
      drawn = now;
      const share = Math.min(bytes / totalBytes, 1);
      const bar = '█'.repeat(share * BAR_WIDTH).padEnd(BAR_WIDTH, '░');
      const speed = byteSize(Math.round((bytes * 1000) / (now - started)));
      const line = `${bar} ${Math.floor(share * 100)}%  ${byteSize(bytes)} of ${byteSize(totalBytes)}  ${speed}/s`;
      stderr.write(CLEAR_LINE + cut(`${line}  ${oneLine(name)}`, (stderr.columns || 80) - 1));
    },
  })
    .catch(blame)
    .finally(() => stderr.write(CLEAR_LINE));
}
