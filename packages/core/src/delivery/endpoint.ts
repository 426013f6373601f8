import type { Fragment, Sql } from '../platform/database.ts';
import type { UrlRules } from '../platform/egress/url-rules.ts';
import type { Settings } from '../platform/settings.ts';
import type { Transaction } from '../platform/transaction.ts';
import type { Endpoint } from './tables.ts';
import { wakeEndpoints } from './wake.ts';

export const EVERY_IDENTITY = 0;

type State = Pick<Endpoint, 'state' | 'disabledReason'>;

/** Behind a tripped breaker: events are kept, and sent one at a time as probes. */
export const isHeld = (endpoint: State) => endpoint.state === 'disabled' && endpoint.disabledReason === 'threshold';

/** Deleted, paused or refused: nothing is sent, and nothing stays queued. */
export const isStopped = (endpoint: State) =>
  endpoint.state === 'deleted' || (endpoint.state === 'disabled' && !isHeld(endpoint));

/** `isStopped`, for a query on `endpoints`. */
export const stopped = (sql: Sql): Fragment =>
  sql`(endpoints.state = 'deleted' or endpoints.state = 'disabled' and endpoints.disabled_reason <> 'threshold')`;

/** Whether a row of `endpoints` subscribes to a row of `events`, whatever its state. */
export const subscribes = (sql: Sql): Fragment =>
  // Each party has its own copy of a relay event. A subscription to everyone gets only the recipient's.
  sql`events.type = any(endpoints.event_types)
      and (endpoints.identity_id <> 0 or endpoints.format <> 'relay'
           or (events.data->>'address' = events.data->>'to_agent') is not false)`;

/** The rules for a webhook's URL, or an agent's. */
export function urlRules(settings: Settings, format: Endpoint['format']): UrlRules {
  const allowed =
    format === 'inbox'
      ? settings.ALLOW_PRIVATE_FETCH
      : settings.WEBHOOK_ALLOW_PRIVATE_TARGETS || settings.RELAY_ALLOW_PRIVATE_WEBHOOKS;
  return { allowPrivate: allowed && !settings.OAE_PUBLIC_EDGE, allowedPorts: settings.WEBHOOK_ALLOWED_PORTS };
}

export const endpointTopic = (id: number) => `endpoint:${id}`;

/** The changes that give an endpoint a clean start, with whatever is queued for it. */
export const FRESH_START = {
  state: 'unverified',
  disabledReason: null,
  consecutiveFailures: 0,
  failedProbes: 0,
  probesStopped: false,
  resumeAt: null,
  pace: 0,
} as const;

/** A worker then cancels what is still queued. */
export const DELETED = { state: 'deleted', resumeAt: null } as const;

/** Changes an endpoint, and tells the worker that is draining it before its next send. */
export async function changeEndpoint(tx: Transaction, id: number, changes: Partial<Endpoint>): Promise<Endpoint> {
  const [changed] = await tx.sql<[Endpoint]>`
    update endpoints set ${tx.sql({ updatedAt: tx.now, ...changes })}, version = version + 1
    where id = ${id} returning *`;
  tx.signal(endpointTopic(id));
  tx.afterCommit(() => wakeEndpoints(tx.ctx, [id]));
  return changed;
}

/** Deletes an identity's webhooks and inbox along with it. */
export async function deleteEndpointsOf(tx: Transaction, identity: { id: number }): Promise<void> {
  const owned = await tx.sql<{ id: number }[]>`
    select id from endpoints where identity_id = ${identity.id} and state <> 'deleted' order by id for update`;
  for (const { id } of owned) await changeEndpoint(tx, id, DELETED);
}
