import { lookup, Resolver } from 'node:dns/promises';

/** Gives every address of a host: none if the name has no address, and a rejection if the lookup failed. */
export type Resolve = (host: string) => Promise<string[]>;

/** The system's resolver, which also knows the hosts file and search domains. */
export const resolveWithSystem: Resolve = async (host) =>
  (await lookup(host, { all: true })).map(({ address }) => address);

/** Asks the given `host:port` name servers for A and AAAA records. */
export function resolveWithServers(servers: readonly string[]): Resolve {
  const resolver = new Resolver({ timeout: 1500, tries: 2 });
  resolver.setServers(servers);
  return async (host) => {
    if (/(^|\.)localhost\.?$/.test(host)) return ['127.0.0.1', '::1']; // RFC 6761 §6.3
    const answers = await Promise.allSettled([resolver.resolve4(host), resolver.resolve6(host)]);
    const addresses = answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
    // One family failing is harmless, since only addresses that were seen and checked are ever dialled.
    if (addresses.length > 0) return addresses;
    for (const answer of answers) {
      if (answer.status === 'rejected' && answer.reason.code !== 'ENODATA') throw answer.reason;
    }
    return [];
  };
}
