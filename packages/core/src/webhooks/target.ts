import { urlRules } from '../delivery/endpoint.ts';
import type { Caller } from '../identities/caller.ts';
import type { Context } from '../platform/context.ts';
import type { UrlCause } from '../platform/egress/url-rules.ts';
import { ApiError } from '../platform/errors.ts';

/** What a lookup found goes to the log only, so that nobody maps a network through it. */
export function urlRefusal(ctx: Context, cause: UrlCause, fields: Record<string, unknown> = {}): ApiError {
  ctx.log.info({ cause }, 'a webhook URL was refused');
  switch (cause) {
    case 'ssrf_blocked_ip':
    case 'http_target_must_be_private':
      return new ApiError(400, 'webhook_target_forbidden', fields);
    case 'dns_empty':
    case 'dns_lookup_failed':
      return new ApiError(400, 'invalid_webhook_url', fields);
    default:
      return new ApiError(400, 'invalid_webhook_url', { details: cause, ...fields });
  }
}

/** Checks a subscription's URL. It keeps its spelling, by which a client finds its subscription in the list. */
export async function checkTarget(ctx: Context, caller: Caller, url: string) {
  const checked = await ctx.egress.check(url, urlRules(ctx.settings, 'v1'));
  if (!checked.ok) throw urlRefusal(ctx, checked.cause);
  if (checked.isPrivate && caller.kind !== 'admin') throw new ApiError(400, 'webhook_target_forbidden');
  return { url: url.trim(), privateTargetGranted: checked.isPrivate };
}
