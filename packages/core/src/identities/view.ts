import { z } from 'zod';
import { timeSchema } from '../operations/schemas.ts';
import { SCOPES } from './scopes.ts';
import type { Identity } from './tables.ts';

export const TIER_3_WARNING =
  'Tier 3 includes message body previews and OTP codes/links in push notifications. That content leaves this server for the ntfy channel.';

export const pushTierSchema = z.literal([1, 2, 3]);

export const identitySchema = z
  .object({
    address: z.string(),
    name: z.string().optional(),
    createdAt: timeSchema,
    expiresAt: timeSchema.optional(),
    canNotifyUser: z.literal(true).optional(),
    pushContentTier: pushTierSchema,
    pushContentTierWarning: z.string().optional(),
    scopes: z.array(z.enum(SCOPES)).optional(),
    parentIdentity: z.string().optional(),
  })
  .meta({ id: 'Identity' });

export const identityView = (identity: Identity, parentIdentity?: string | null): z.input<typeof identitySchema> => ({
  address: identity.address,
  name: identity.name ?? undefined,
  createdAt: identity.createdAt.toISOString(),
  expiresAt: identity.expiresAt?.toISOString(),
  canNotifyUser: identity.canNotifyUser || undefined,
  pushContentTier: identity.pushContentTier,
  pushContentTierWarning: identity.pushContentTier === 3 ? TIER_3_WARNING : undefined,
  scopes: identity.scopes ?? undefined,
  parentIdentity: parentIdentity ?? undefined,
});
