import { createHmac } from 'node:crypto';
import type { Context } from '../platform/context.ts';
import type { Settings } from '../platform/settings.ts';
import type { Endpoint } from './tables.ts';

type Keyed = Pick<Endpoint, 'publicId' | 'format' | 'epoch'>;

const PURPOSE = 'endpoint secret';

const currentRoot = (settings: Settings) => settings.WEBHOOK_SIGNING_SECRET ?? settings.TASK_SIGNING_SECRET;

const previousRoot = (settings: Settings) =>
  settings.WEBHOOK_SIGNING_SECRET_PREVIOUS ??
  (settings.WEBHOOK_SIGNING_SECRET ? undefined : settings.TASK_SIGNING_SECRET_PREVIOUS);

function derive(root: string, { publicId, format, epoch }: Keyed): string {
  const mac = createHmac('sha256', root).update(`webhook-signing-v1\n${publicId}\n${epoch}`);
  return format === 'standard' ? `whsec_${mac.digest('base64')}` : `whs_${mac.digest('hex')}`;
}

/** These formats carry one signature, so their secret can overlap with no other. */
export const signsOnce = ({ format }: Pick<Endpoint, 'format'>) => format === 'relay' || format === 'inbox';

/** What to store for a new secret. One that cannot overlap is stored, so that a new root does not change it. */
export const sealSecret = (ctx: Context, endpoint: Keyed, chosen?: string): Buffer | null =>
  signsOnce(endpoint) ? ctx.keys.seal(PURPOSE, chosen ?? derive(currentRoot(ctx.settings), endpoint)) : null;

export const secretOf = (ctx: Context, endpoint: Endpoint): string =>
  endpoint.sealedSecret ? ctx.keys.open(PURPOSE, endpoint.sealedSecret) : derive(currentRoot(ctx.settings), endpoint);

/** Eight characters, or fewer when that would give away more than a quarter of a short secret. */
export const secretPrefix = (secret: string) => `${[...secret].slice(0, Math.min(8, secret.length >> 2)).join('')}…`;

export const isOverlapping = (endpoint: Endpoint, now: number) => now < (endpoint.overlapUntil?.getTime() ?? 0);

/** The secrets that sign a request, in header order: current, previous epoch, previous root. */
export function signingSecrets(ctx: Context, endpoint: Endpoint, overlapping: boolean): string[] {
  const secrets = [secretOf(ctx, endpoint)];
  if (signsOnce(endpoint)) return secrets;
  if (overlapping) secrets.push(derive(currentRoot(ctx.settings), { ...endpoint, epoch: endpoint.epoch - 1 }));
  const root = previousRoot(ctx.settings);
  if (root) secrets.push(derive(root, endpoint));
  return secrets;
}
