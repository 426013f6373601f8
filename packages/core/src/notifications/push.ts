import type { Chore } from '../platform/chores.ts';
import { addMs, MINUTE, SECOND } from '../platform/clock.ts';
import { type Context, service } from '../platform/context.ts';
import { NTFY_TIMEOUT_MS, NtfyError, type Push, publishPush } from './ntfy.ts';
import { pushParts } from './push-parts.ts';
import { PUSH_CHORE } from './record.ts';
import type { HumanTopic, Notification } from './tables.ts';

type Owed = Notification & { topic: HumanTopic };

// Long enough for one part and its stand-in; after it, another worker takes over from a dead one.
const CLAIM_MS = 2 * NTFY_TIMEOUT_MS + 5 * SECOND;
// Past its burst of 60, ntfy by default admits one request every 5 s, and sends no Retry-After.
const RATE_LIMITED_PAUSE_MS = 5 * SECOND;
const LONGEST_PAUSE_MS = 30 * SECOND;
const REJECTED_RETRY_MS = 10 * MINUTE;

/** While ntfy fails, one push at a time probes it, however many wait or arrive. */
const backoffOf = service(() => ({ failures: 0, until: new Date(0) }));

/** Whether ntfy refused this push for what it holds, rather than all pushes. */
const isRejection = (error: unknown) => error instanceof NtfyError && [400, 413].includes(error.answer?.status ?? 0);

async function claimNext({ sql, clock }: Context): Promise<Owed | undefined> {
  const now = clock.now();
  const [owed] = await sql<Owed[]>`
    update notifications set push_due_at = ${addMs(now, CLAIM_MS)}
    where id = (
      select id from notifications where push_due_at <= ${now}
      order by about_mail, priority desc, id limit 1 for update skip locked)
    returning *`;
  return owed;
}

async function publishOrStandIn(ctx: Context, topic: HumanTopic, push: Push): Promise<void> {
  try {
    await publishPush(ctx, topic, push);
  } catch (error) {
    if (!isRejection(error)) throw error;
    // This ntfy has tighter limits than the default ones.
    const message = 'ntfy refused the text of this notification. Read it in the Postern dashboard.';
    await publishPush(ctx, topic, { ...push, title: push.title.slice(0, 64).toWellFormed(), message, tags: [] });
  }
}

async function pushNextPart(ctx: Context, owed: Owed): Promise<void> {
  const { sql, clock } = ctx;
  const backoff = backoffOf(ctx);
  const parts = pushParts({ ...owed, click: ctx.settings.DASHBOARD_PUBLIC_URL });
  let pushed = owed.pushedParts;
  let delayMs = 0;
  try {
    await publishOrStandIn(ctx, owed.topic, parts[pushed] as Push);
    pushed++;
    backoff.failures = 0;
  } catch (error) {
    if (!(error instanceof NtfyError)) throw error;
    ctx.log.warn({ notification: owed.id, reason: error.fields.message }, 'a push failed and will be retried');
    if (isRejection(error)) delayMs = REJECTED_RETRY_MS;
    const doubling = Math.min(SECOND * 2 ** backoff.failures++, LONGEST_PAUSE_MS);
    backoff.until = addMs(clock.now(), error.answer?.status === 429 ? RATE_LIMITED_PAUSE_MS : doubling);
  }
  // Back to its own time, which is past on every worker's clock.
  const dueAt = delayMs > 0 ? addMs(clock.now(), delayMs) : owed.createdAt;
  await sql`
    update notifications set pushed_parts = ${pushed}, push_due_at = ${pushed < parts.length ? dueAt : null}
    where id = ${owed.id} and pushed_parts = ${owed.pushedParts}`;
}

export const pushNotifications: Chore = {
  name: PUSH_CHORE,
  everyMs: () => LONGEST_PAUSE_MS,
  async run(ctx, stopping) {
    while (ctx.settings.NTFY_ENABLED && !stopping.aborted) {
      const { until } = backoffOf(ctx);
      if (until > ctx.clock.now()) return until;
      const owed = await claimNext(ctx);
      if (!owed) break;
      await pushNextPart(ctx, owed);
    }
    return null;
  },
};
