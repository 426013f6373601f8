import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Sql } from './database.ts';
import { StartupError } from './errors.ts';
import type { Settings } from './settings.ts';

/** Every purpose gets a key of its own. The keys survive a change of the root secret. */
export interface Keys {
  /** HMAC-SHA256, in hex. */
  sign(purpose: string, message: string): string;
  verify(purpose: string, message: string, signature: string): boolean;
  /** AES-256-GCM, for secrets that must be stored and read back. */
  seal(purpose: string, secret: string): Buffer;
  open(purpose: string, sealed: Buffer): string;
}

const IV_BYTES = 12;
const TAG_BYTES = 16;

function keysFrom(secret: string): Keys {
  const derived = new Map<string, Buffer>();
  function keyFor(purpose: string): Buffer {
    const key = derived.get(purpose) ?? Buffer.from(hkdfSync('sha256', secret, 'postern', purpose, 32));
    derived.set(purpose, key);
    return key;
  }
  const sign = (purpose: string, message: string) =>
    createHmac('sha256', keyFor(`sign ${purpose}`))
      .update(message)
      .digest('hex');
  return {
    sign,
    verify(purpose, message, signature) {
      const expected = Buffer.from(sign(purpose, message));
      const given = Buffer.from(signature);
      return given.length === expected.length && timingSafeEqual(given, expected);
    },
    seal(purpose, text) {
      const iv = randomBytes(IV_BYTES);
      const cipher = createCipheriv('aes-256-gcm', keyFor(`seal ${purpose}`), iv);
      return Buffer.concat([iv, cipher.update(text, 'utf8'), cipher.final(), cipher.getAuthTag()]);
    },
    open(purpose, sealed) {
      const decipher = createDecipheriv('aes-256-gcm', keyFor(`seal ${purpose}`), sealed.subarray(0, IV_BYTES));
      decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
      return Buffer.concat([decipher.update(sealed.subarray(IV_BYTES, -TAG_BYTES)), decipher.final()]).toString();
    },
  };
}

function openMasterKey(root: string | undefined, sealed: Buffer): string | undefined {
  try {
    return root && keysFrom(root).open('master key', sealed);
  } catch {
    return undefined;
  }
}

/** Opens the database's master key with the root secret, which also proves that it is the right secret. */
export async function loadKeys(sql: Sql, settings: Settings): Promise<Keys> {
  const root = settings.TASK_SIGNING_SECRET;
  const seal = (masterKey: string) => keysFrom(root).seal('master key', masterKey);
  const [{ sealed }] = await sql<[{ sealed: Buffer }]>`
    insert into instance (sealed_master_key) values (${seal(randomBytes(32).toString('hex'))})
    on conflict (singleton) do update set singleton = true
    returning sealed_master_key as sealed`;

  const current = openMasterKey(root, sealed);
  if (current) return keysFrom(current);

  const previous =
    openMasterKey(settings.TASK_SIGNING_SECRET_PREVIOUS, sealed) ??
    openMasterKey(settings.WEBHOOK_SIGNING_SECRET_PREVIOUS, sealed);
  if (!previous) {
    throw new StartupError(
      'TASK_SIGNING_SECRET is not the one this database was set up with; restore it, or give the old one as TASK_SIGNING_SECRET_PREVIOUS.',
    );
  }
  await sql`update instance set sealed_master_key = ${seal(previous)}`;
  return keysFrom(previous);
}
