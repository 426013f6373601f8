import { type Caller, callerName } from '../identities/caller.ts';
import { SECOND } from '../platform/clock.ts';
import { type Context, service } from '../platform/context.ts';
import { json, type Sql } from '../platform/database.ts';
import { groupCommit } from '../platform/group-commit.ts';
import type { Purge } from '../platform/retention.ts';
import { FloodGate, type NewAuditRow } from './flood.ts';
import type { Outcome } from './tables.ts';

export interface AuditEntry {
  /** An operation's id, or a name such as `oauth.token`. Never text from the request: floods are counted by it. */
  event: string;
  outcome: Outcome;
  /** Fills in the actor, address, client and grant. Without it or a `grantId`, the entry counts as anonymous. */
  caller?: Caller;
  /** The identity concerned, when the caller is none. */
  address?: string;
  /** The address or id acted on. */
  target?: string;
  /** The error code. */
  error?: string;
  tool?: string;
  clientId?: string;
  grantId?: string;
  ip?: string;
}

const MAX_FIELD_CHARACTERS = 256;

const storable = (text: string | undefined) =>
  text
    ?.slice(0, MAX_FIELD_CHARACTERS)
    .toWellFormed()
    .replace(/\p{Cc}/gu, '\ufffd') || undefined;

export const outcomeOf = (status: number): Outcome =>
  status < 400 ? 'ok' : status === 429 ? 'rate_limited' : status === 401 || status === 403 ? 'denied' : 'error';

const insertRows = (sql: Sql, rows: NewAuditRow[]) => sql`
  insert into audit_events (ts, event, outcome, actor, address, target, error, tool, client_id, grant_id, ip, flood_key, count)
  select * from json_to_recordset(${json(rows)}) as entry (ts timestamptz, event text, outcome text, actor text,
    address text, target text, error text, tool text, "clientId" text, "grantId" text, ip text, "floodKey" text, count int)
  on conflict (flood_key) where flood_key is not null do update set count = audit_events.count + excluded.count`;

const auditLogOf = service((ctx) => {
  const gate = new FloodGate();
  const complain = (err: unknown) => ctx.log.warn({ err }, 'could not write to the audit log');
  const write = groupCommit<NewAuditRow, void>(ctx, 500, async (tx, rows) => {
    tx.defer(insertRows(tx.sql, rows));
    return [];
  });
  let cancelTimer: (() => void) | undefined;

  async function writeOverflow() {
    cancelTimer?.();
    cancelTimer = undefined;
    const rows = gate.takeOverflow();
    if (rows.length > 0) await insertRows(ctx.sql, rows).catch(complain);
  }
  ctx.onClose(writeOverflow);

  return async (row: NewAuditRow) => {
    if (gate.admit(row)) await write(row).catch(complain);
    else cancelTimer ??= ctx.clock.after(SECOND, writeOverflow);
  };
});

/** Resolves once the entry is committed, or counted as part of a flood. Never throws. Call it outside transactions. */
export function recordAudit(ctx: Context, { caller, ...entry }: AuditEntry): Promise<void> {
  const own = caller?.kind === 'identity' ? caller : undefined;
  return auditLogOf(ctx)({
    ts: ctx.clock.now(),
    event: entry.event,
    outcome: entry.outcome,
    actor: caller && callerName(caller),
    address: own?.identity.address ?? storable(entry.address),
    target: storable(entry.target),
    error: storable(entry.error),
    tool: storable(entry.tool),
    clientId: storable(entry.clientId ?? own?.oauth?.clientId),
    grantId: storable(entry.grantId ?? own?.oauth?.grantId),
    ip: storable(entry.ip),
  });
}

export const purgeAuditEvents: Purge = async ({ sql }, cutoff, limit) => {
  const deleted = await sql`
    delete from audit_events where id = any(array(select id from audit_events order by id limit ${limit})) and ts < ${cutoff}`;
  return deleted.count;
};
