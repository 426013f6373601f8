import type { HttpBindings } from '@hono/node-server';
import type { Context } from '@postern/core/platform/context';
import { holdMemory, type MemoryHold } from '@postern/core/platform/memory';

/** Calls `done` once, when the response is over in any way. */
export function onResponseEnd({ incoming: { socket }, outgoing }: HttpBindings, done: () => void): void {
  // A response that still waits behind another on its connection is not told when that connection ends.
  const ends = [outgoing, socket];
  function onClose() {
    for (const end of ends) end.off('close', onClose);
    done();
  }
  if (socket.destroyed) done();
  else for (const end of ends) end.once('close', onClose);
}

export function holdUntilAnswered(
  ctx: Context,
  env: HttpBindings,
  use: 'requests' | 'downloads' | 'reads',
): MemoryHold {
  const hold = holdMemory(ctx, use, () => env.incoming.socket.destroy());
  onResponseEnd(env, hold.release);
  return hold;
}
