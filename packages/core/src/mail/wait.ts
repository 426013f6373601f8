import { z } from 'zod';
import { openMailbox } from '../access/mailbox.ts';
import { addressSchema } from '../identities/address.ts';
import { type Caller, callerKey } from '../identities/caller.ts';
import { idempotent, wasReplayed } from '../operations/idempotency.ts';
import { type Call, operation } from '../operations/operation.ts';
import { readSince, sinceSchema } from '../operations/since.ts';
import { clampWait, waitFor } from '../operations/waiting.ts';
import type { Context } from '../platform/context.ts';
import { ApiError } from '../platform/errors.ts';
import { transaction } from '../platform/transaction.ts';
import { senderSchema } from './filters.ts';
import { mailboxTopic } from './mailbox.ts';
import { findMessage } from './read.ts';
import { type FoundRow, messageSchema, messageView, withBody } from './view.ts';
import { claimNewest, findOldestSince, passedOver, type WaitQuery } from './wait-queries.ts';

const input = z.strictObject({
  address: addressSchema,
  fromContains: z.string().max(998).optional().describe('Part of the sender, display name included, in any case.'),
  subjectContains: z.string().max(998).optional().describe('Part of the subject, in any case.'),
  from: senderSchema.optional(),
  hasOtp: z.boolean().optional().describe('Only mail with a code or verification link.'),
  otpKind: z.enum(['code', 'link']).optional().describe('Only mail with a code, or only mail with a link.'),
  authenticated: z.boolean().optional().describe('Only mail whose From address is proven.'),
  since: sinceSchema.optional(),
  timeoutSec: z.number().min(1).max(600).default(60).describe('Clamped by `MCP_MAX_WAIT_SECONDS`.'),
});

async function claimOnce(ctx: Context, call: Call, query: WaitQuery): Promise<FoundRow | undefined> {
  if (call.idempotencyKey === undefined) return claimNewest(ctx.sql, query);
  let claimed: FoundRow | undefined;
  const id = await idempotent(
    ctx,
    call,
    ['waitForMessage', [query.identityId, query.filters]],
    async (tx) => {
      claimed = await claimNewest(tx.sql, query);
      return claimed?.id;
    },
    { queue: true },
  );
  if (id === undefined || !wasReplayed(call)) return claimed;
  // The first try may have hung up and given the mail back.
  await ctx.sql`
    update messages set waited_by = waited_by || ${query.caller}::text
    where id = ${id} and ${query.caller} <> all(waited_by)`;
  return findMessage(ctx.sql, query.identityId, id);
}

/** A caller that hung up was given nothing, so the mail is there for its next wait. */
function giveBackOnHangUp(ctx: Context, call: Call, query: WaitQuery, id: number): void {
  const giveBack = () =>
    transaction(ctx, async (tx) => {
      tx.defer(tx.sql`update messages set waited_by = array_remove(waited_by, ${query.caller}) where id = ${id}`);
      tx.signal(mailboxTopic(query.identityId));
    }).catch((err) => ctx.log.warn({ err }, 'could not give back the mail of an abandoned wait'));
  if (call.signal.aborted) void giveBack();
  else call.signal.addEventListener('abort', giveBack, { once: true });
}

export const waitForMessage = operation({
  id: 'waitForMessage',
  method: 'POST',
  path: '/v1/messages/wait',
  summary: 'Wait for a matching message',
  description:
    'Without `since`: the newest recent, unseen match that no earlier wait gave this caller and no newer code replaced. ' +
    'With `since`: the oldest match after it, repeatably. The 408 lists in `recent` the mail that was passed over, and why.',
  access: 'read:messages',
  idempotent: true,
  input,
  output: messageSchema,
  errors: { 400: ['invalid_cursor'], 404: ['not_found'], 408: ['timeout'], 429: ['too_many_waits'] },
  async handler(ctx, { address, since, timeoutSec: requested, ...filters }, call) {
    const check = (caller: Caller) => openMailbox(ctx, caller, address, 'read');
    const { id: identityId } = await check(call.caller);
    const timeoutSec = clampWait(ctx, call, requested);
    const query: WaitQuery = {
      identityId,
      filters,
      caller: callerKey(call.caller),
      since: since === undefined ? undefined : readSince(mailboxTopic(identityId), since),
      notBefore: new Date(ctx.clock.now().getTime() - ctx.settings.WAIT_LOOKBACK_SEC * 1000),
    };

    const found = await waitFor(
      ctx,
      call,
      { topics: [mailboxTopic(identityId)], timeoutSec, guard: { identityId, check } },
      () => (query.since === undefined ? claimOnce(ctx, call, query) : findOldestSince(ctx.sql, query, query.since)),
    );
    if (!found) throw new ApiError(408, 'timeout', { timeoutSec, recent: await passedOver(ctx.sql, query) });
    if (query.since === undefined) giveBackOnHangUp(ctx, call, query, found.id);
    return messageView(await withBody(ctx.sql, call, found));
  },
});
