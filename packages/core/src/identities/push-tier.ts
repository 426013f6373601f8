import { z } from 'zod';
import { openMailbox } from '../access/mailbox.ts';
import { operation } from '../operations/operation.ts';
import { ApiError } from '../platform/errors.ts';
import { addressSchema } from './address.ts';
import { requireIdentity } from './find.ts';
import type { Identity } from './tables.ts';
import { pushTierSchema, TIER_3_WARNING } from './view.ts';

const output = z
  .object({ address: z.string(), pushContentTier: pushTierSchema, warning: z.string().optional() })
  .meta({ id: 'PushTier' });

const view = ({ address, pushContentTier }: Pick<Identity, 'address' | 'pushContentTier'>) => ({
  address,
  pushContentTier,
  warning: pushContentTier === 3 ? TIER_3_WARNING : undefined,
});

export const getPushTier = operation({
  id: 'getPushTier',
  method: 'GET',
  path: '/v1/identities/:address/push-tier',
  summary: 'Read how much of a mail its push shows',
  access: 'identity',
  input: z.strictObject({ address: addressSchema }),
  output,
  errors: { 404: ['not_found'] },
  handler: async (ctx, { address }, { caller }) => view(await openMailbox(ctx, caller, address, 'own')),
});

export const setPushTier = operation({
  id: 'setPushTier',
  method: 'PUT',
  path: '/v1/identities/:address/push-tier',
  summary: 'Set how much of a mail its push shows',
  description:
    '1 only interrupts, 2 adds the masked sender and subject, 3 adds a preview and codes and needs `confirm_risk`.',
  access: 'admin',
  input: z.strictObject({
    address: addressSchema,
    pushContentTier: pushTierSchema,
    confirm_risk: z.boolean().optional(),
  }),
  output,
  errors: { 400: ['confirm_risk_required'], 404: ['not_found'] },
  async handler(ctx, input) {
    const identity = await requireIdentity(ctx, input.address);
    if (input.pushContentTier === 3 && !input.confirm_risk) {
      throw new ApiError(400, 'confirm_risk_required', { message: TIER_3_WARNING });
    }
    await ctx.sql`update identities set push_content_tier = ${input.pushContentTier} where id = ${identity.id}`;
    return view(input);
  },
});
