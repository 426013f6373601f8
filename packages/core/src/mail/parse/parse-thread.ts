import { parentPort, workerData } from 'node:worker_threads';
import { parseMail, salvageHeaders } from './parse-mail.ts';
import { type ParseAnswer, type ParseRequest, Slot } from './thread-protocol.ts';

const slots: BigInt64Array = workerData;

async function answer(batch: ParseRequest[]): Promise<void> {
  const answers: ParseAnswer[] = [];
  for (const { turn, raw, fault } of batch) {
    if (turn <= Atomics.load(slots, Slot.withdrawn)) continue;
    Atomics.store(slots, Slot.running, BigInt(turn));
    const bytes = Buffer.from(raw.buffer, raw.byteOffset, raw.length);
    answers.push({ turn, mail: await (fault ? salvageHeaders(bytes, fault) : parseMail(bytes)) });
  }
  const moved = answers.flatMap(({ mail }) => mail.attachments.map(({ content }) => content.buffer as ArrayBuffer));
  parentPort?.postMessage(answers, moved);
  Atomics.store(slots, Slot.running, 0n);
}

// One mail at a time, so that a stall or a crash has exactly one mail to blame.
let previous = Promise.resolve();
parentPort?.on('message', (batch: ParseRequest[]) => {
  previous = previous.then(() => answer(batch));
});
