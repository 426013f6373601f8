// Before protocol 2026-07-28, a client cancels with a notification and keeps the request open. It may reach another
// process. Unheard, the cancelled wait would take the next mail and answer nobody.
import { callerKey } from '@postern/core/identities/caller';
import type { Call } from '@postern/core/operations/operation';
import type { Context } from '@postern/core/platform/context';
import { sha256 } from '@postern/core/platform/ids';
import { transaction } from '@postern/core/platform/transaction';

const topicOf = ({ caller, ip }: Call, requestId: unknown) =>
  `cancel:${sha256(JSON.stringify([callerKey(caller), ip, requestId])).slice(0, 32)}`;

export const announceCancel = (ctx: Context, call: Call, requestId: unknown) =>
  transaction(ctx, async (tx) => tx.signal(topicOf(call, requestId)));

/** Runs `work` with a call whose signal fires on a hang-up or on a cancellation of this request. */
export async function cancellable<Result>(
  ctx: Context,
  call: Call,
  requestId: unknown,
  work: (call: Call) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const abort = () => controller.abort();
  if (call.signal.aborted) abort();
  call.signal.addEventListener('abort', abort);
  const stopListening = ctx.signals.on(topicOf(call, requestId), abort);
  try {
    return await work({ ...call, signal: controller.signal });
  } finally {
    stopListening();
  }
}
