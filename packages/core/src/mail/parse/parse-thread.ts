import { parentPort, workerData } from 'node:worker_threads';
import { parseMail, salvageHeaders } from './parse-mail.ts';
import { type ParseAnswer, type ParseRequest, Slot } from './thread-protocol.ts';

const slots: BigInt64Array = workerData;

async function answer({ turn, raw, fault }: ParseRequest): Promise<void> {
  if (turn <= Atomics.load(slots, Slot.withdrawn)) return;
  Atomics.store(slots, Slot.running, BigInt(turn));
  const bytes = Buffer.from(raw.buffer, raw.byteOffset, raw.length);
  const mail = await (fault ? salvageHeaders(bytes, fault) : parseMail(bytes));
  const moved = mail.attachments.map(({ content }) => content.buffer as ArrayBuffer);
  parentPort?.postMessage({ turn, mail } satisfies ParseAnswer, moved);
  Atomics.store(slots, Slot.running, 0n);
}

// One mail at a time, so that a stall or a crash has exactly one mail to blame.
let previous = Promise.resolve();
parentPort?.on('message', (request: ParseRequest) => {
  previous = previous.then(() => answer(request));
});
