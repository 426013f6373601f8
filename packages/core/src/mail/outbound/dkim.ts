import { createPrivateKey } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import DKIM from 'nodemailer/lib/dkim';
import { domainOf } from '../../identities/address.ts';
import { type Context, service } from '../../platform/context.ts';
import { StartupError } from '../../platform/errors.ts';
import type { Settings } from '../../platform/settings.ts';

/** The signing key as PEM, if one is configured. */
export function readDkimKey(settings: Settings): string | undefined {
  if (!settings.DKIM_PRIVATE_KEY_FILE) return undefined;
  try {
    const key = createPrivateKey(readFileSync(settings.DKIM_PRIVATE_KEY_FILE));
    if (key.asymmetricKeyType !== 'rsa') throw new Error('it is not an RSA key');
    return key.export({ type: 'pkcs8', format: 'pem' }).toString();
  } catch (error) {
    throw new StartupError(`Bad setting: DKIM_PRIVATE_KEY_FILE: ${(error as Error).message}`);
  }
}

/** The worker asks at start, so that a bad file stops it there. */
export const dkimKeyOf = service(({ settings }) => readDkimKey(settings));

/** RFC 7489 3.1.1: the signature is made for the From domain, so that it aligns. */
export async function signMail(ctx: Context, from: string, raw: Buffer): Promise<Buffer> {
  const privateKey = dkimKeyOf(ctx);
  if (!privateKey) return raw;
  return buffer(
    new DKIM({ domainName: domainOf(from), keySelector: ctx.settings.DKIM_SELECTOR, privateKey }).sign(raw),
  );
}
