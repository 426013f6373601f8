import { Resolver } from 'node:dns/promises';
import { LRUCache } from 'lru-cache';
import { service } from '../../platform/context.ts';
import { errorCode } from '../../platform/errors.ts';

const ANSWER_MS = 300_000;
const ABSENCE_MS = 30_000;
// Long enough that a burst from a domain with dead name servers waits for them once.
const FAULT_MS = 5000;

export type LookUp = (name: string, type: string) => Promise<unknown>;

/** A caching resolver, in which look-ups of the same record share one query. */
export const cachedDnsOf = service((ctx): LookUp => {
  const resolver = new Resolver({ timeout: 1000, tries: 2 });
  if (ctx.settings.DNS_SERVERS.length > 0) resolver.setServers(ctx.settings.DNS_SERVERS);
  ctx.onClose(() => resolver.cancel());
  const cache = new LRUCache<string, { answer: Promise<unknown>; expiresAt: number }>({ max: 5000 });

  return (name, type) => {
    const key = `${type} ${name.toLowerCase()}`;
    const now = ctx.clock.now().getTime();
    const cached = cache.get(key);
    if (cached && cached.expiresAt > now) return cached.answer;
    const entry = { answer: resolver.resolve(name, type), expiresAt: now + ANSWER_MS };
    entry.answer.catch((error) => {
      const absent = ['ENOTFOUND', 'ENODATA'].includes(errorCode(error));
      entry.expiresAt = ctx.clock.now().getTime() + (absent ? ABSENCE_MS : FAULT_MS);
    });
    cache.set(key, entry);
    return entry.answer;
  };
});
