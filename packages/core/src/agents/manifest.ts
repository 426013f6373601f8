import { createPublicKey, type JsonWebKey } from 'node:crypto';
import { z } from 'zod';
import { validate } from '../operations/validate.ts';
import type { Context } from '../platform/context.ts';
import { ApiError } from '../platform/errors.ts';
import { isWebDidOf, normalizeDid } from './did.ts';

const MAX_BYTES = 64 * 1024;
const TIMEOUT_MS = 10_000;

// RFC 7518 §6.2.2, §6.3.2 and §6.4.1; RFC 8037 §2.
const PRIVATE_MEMBERS = ['d', 'p', 'q', 'dp', 'dq', 'qi', 'oth', 'k'];

function isSigningKey(jwk: JsonWebKey): boolean {
  try {
    const { asymmetricKeyType: type, asymmetricKeyDetails } = createPublicKey({ key: jwk, format: 'jwk' });
    // RFC 7518 §3.3
    if (type === 'rsa') return (asymmetricKeyDetails?.modulusLength ?? 0) >= 2048;
    return type === 'ec' || type === 'ed25519' || type === 'ed448';
  } catch {
    return false;
  }
}

const manifestSchema = z.object({
  schema_version: z.literal(['1', '1.0', 1], 'must be "1", "1.0" or 1'),
  did: z.string().max(512).transform(normalizeDid),
  also_known_as: z.array(z.unknown()).catch([]),
  signing_key_jwk: z
    .record(z.string(), z.unknown())
    .refine((jwk) => !PRIVATE_MEMBERS.some((member) => member in jwk), {
      error: 'holds a private key, which is now exposed: replace the key and publish only its public members',
      abort: true,
    })
    .refine(
      (jwk) => (jwk.use ?? 'sig') === 'sig' && isSigningKey(jwk),
      'must be a public signing key: Ed25519, Ed448, EC, or RSA of 2048 bits or more',
    ),
  name: z.string().nullable().catch(null),
  capabilities: z.unknown().optional(),
});

export type Manifest = z.output<typeof manifestSchema>;

const invalidManifest = (field: string, message: string) =>
  new ApiError(400, 'invalid_manifest', { details: [{ code: 'custom', path: [field], message }] });

async function fetchJson(ctx: Context, url: URL, allowPrivate: boolean): Promise<unknown> {
  const reply = await ctx.egress.get(url, { allowPrivate, timeoutMs: TIMEOUT_MS, maxBytes: MAX_BYTES });
  if (!reply.ok) throw invalidManifest('agent_url', `could not be fetched (${reply.reason})`);
  if (reply.status !== 200) throw invalidManifest('agent_url', `answered ${reply.status}; it must answer 200 itself`);
  if (reply.truncated) throw invalidManifest('agent_url', 'holds more than 64 KiB');
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(reply.body));
  } catch {
    throw invalidManifest('agent_url', 'does not hold JSON in UTF-8');
  }
}

function parseManifest(document: unknown): Manifest {
  try {
    return validate(manifestSchema, document);
  } catch (error) {
    throw error instanceof ApiError ? new ApiError(400, 'invalid_manifest', error.fields) : error;
  }
}

/** The manifest at `url`, provided that it speaks for the identity whose DID is `ownDid`. */
export async function loadManifest(ctx: Context, url: URL, ownDid: string, allowPrivate: boolean): Promise<Manifest> {
  const manifest = parseManifest(await fetchJson(ctx, url, allowPrivate));
  if (manifest.did === ownDid) return manifest;
  if (!isWebDidOf(url, manifest.did)) {
    throw invalidManifest('did', `must be ${ownDid}, or a did:web: of the host that serves the manifest`);
  }
  if (!manifest.also_known_as.some((alias) => typeof alias === 'string' && normalizeDid(alias) === ownDid)) {
    throw invalidManifest('also_known_as', `must list ${ownDid} when did is a did:web:`);
  }
  return manifest;
}
