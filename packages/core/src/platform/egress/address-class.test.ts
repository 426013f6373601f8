import fc from 'fast-check';
import { expect, test } from 'vitest';
import { classifyAddress } from './address-class.ts';

const cases = {
  public: '93.184.216.34 172.32.0.1 100.128.0.1 2606:4700::1111 ::ffff:93.184.216.34 64:ff9b::5db8:d822',
  private: '10.0.0.1 172.16.0.1 192.168.1.1 100.64.0.1 127.0.0.1 127.9.9.9 ::1 fd12::1 ::ffff:10.0.0.1 ::ffff:7f00:1',
  forbidden: `0.0.0.0 :: 169.254.169.254 ::ffff:169.254.169.254 fe80::1 fe80::1%eth0 224.0.0.1 ff02::1 255.255.255.255
    240.0.0.1 192.0.0.192 100.100.100.200 168.63.129.16 fd00:ec2::254 fd00:0ec2:0:0:0:0:0:254 ::a00:1 ::93.184.216.34
    4000::1 64:ff9b::a00:1 64:ff9b::a9fe:a9fe 2002:a00:1:: 2001::1 2001:db8::1 fec0::1 example.com`,
};

test.each(Object.entries(cases))('%s addresses', (expected, addresses) => {
  for (const address of addresses.split(/\s+/)) expect(classifyAddress(address), address).toBe(expected);
});

test('wrapping an IPv4 address in IPv6 never makes it more reachable', () => {
  fc.assert(
    fc.property(fc.ipV4(), (address) => {
      const plain = classifyAddress(address);
      expect(classifyAddress(`::ffff:${address}`)).toBe(plain);
      expect(classifyAddress(`64:ff9b::${address}`)).toBe(plain === 'public' ? 'public' : 'forbidden');
      expect(classifyAddress(`::${address}`)).toBe('forbidden');
    }),
    { seed: 1, numRuns: 500 },
  );
});
