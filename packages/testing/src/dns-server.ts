import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import packet, { type Answer, type Question } from 'dns-packet';

export interface DnsRecords {
  A?: string[];
  AAAA?: string[];
  /** A text longer than 255 bytes is split into strings (RFC 1035 §3.3). */
  TXT?: string[];
  MX?: { exchange: string; preference?: number }[];
  /** Set these on the reverse name, such as `1.0.0.127.in-addr.arpa`. */
  PTR?: string[];
}

/** A name's records, or how asking for it fails. A name that was never set is NXDOMAIN. */
export type DnsEntry = DnsRecords | 'SERVFAIL' | 'silence';

export interface DnsServer {
  /** `127.0.0.1:port`, as `DNS_SERVERS` takes it. */
  address: string;
  /** Every question so far. */
  queries: { name: string; type: string }[];
  set(name: string, entry: DnsEntry | undefined): void;
  close(): Promise<void>;
}

const SERVFAIL = 2; // RFC 1035 §4.1.1
const NXDOMAIN = 3;

function answersTo({ name, type }: Question, records: DnsRecords): Answer[] {
  switch (type) {
    case 'A':
    case 'AAAA':
    case 'PTR':
      return (records[type] ?? []).map((data) => ({ name, type, data }));
    case 'TXT':
      return (records.TXT ?? []).map((text) => ({ name, type, data: text.match(/.{1,255}/gs) ?? [''] }));
    case 'MX':
      return (records.MX ?? []).map((data) => ({ name, type, data: { preference: 10, ...data } }));
    default:
      return [];
  }
}

/**
 * Starts a name server on loopback. Its answers have a TTL of zero, so a change shows at once.
 *
 * @example
 * const dns = await startDnsServer({ 'hooks.test': { A: ['127.0.0.1'] }, 'broken.test': 'SERVFAIL' });
 */
export async function startDnsServer(zone: Record<string, DnsEntry> = {}): Promise<DnsServer> {
  const entries = new Map<string, DnsEntry | undefined>();
  const set: DnsServer['set'] = (name, entry) => void entries.set(name.toLowerCase(), entry);
  for (const [name, entry] of Object.entries(zone)) set(name, entry);
  const queries: DnsServer['queries'] = [];

  const socket = createSocket('udp4', (message, peer) => {
    const { id, questions } = packet.decode(message);
    const question = questions?.[0];
    if (!question) return;
    const name = question.name.toLowerCase();
    queries.push({ name, type: question.type });
    const entry = entries.get(name);
    if (entry === 'silence') return;
    const code = entry === undefined ? NXDOMAIN : entry === 'SERVFAIL' ? SERVFAIL : 0;
    const answers = typeof entry === 'object' ? answersTo(question, entry) : [];
    const flags = packet.AUTHORITATIVE_ANSWER | packet.RECURSION_AVAILABLE | code;
    socket.send(packet.encode({ type: 'response', id, flags, questions, answers }), peer.port, peer.address);
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');

  return {
    address: `127.0.0.1:${socket.address().port}`,
    queries,
    set,
    close: () => new Promise((resolve) => socket.close(resolve)),
  };
}
