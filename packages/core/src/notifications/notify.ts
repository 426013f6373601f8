import { z } from 'zod';
import { type Caller, callerKey } from '../identities/caller.ts';
import { idempotent } from '../operations/idempotency.ts';
import { operation } from '../operations/operation.ts';
import { HOUR } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { forbidden } from '../platform/errors.ts';
import { spend } from '../platform/rate-limit.ts';
import type { Transaction } from '../platform/transaction.ts';
import { recordNotification } from './record.ts';
import { openAgentRoute, unknownAgent } from './routes.ts';

// Notes to oneself disturb nobody; their limit only stops a runaway loop.
const OWN_ROUTE_FACTOR = 100;

const levelSchema = z.enum(['urgent', 'normal', 'low']);

export function requireNotifyGrant(caller: Caller): void {
  if (caller.kind === 'identity' && !caller.identity.canNotifyUser) throw forbidden('can_notify_user required');
}

/** Each bucket is an allowance of its own. Admins have no limit. */
export async function spendNotification(
  within: Context | Transaction,
  caller: Caller,
  bucket: 'user' | 'agent' | 'verify',
): Promise<void> {
  if (caller.kind === 'admin') return;
  const { settings } = 'ctx' in within ? within.ctx : within;
  const limit = settings.NOTIFY_RATE_LIMIT * (bucket === 'agent' ? OWN_ROUTE_FACTOR : 1);
  const key = `notify-${bucket}:${callerKey(caller)}`;
  await spend(within, { key, limit, windowMs: HOUR }, { error: 'notify_rate_limited', limit });
}

export const notify = operation({
  id: 'notify',
  method: 'POST',
  path: '/v1/notify',
  summary: 'Notify the human or an agent',
  description:
    'Success means it is stored; the worker pushes it until ntfy takes it. An identity needs `canNotifyUser` for `user`, and may name no agent but itself.',
  access: 'identity',
  idempotent: true,
  input: z.strictObject({
    target: z
      .string()
      .trim()
      .toLowerCase()
      .max(260)
      .regex(/^(user|agent:\S+)$/, 'must be user or agent:<localpart or address>')
      .describe('`user`, or `agent:` and a localpart or address.'),
    title: z.string().min(1).max(256),
    message: z.string().min(1).max(4000),
    level: levelSchema
      .default('normal')
      .describe('For the human, `low` goes to `user-low`, the rest to `user-alerts`.'),
    tags: z.array(z.string().min(1).max(64)).max(5).default([]),
  }),
  output: z.object({ target: z.string(), title: z.string(), level: levelSchema }),
  errors: {
    403: ['forbidden: can_notify_user required', 'forbidden: token is scoped to another agent'],
    404: ['unknown_agent'],
    429: ['notify_rate_limited'],
  },
  async handler(ctx, input, call) {
    const { target, ...content } = input;
    if (target === 'user') requireNotifyGrant(call.caller);
    const to = target === 'user' ? target : await openAgentRoute(ctx, call.caller, target);
    return idempotent(ctx, call, ['notify', input], async (tx) => {
      if (to !== 'user') {
        const stillThere = await tx.sql`select from identities where id = ${to.id} for key share`;
        if (stillThere.count === 0) throw unknownAgent();
      }
      await spendNotification(tx, call.caller, to === 'user' ? 'user' : 'agent');
      recordNotification(tx, { to, ...content });
      return { target, title: content.title, level: content.level };
    });
  },
});
