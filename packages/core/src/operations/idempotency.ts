import { callerKey } from '../identities/caller.ts';
import { addMs, DAY } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { ApiError, invalidRequest } from '../platform/errors.ts';
import { sha256 } from '../platform/ids.ts';
import { type Transaction, transaction } from '../platform/transaction.ts';
import type { Call } from './operation.ts';

const PURPOSE = 'idempotent answer';

interface Options<Answer> {
  /** What a replay returns, when not the answer itself. `undefined` leaves the key unused. */
  keep?(answer: Answer): Answer | undefined;
  /** Wait for a request that holds the same key instead of answering 409. */
  queue?: boolean;
}

const sortKeys = (_key: string, value: unknown) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

export const wasReplayed = (call: Call) => call.headers['Idempotent-Replayed'] === 'true';

/**
 * A transaction that happens once for each `Idempotency-Key`. The answer, which must be plain JSON, commits with the
 * work, so no crash can leave one without the other. `request` is what must match on a retry: a name and the input.
 */
export async function idempotent<Answer>(
  ctx: Context,
  call: Call,
  request: [name: string, input: unknown],
  work: (tx: Transaction) => Promise<Answer>,
  { keep = (answer) => answer, queue = false }: Options<Answer> = {},
): Promise<Answer> {
  if (call.idempotencyKey === undefined) return transaction(ctx, work);
  if (!/^[\x20-\x7e]{1,128}$/.test(call.idempotencyKey)) {
    throw invalidRequest('Idempotency-Key', 'must be 1 to 128 printable ASCII characters');
  }
  const key = sha256(`${callerKey(call.caller)} ${call.idempotencyKey}`);
  const requestHash = ctx.keys.sign('idempotent request', JSON.stringify(request, sortKeys));

  return transaction(ctx, async (tx) => {
    const { sql } = tx;
    const [[lock], [stored]] = await sql.batch([
      queue
        ? sql<{ held: boolean }[]>`select true as held from pg_advisory_xact_lock(hashtextextended(${key}, 0))`
        : sql<{ held: boolean }[]>`select pg_try_advisory_xact_lock(hashtextextended(${key}, 0)) as held`,
      sql<{ requestHash: string; sealedAnswer: Buffer }[]>`
        select request_hash, sealed_answer from idempotency_keys where key = ${key} and expires_at > ${tx.now}`,
    ]);
    if (stored) {
      if (stored.requestHash !== requestHash) throw new ApiError(422, 'idempotency_key_reused');
      call.headers['Idempotent-Replayed'] = 'true';
      return JSON.parse(ctx.keys.open(PURPOSE, stored.sealedAnswer)) as Answer;
    }
    if (!lock?.held) throw new ApiError(409, 'idempotency_in_flight');

    const answer = await work(tx);
    const kept = keep(answer);
    if (kept !== undefined) {
      tx.defer(sql`
        insert into idempotency_keys (key, request_hash, sealed_answer, expires_at)
        values (${key}, ${requestHash}, ${ctx.keys.seal(PURPOSE, JSON.stringify(kept))}, ${addMs(tx.now, DAY)})
        on conflict (key) do update
          set request_hash = excluded.request_hash, sealed_answer = excluded.sealed_answer, expires_at = excluded.expires_at`);
    }
    return answer;
  });
}
