import { BlockList, isIPv4, isIPv6 } from 'node:net';

const loopback = new BlockList();
loopback.addSubnet('127.0.0.0', 8);
loopback.addAddress('::1', 'ipv6');

/** Whether a host name or IP address, IPv4-mapped ones included, is this machine's own. */
export function isLoopbackHost(host: string): boolean {
  // This runs for every mail, and a BlockList builds a native object for each check.
  const unmapped = host.replace(/^::ffff:/, '');
  if (isIPv4(unmapped)) return unmapped.startsWith('127.');
  return host.toLowerCase() === 'localhost' || (isIPv6(host) && loopback.check(host, 'ipv6'));
}
