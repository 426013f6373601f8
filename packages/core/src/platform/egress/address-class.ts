import ipaddr from 'ipaddr.js';

/** `private` addresses can be allowed by a setting. `forbidden` ones never can. */
export type AddressClass = 'public' | 'private' | 'forbidden';

const PRIVATE_RANGES = new Set(['private', 'carrierGradeNat', 'loopback', 'uniqueLocal']);

/** Cloud metadata services outside the link-local ranges: Alibaba, Azure, AWS and Google. */
const METADATA_SERVICES = new Set([
  '100.100.100.200',
  '168.63.129.16',
  'fd00:ec2::254',
  'fd00:ec2::23',
  'fd20:ce::254',
]);

const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR('2000::/3'); // RFC 4291 §2.4
const NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b::/96'); // RFC 6052 §2.1

/** Says where an IP address leads. Anything that is not an address is forbidden. */
export function classifyAddress(text: string): AddressClass {
  // ipaddr.js reads the deprecated `::a.b.c.d` form as if it were `::ffff:a.b.c.d`.
  if (!ipaddr.isValid(text) || /^::\d+\./.test(text) || text.includes('%')) return 'forbidden';
  const address = ipaddr.process(text);
  if (METADATA_SERVICES.has(address.toString())) return 'forbidden';
  const range = address.range();
  if (PRIVATE_RANGES.has(range)) return 'private';
  if (address instanceof ipaddr.IPv4) return range === 'unicast' ? 'public' : 'forbidden';
  if (address.match(NAT64)) {
    // RFC 6052 §3.1: the well-known prefix carries global addresses only.
    return classifyAddress(address.toByteArray().slice(12).join('.')) === 'public' ? 'public' : 'forbidden';
  }
  return range === 'unicast' && address.match(GLOBAL_UNICAST) ? 'public' : 'forbidden';
}
