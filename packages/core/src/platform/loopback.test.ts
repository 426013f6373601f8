import { expect, test } from 'vitest';
import { isLoopbackHost } from './loopback.ts';

test.each(['LocalHost', '127.0.0.1', '127.9.8.7', '::1', '0:0:0:0:0:0:0:1', '::ffff:127.0.0.1', '::FFFF:7f00:1'])(
  '%s is this machine',
  (host) => expect(isLoopbackHost(host)).toBe(true),
);

test.each([
  '',
  '127.example.com',
  '128.0.0.1',
  '::ffff:10.0.0.1',
  // The deprecated IPv4-compatible form (RFC 4291 §2.5.5.1), which is not the mapped one.
  '::127.0.0.1',
  // Link-local clients, as a socket names them on a bridge and on a VLAN.
  'fe80::1%br-1a2b',
  'fe80::1%eth0.100',
])('%j is not', (host) => expect(isLoopbackHost(host)).toBe(false));
