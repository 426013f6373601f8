import { isIP } from 'node:net';
import { LRUCache } from 'lru-cache';
import { type AddressClass, classifyAddress } from './address-class.ts';
import { Connections, type Dial, dialTcp } from './connections.ts';
import { Exchange, type Outgoing, type Reply } from './exchange.ts';
import { type Resolve, resolveWithServers, resolveWithSystem } from './resolve.ts';
import { type AddressCause, hostOf, type LookupCause, parseTarget, type UrlCause, type UrlRules } from './url-rules.ts';

export interface EgressOptions {
  /** `host:port` name servers to ask instead of the system's resolver. */
  dnsServers?: readonly string[];
  resolve?: Resolve;
  dial?: Dial;
  /** PEM certificates to trust instead of Node's own list. */
  ca?: string;
  /** Milliseconds, for the second in which requests to one host share a DNS answer. */
  now?: () => number;
}

export type UrlCheck = { ok: true; url: URL; isPrivate: boolean } | { ok: false; cause: UrlCause };

interface Limits {
  allowPrivate: boolean;
  timeoutMs: number;
  maxBytes: number;
}

/** The one way out to a URL that a user gave. No method rejects: failures are values. */
export interface Egress {
  /** Decides whether a URL may be stored as a target: its syntax, then a fresh lookup of its host. */
  check(url: string, rules: UrlRules): Promise<UrlCheck>;
  /** Posts over a kept-alive connection. `headers` holds names and values in turn. */
  post(url: URL, request: Limits & { headers: string[]; body: Buffer }): Promise<Reply>;
  /**
   * Fetches a small document.
   *
   * @example
   * const reply = await egress.get(checked.url, { allowPrivate: false, timeoutMs: 5000, maxBytes: 65_536 });
   * if (reply.ok && reply.status === 200 && !reply.truncated) JSON.parse(reply.body.toString());
   */
  get(url: URL, request: Limits & { headers?: string[] }): Promise<Reply>;
  close(): void;
}

interface Addresses {
  all: string[];
  pin: string;
  classes: Set<AddressClass>;
}

const SHARE_ANSWER_MS = 1000;

function refusal(url: URL, { classes }: Addresses, allowPrivate: boolean): AddressCause | undefined {
  if (classes.has('forbidden') || (classes.has('private') && !allowPrivate)) return 'ssrf_blocked_ip';
  if (url.protocol !== 'https:' && classes.has('public')) return 'http_target_must_be_private';
  return undefined;
}

export function createEgress(options: EgressOptions = {}): Egress {
  const { dnsServers, now = Date.now } = options;
  const resolve = options.resolve ?? (dnsServers?.length ? resolveWithServers(dnsServers) : resolveWithSystem);
  const connections = new Connections(options.dial ?? dialTcp, options.ca);
  const answers = new LRUCache<string, { at: number; answer: Promise<Addresses | LookupCause> }>({ max: 10_000 });

  async function lookUp(host: string): Promise<Addresses | LookupCause> {
    const all = isIP(host) ? [host] : await resolve(host).catch(() => undefined);
    if (!all) return 'dns_lookup_failed';
    if (all.length === 0) return 'dns_empty';
    return { all, pin: all.toSorted().join(), classes: new Set(all.map(classifyAddress)) };
  }

  function lookUpShared(host: string): Promise<Addresses | LookupCause> {
    const shared = answers.get(host);
    if (shared && Math.abs(now() - shared.at) < SHARE_ANSWER_MS) return shared.answer;
    const answer = lookUp(host);
    answers.set(host, { at: now(), answer });
    return answer;
  }

  const send = (url: URL, request: Outgoing, allowPrivate: boolean, found: Promise<Addresses | LookupCause>) =>
    new Promise<Reply>((settle) => {
      const exchange = new Exchange(connections, url, request, settle);
      void found.then((addresses) => {
        if (typeof addresses === 'string') return exchange.fail('dns_error', addresses);
        const cause = refusal(url, addresses, allowPrivate);
        if (cause) exchange.fail('ssrf_refused', cause);
        else exchange.send(addresses.all, addresses.pin);
      });
    });

  return {
    async check(text, rules) {
      const url = parseTarget(text, rules);
      if (typeof url === 'string') return { ok: false, cause: url };
      const addresses = await lookUp(hostOf(url));
      if (typeof addresses === 'string') return { ok: false, cause: addresses };
      const cause = refusal(url, addresses, rules.allowPrivate);
      return cause ? { ok: false, cause } : { ok: true, url, isPrivate: addresses.classes.has('private') };
    },
    post: (url, { headers, body, timeoutMs, maxBytes, allowPrivate }) =>
      send(url, { method: 'POST', headers, body, timeoutMs, maxBytes }, allowPrivate, lookUpShared(hostOf(url))),
    get: (
      url,
      { headers = ['Accept', 'application/json', 'User-Agent', 'Postern'], timeoutMs, maxBytes, allowPrivate },
    ) => send(url, { method: 'GET', headers, timeoutMs, maxBytes }, allowPrivate, lookUp(hostOf(url))),
    close: () => connections.close(),
  };
}
