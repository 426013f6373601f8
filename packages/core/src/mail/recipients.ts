import { LRUCache } from 'lru-cache';
import { accessTopic } from '../identities/caller.ts';
import { findIdentity } from '../identities/find.ts';
import { type Context, service } from '../platform/context.ts';

/** Known addresses, each with the function that stops listening for its deletion. Unknown ones are never cached. */
const knownOf = service(
  () => new LRUCache<string, () => void>({ max: 10_000, ttl: 10_000, dispose: (stopListening) => stopListening() }),
);

export async function acceptsMailFor(ctx: Context, address: string): Promise<boolean> {
  const known = knownOf(ctx);
  if (known.has(address)) return true;
  const identity = address.includes('\0') ? undefined : await findIdentity(ctx, 'address', address);
  if (identity && !identity.expiresAt) {
    known.set(
      address,
      ctx.signals.on(accessTopic(identity.id), () => known.delete(address)),
    );
  }
  return identity !== undefined;
}
