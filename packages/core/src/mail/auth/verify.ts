import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { DKIMResult, DNSResolver } from 'mailauth';
import { dkimVerify, dmarc, spf } from 'mailauth';
import { getDomain } from 'tldts';
import { domainOf } from '../../identities/address.ts';
import type { SmtpEnvelope } from '../ingest.ts';
import type { ParsedMail } from '../parse/parsed-mail.ts';
import type { SenderVerdicts } from './verdicts.ts';

const CHUNK_BYTES = 64 * 1024;
// RFC 6376 §4.2 lets a verifier limit the signatures it tries.
const MAX_SIGNATURES = 8;
const MAX_HEADER_BYTES = 128 * 1024;
const DKIM_RANKING = ['pass', 'temperror', 'fail', 'permerror', 'policy', 'neutral'];

/** Hashing a large mail leaves room for other work between chunks. */
async function* inChunks(raw: Buffer) {
  for (let offset = 0; offset < raw.length; offset += CHUNK_BYTES) {
    if (offset > 0) await nextTurn();
    yield raw.subarray(offset, offset + CHUNK_BYTES);
  }
}

function dkimVerdict({ status }: DKIMResult): string {
  // A signature over only the start of the body (RFC 6376 §8.2) lets anyone append to it.
  if (status.result === 'pass' && status.underSized) return 'policy';
  // mailauth calls an altered body neutral; RFC 8601 §2.7.1 calls it a failure.
  return status.comment === 'body hash did not verify' ? 'fail' : status.result;
}

function readHeaderBlock(raw: Buffer): string | undefined {
  const top = raw.toString('latin1', 0, MAX_HEADER_BYTES);
  const end = top.search(/\n\r?\n/);
  if (end >= 0) return top.slice(0, end);
  return raw.length <= MAX_HEADER_BYTES ? top : undefined;
}

// RFC 7489 §3.1. mailauth's own test falls back to relaxed alignment even when the record asks for strict.
function isAligned(domain: string, fromDomain: string, strict: boolean): boolean {
  const organisation = (name: string) => getDomain(name, { allowPrivateDomains: true }) ?? name;
  return strict ? domain === fromDomain : organisation(domain) === organisation(fromDomain);
}

/** SPF, DKIM and DMARC for a mail that came straight from `envelope.clientIp`; without that, DKIM and DMARC only. */
export async function verifyWithDns(
  raw: Buffer,
  parsed: ParsedMail,
  envelope: SmtpEnvelope | undefined,
  resolver: DNSResolver,
): Promise<SenderVerdicts> {
  const headers = readHeaderBlock(raw);
  const signatures = headers?.match(/^dkim-signature\s*:/gim)?.length ?? 0;
  const checkable = headers !== undefined && signatures <= MAX_SIGNATURES && parsed.fault === null;
  const fromDomain = parsed.from ? domainOf(parsed.from.address) : '';

  const [dkim, path, record] = await Promise.all([
    checkable
      ? dkimVerify(signatures > 0 ? Readable.from(inChunks(raw)) : Buffer.from(`${headers}\n\n`, 'latin1'), {
          resolver,
        })
      : undefined,
    envelope && spf({ ip: envelope.clientIp, helo: envelope.helo, sender: envelope.mailFrom || undefined, resolver }),
    fromDomain ? dmarc({ headerFrom: fromDomain, resolver }).then((found) => found || undefined) : undefined,
  ]);
  const signed = (dkim?.results ?? []).map((result) => ({
    verdict: dkimVerdict(result),
    domain: result.signingDomain,
  }));
  const proofs = [
    ...signed.map((signature) => ({ ...signature, strict: record?.alignment?.dkim.strict })),
    { verdict: path?.status.result, domain: path?.domain, strict: record?.alignment?.spf.strict },
  ].filter(({ domain, strict }) => domain && isAligned(domain.toLowerCase(), fromDomain, Boolean(strict)));

  // RFC 7489 §6.6.1: with several From addresses, nothing says which one a reader will be shown.
  const oneAuthor = dkim?.headerFrom.length === 1 && dkim.headerFrom[0]?.toLowerCase() === parsed.from?.address;
  const policy = record?.status.result ?? 'none';
  const authenticated = oneAuthor && policy !== 'temperror' && proofs.some((proof) => proof.verdict === 'pass');
  const failure = proofs.some((proof) => proof.verdict === 'temperror') ? 'temperror' : 'fail';
  return {
    authenticated,
    auth: {
      spf: path?.status.result ?? 'none',
      dkim:
        DKIM_RANKING.find((rank) => signed.some(({ verdict }) => verdict === rank)) ??
        (parsed.signed ? 'permerror' : 'none'),
      dmarc: policy === 'none' || policy === 'temperror' ? policy : authenticated ? 'pass' : failure,
    },
  };
}
