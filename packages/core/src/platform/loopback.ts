import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

/** Whether a host name or IP address, IPv4-mapped ones included, is this machine's own. */
export const isLoopbackHost = (host: string) =>
  host.toLowerCase() === 'localhost' || (isIP(host) !== 0 && ipaddr.process(host).range() === 'loopback');
