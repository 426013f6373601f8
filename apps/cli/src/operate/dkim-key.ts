import { createPublicKey } from 'node:crypto';
import { readDkimKey } from '@postern/core/mail/outbound/dkim';
import type { Settings } from '@postern/core/platform/settings';

export interface DkimKey {
  selector: string;
  /** As the `p=` tag holds it (RFC 6376 §3.6.1). */
  publicKey: string;
}

export const NEW_DKIM_KEY = 'Run "openssl genrsa -out dkim.pem 2048" and set DKIM_PRIVATE_KEY_FILE to that file.';

export function dkimKeyOf(settings: Settings): DkimKey | undefined {
  const privateKey = readDkimKey(settings);
  if (!privateKey) return undefined;
  const publicKey = createPublicKey(privateKey).export({ type: 'spki', format: 'der' }).toString('base64');
  return { selector: settings.DKIM_SELECTOR, publicKey };
}
