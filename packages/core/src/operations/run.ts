import { failureEntry, successEntry } from '../audit/calls.ts';
import { type AuditEntry, recordAudit } from '../audit/record.ts';
import type { Caller } from '../identities/caller.ts';
import { type CallOutcome, countCall, outcomeOfFailure } from '../operator/calls.ts';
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
  let input: Record<string, unknown> | undefined;
  let entry: AuditEntry | undefined;
  let outcome: CallOutcome = 'ok';
  const startedAt = performance.now();
  try {
    operation.precondition?.(ctx);
    if (call.caller) authorize(operation, call.caller);
    const given = await readInput();
    // Reading may have taken long, and renewed the caller.
    if (call.caller) authorize(operation, call.caller);
    operation.screen?.(given);
    input = validate(operation.input, given);
    const output = await operation.handler(ctx, input, call);
    entry = successEntry(operation, call, input, output);
    return output;
  } catch (error) {
    entry = failureEntry(operation, call, input, error);
    outcome = outcomeOfFailure(error);
    throw error;
  } finally {
    countCall(ctx, operation.id, outcome, performance.now() - startedAt);
    // Before the answer, so that whoever has seen an outcome can find it in the log.
    if (entry) await recordAudit(ctx, entry);
  }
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
