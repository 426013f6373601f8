import { generateKeyPairSync } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { HttpClient } from './client.ts';
import type { TestPostern } from './postern.ts';
import type { Receiver } from './receiver.ts';
import type { TestRelay } from './relay.ts';
import type { S3Server } from './services/seaweedfs.ts';

export const s3Env = (s3: S3Server) => ({
  TRANSFER_S3_ENDPOINT: s3.endpoint,
  TRANSFER_S3_REGION: s3.region,
  TRANSFER_S3_BUCKET: s3.bucket,
  TRANSFER_S3_ACCESS_KEY_ID: s3.accessKeyId,
  TRANSFER_S3_SECRET_ACCESS_KEY: s3.secretAccessKey,
});

/** The settings that let agents live on this loopback receiver. */
export const agentEnv = (host: Receiver) => ({ ALLOW_PRIVATE_FETCH: 'true', WEBHOOK_ALLOWED_PORTS: String(host.port) });

export const manifestFor = (did: string) => ({
  schema_version: '1',
  did,
  signing_key_jwk: generateKeyPairSync('ed25519').publicKey.export({ format: 'jwk' }),
});

/** Publishes a manifest on `host` and registers the client with it. Its inbox is `/<name>/inbox` there. */
export function register(client: HttpClient, host: Receiver, name: string, manifest: object | string) {
  const document = typeof manifest === 'string' ? manifest : JSON.stringify(manifest);
  host.answer((_request, response) => void response.end(document), `/${name}/agent.json`);
  return client.post('/v1/me/agent', {
    agent_url: `${host.url}/${name}/agent.json`,
    agent_inbox_url: `${host.url}/${name}/inbox`,
  });
}

/** A new identity, registered as an agent on `host`. */
export async function createAgent(postern: Pick<TestPostern, 'createIdentity'>, host: Receiver) {
  const identity = await postern.createIdentity();
  const did: string = (await identity.get('/v1/me')).body.did;
  const name = did.slice(-36);
  const { status, body } = await register(identity, host, name, manifestFor(did));
  if (status !== 201) throw new Error(`No agent: ${JSON.stringify(body)}`);
  const inbox = `/${name}/inbox`;
  const deliveries = (count: number) => host.waitFor(count, ({ path }) => path === inbox);
  return { ...identity, did, inbox, secret: body.webhook_secret as string, deliveries };
}

/** A draft that holds these files. Returns its path. */
export async function createDraft(sender: HttpClient, files: Record<string, string | Buffer>, fields?: object) {
  const path = `/v1/transfers/${(await sender.post('/v1/transfers', fields)).body.id}`;
  for (const [name, content] of Object.entries(files)) {
    const { status, body } = await sender.put(`${path}/files/${encodeURIComponent(name)}`, content);
    if (status !== 201) throw new Error(`No upload: ${JSON.stringify(body)}`);
  }
  return path;
}

/** The text of the `nth` mail to an address, counted from 1, once the relay has it. */
export async function mailTo(relay: TestRelay, address: string, nth: number): Promise<string> {
  for (const deadline = performance.now() + 20_000; performance.now() < deadline; await sleep(20)) {
    const mail = relay.mailsTo(address)[nth - 1];
    // Undoes the soft line breaks of quoted-printable.
    if (mail) return mail.raw.toString().replaceAll('=\r\n', '');
  }
  throw new Error(`Mail ${nth} to ${address} did not come`);
}

export const linkIn = (text: string) => new URL(/https?:\/\/[\w.:]+\/t\/[\w-]+/.exec(text)?.[0] ?? '');

export const codeIn = (text: string) => /code is (\d{6})/.exec(text)?.[1] ?? '';
