import type { Caller } from '../identities/caller.ts';
import type { Context } from '../platform/context.ts';
import { isDatabaseDown } from '../platform/database.ts';
import { ApiError } from '../platform/errors.ts';
import { authorize } from './authorize.ts';
import type { Call, Operation } from './operation.ts';
import { validate } from './validate.ts';

/** The one path from any adapter to a handler. `readInput` runs only for a caller who may use the operation. */
export async function runOperation(
  ctx: Context,
  operation: Operation,
  call: Call<Caller | undefined>,
  readInput: () => unknown,
): Promise<unknown> {
  operation.precondition?.(ctx);
  if (call.caller) authorize(operation, call.caller);
  return operation.handler(ctx, validate(operation.input, await readInput()), call);
}

/** The one mapping from anything thrown to what the caller is told. */
export function toApiError(ctx: Context, err: unknown): ApiError {
  if (err instanceof ApiError) return err;
  if (isDatabaseDown(err)) {
    ctx.log.warn({ err }, 'the database is unavailable');
    return new ApiError(503, 'database_unavailable', { retryAfterSec: 1 });
  }
  ctx.log.error({ err }, 'request failed');
  return new ApiError(500, 'internal_error');
}
