import { urlRules } from '../delivery/endpoint.ts';
import type { Caller } from '../identities/caller.ts';
import type { Context } from '../platform/context.ts';
import { ApiError } from '../platform/errors.ts';

/** Checks a subscription's URL. What a lookup found goes to the log only, so that nobody maps a network through it. */
export async function checkTarget(ctx: Context, caller: Caller, url: string) {
  const checked = await ctx.egress.check(url, urlRules(ctx.settings, 'v1'));
  if (checked.ok) {
    if (checked.isPrivate && caller.kind !== 'admin') throw new ApiError(400, 'webhook_target_forbidden');
    return { url: checked.url.href, privateTargetGranted: checked.isPrivate };
  }
  const { cause } = checked;
  ctx.log.info({ cause }, 'a webhook URL was refused');
  switch (cause) {
    case 'ssrf_blocked_ip':
    case 'http_target_must_be_private':
      throw new ApiError(400, 'webhook_target_forbidden');
    case 'dns_empty':
    case 'dns_lookup_failed':
      throw new ApiError(400, 'invalid_webhook_url');
    default:
      throw new ApiError(400, 'invalid_webhook_url', { details: cause });
  }
}
