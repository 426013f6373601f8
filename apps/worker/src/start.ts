import { startDelivery } from '@postern/core/delivery/engine/start';
import { dkimKeyOf } from '@postern/core/mail/outbound/dkim';
import { startChores } from '@postern/core/platform/chores';
import type { Context, Role } from '@postern/core/platform/context';
import { CHORES } from './chores.ts';

export async function startWorker(ctx: Context): Promise<Role> {
  dkimKeyOf(ctx);
  const parts: Role[] = [await startDelivery(ctx), startChores(ctx, CHORES)];
  return { stop: async () => void (await Promise.all(parts.map((part) => part.stop()))) };
}
