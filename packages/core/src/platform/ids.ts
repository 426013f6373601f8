import { hash, randomBytes, randomUUID } from 'node:crypto';

/** `<prefix>_` and 32 hex digits. The time leads, so new ids land on the same index page. */
export function newId(prefix: string): string {
  const random = randomUUID();
  return `${prefix}_${Date.now().toString(16).padStart(12, '0')}${random.slice(0, 8)}${random.slice(24)}`;
}

/** A bearer secret: the prefix and 32 base64url characters. */
export const newToken = (prefix: string) => prefix + randomBytes(24).toString('base64url');

export const sha256 = (data: string | Uint8Array) => hash('sha256', data as string | Buffer, 'hex');
