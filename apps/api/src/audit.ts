import { outcomeOf, recordAudit } from '@postern/core/audit/record';
import type { Context } from '@postern/core/platform/context';
import { ApiError } from '@postern/core/platform/errors';
import { routePath } from 'hono/route';
import { callerOf, clientIp, type Request } from './request.ts';

/** Records the refusals under `/v1` that no operation saw: bad credentials, and those of streams and downloads. */
export async function auditRefusal(ctx: Context, c: Request, error: unknown): Promise<void> {
  if (!(error instanceof ApiError) || !c.req.path.startsWith('/v1/')) return;
  const outcome = outcomeOf(error.status);
  if (outcome === 'error') return;
  const anonymous = error.status === 401;
  await recordAudit(ctx, {
    event: anonymous ? 'authenticate' : `${c.req.method} ${routePath(c)}`,
    outcome,
    caller: anonymous ? undefined : await callerOf(ctx, c).catch(() => undefined),
    error: error.message,
    ip: clientIp(ctx, c),
  });
}
