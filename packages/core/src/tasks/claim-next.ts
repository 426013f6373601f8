import { z } from 'zod';
import { requireIdentity } from '../identities/find.ts';
import { type Call, operation } from '../operations/operation.ts';
import { clampWait } from '../operations/waiting.ts';
import { addMs } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import type { Sql } from '../platform/database.ts';
import { ApiError } from '../platform/errors.ts';
import { type Transaction, transaction } from '../platform/transaction.ts';
import { changeTask } from './change.ts';
import { lockTask, queueTopic } from './find.ts';
import { claim, release, TASK_CAP_MS } from './lease.ts';
import { claimSchema, leaseSecSchema, requireLeases } from './lease-operations.ts';
import { actorAddress, FROM_REQUIRED, OTHER_ADDRESS } from './parties.ts';
import { actorSchema } from './schemas.ts';
import { waitWithAlarm } from './wait.ts';

// A task that was skipped for its lock comes free without a signal if the holder rolls back.
const LOCKED_RETRY_MS = 50;

/** The recipient's tasks that can be claimed now, or when their lease ends. */
const queued = (sql: Sql, recipientId: number, now: Date) => sql`
  to_id = ${recipientId} and (state = 'submitted' or (state = 'working' and lease_generation > 0))
  and (first_claimed_at is null or first_claimed_at > ${addMs(now, -TASK_CAP_MS)})`;

async function lockOldest({ sql, now }: Transaction, recipientId: number): Promise<string | undefined> {
  const [oldest] = await sql<{ id: string }[]>`
    select id from tasks where ${queued(sql, recipientId, now)} and (claimed_until is null or claimed_until <= ${now})
    order by seq limit 1 for no key update skip locked`;
  return oldest?.id;
}

async function nextChance({ sql, clock }: Context, recipientId: number): Promise<Date | undefined> {
  const now = clock.now();
  const [next] = await sql<{ freeAt: Date | null }[]>`
    select min(greatest(claimed_until, ${addMs(now, LOCKED_RETRY_MS)})) as free_at
    from tasks where ${queued(sql, recipientId, now)}`;
  return next?.freeAt ?? undefined;
}

/** A worker that hung up never saw its token, so the task goes back to the others at once. */
function releaseOnHangUp(ctx: Context, call: Call, id: string, token: string): void {
  const giveBack = () =>
    changeTask(ctx, id, (tx, locked) => release(tx, locked, token)).catch((err) =>
      ctx.log.warn({ err, taskId: id }, 'could not release the task of an abandoned claim'),
    );
  if (call.signal.aborted) void giveBack();
  else call.signal.addEventListener('abort', giveBack, { once: true });
}

export const claimNextTask = operation({
  id: 'claimNextTask',
  method: 'POST',
  path: '/v1/tasks/claim',
  summary: 'Wait for a task and claim it',
  description: 'Claims the caller’s oldest claimable task. Workers that share an identity each get a different one.',
  access: 'identity',
  precondition: requireLeases,
  input: z.strictObject({
    from: actorSchema,
    leaseSec: leaseSecSchema,
    timeoutSec: z.number().min(0).max(600).default(60).describe('Clamped by `MCP_MAX_WAIT_SECONDS`. 0 looks once.'),
  }),
  output: claimSchema,
  errors: {
    400: [FROM_REQUIRED],
    403: [OTHER_ADDRESS],
    404: ['not_found'],
    408: ['timeout'],
    409: ['task_leases_disabled'],
    429: ['too_many_waits'],
  },
  async handler(ctx, { from, leaseSec, timeoutSec: requested }, call) {
    const { caller } = call;
    const address = actorAddress(caller, from);
    const recipient = caller.kind === 'admin' ? await requireIdentity(ctx, address) : caller.identity;
    const timeoutSec = clampWait(ctx, call, requested);

    const claimed = await waitWithAlarm(ctx, call, queueTopic(recipient.id), timeoutSec, async (lookAgainAt) => {
      const found = await transaction(ctx, async (tx) => {
        const id = await lockOldest(tx, recipient.id);
        return id === undefined ? undefined : claim(tx, await lockTask(tx, id), leaseSec);
      });
      const freeAt = found ? undefined : await nextChance(ctx, recipient.id);
      if (freeAt) lookAgainAt(freeAt);
      return found;
    });
    if (!claimed) throw new ApiError(408, 'timeout', { timeoutSec });
    releaseOnHangUp(ctx, call, claimed.task.id, claimed.leaseToken);
    return claimed;
  },
});
