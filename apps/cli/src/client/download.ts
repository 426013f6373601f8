import { once } from 'node:events';
import { inert } from './terminal.ts';

/** Exact bytes for a file or a pipe, and harmless text for a terminal. */
export async function printBytes({ body }: Response): Promise<undefined> {
  const { stdout } = process;
  const decoder = new TextDecoder();
  for await (const chunk of body ?? []) {
    if (!stdout.write(stdout.isTTY ? inert(decoder.decode(chunk, { stream: true })) : chunk))
      await once(stdout, 'drain');
  }
}
