import { addMs } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import type { Fragment } from '../platform/database.ts';
import { stopped } from './endpoint.ts';
import { HORIZON_MS } from './ladder.ts';
import { PING } from './send-to.ts';

const BATCH_ROWS = 2000;

/** Ends an endpoint's queued deliveries that `which` picks, each with a row in the log that says why. */
async function endDeliveries({ sql, clock }: Context, endpointId: number, which: Fragment): Promise<void> {
  for (let more = true; more; ) {
    const ended = await sql`
      with ended as (
        delete from deliveries where id = any(array(
          select deliveries.id from deliveries join endpoints on endpoints.id = endpoint_id
          where endpoint_id = ${endpointId} and ${which}
          order by due_at, deliveries.id limit ${BATCH_ROWS} for update of deliveries skip locked))
        returning *
      )
      insert into attempts (endpoint_id, at, delivery_id, attempt, event_id, type, outcome, dead_letter, reason)
      select endpoint_id, ${clock.now()}, ended.id, attempts + 1, coalesce(events.id, ''), coalesce(type, ''), 'permanent',
        state <> 'deleted' and type is distinct from ${PING},
        case when state = 'deleted' then 'webhook_deleted' when ${stopped(sql)} then 'webhook_disabled'
             else 'retry_horizon_exceeded' end
      from ended join endpoints on endpoints.id = endpoint_id left join events on seq = event_seq
      order by ended.id`;
    more = ended.count === BATCH_ROWS;
  }
}

/** Empties the queue of an endpoint that is deleted, paused or refused. Unless deleted, they become dead letters. */
export const cancelQueued = (ctx: Context, endpointId: number) => endDeliveries(ctx, endpointId, stopped(ctx.sql));

/** Turns what a tripped breaker has held for 72 hours into dead letters. */
export const expireHeld = (ctx: Context, endpointId: number) =>
  endDeliveries(
    ctx,
    endpointId,
    ctx.sql`state = 'disabled' and disabled_reason = 'threshold' and started_at <= ${addMs(ctx.clock.now(), -HORIZON_MS)}`,
  );
