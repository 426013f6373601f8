import { randomUUID } from 'node:crypto';
import { isLive } from '../identities/find.ts';
import type { Identity } from '../identities/tables.ts';
import { wakeChore } from '../platform/chores.ts';
import { addMs, DAY } from '../platform/clock.ts';
import { json } from '../platform/database.ts';
import { ApiError, forbidden, invalidRequest, notFound } from '../platform/errors.ts';
import type { Transaction } from '../platform/transaction.ts';
import { digestOf, jsonBytes, nestsDeeperThan } from './json-value.ts';
import { participantRequired, takesPart } from './parties.ts';
import { recordStep } from './record-step.ts';
import type { Action } from './schemas.ts';
import type { Task } from './tables.ts';

export const EXPIRY_CHORE = 'expire-approvals';
const MAX_ACTION_BYTES = 65_536;
const MAX_ACTION_DEPTH = 10;
const MAX_EXPIRY_MS = 30 * DAY;
const MAX_ANCESTORS = 64;

interface Approval {
  action: Action;
  expiresAt: Date;
  origin?: string;
}

export interface NewTask {
  /** Identity addresses. */
  from: string;
  to: string;
  subject: string;
  body?: string;
  parentTaskId?: string;
  approval?: Approval;
}

export function checkActionDepth(action: unknown): void {
  if (nestsDeeperThan(action, MAX_ACTION_DEPTH)) throw new ApiError(400, 'approval_action_too_deep');
}

function checkApproval({ action, expiresAt }: Approval, now: Date): void {
  if (expiresAt <= now) throw invalidRequest('approval.expiresAt', 'must be in the future');
  if (expiresAt > addMs(now, MAX_EXPIRY_MS)) throw new ApiError(400, 'approval_expiry_too_far');
  checkActionDepth(action);
  if (jsonBytes(action) > MAX_ACTION_BYTES) throw new ApiError(400, 'approval_action_too_large');
}

/** Holds both until the commit, so that deleting one of them finds the new task. */
export async function holdParties({ sql, now }: Transaction, { from, to }: NewTask): Promise<[Identity, Identity]> {
  if (from === to) throw new ApiError(400, 'invalid_request: task participants must differ');
  const found = await sql<Identity[]>`
    select * from identities where address in (${from}, ${to}) and ${isLive(sql, now)} for key share`;
  const [creator, recipient] = [from, to].map((address) => found.find((identity) => identity.address === address));
  if (!creator || !recipient) throw forbidden('task participants must be known identities');
  return [creator, recipient];
}

async function countAncestors({ sql }: Transaction, parentId: string, creator: Identity): Promise<number> {
  const [parent] = await sql<Pick<Task, 'fromId' | 'toId' | 'ancestors'>[]>`
    select from_id, to_id, ancestors from tasks where id = ${parentId}`;
  if (!parent) throw notFound();
  if (!takesPart(parent, creator)) throw participantRequired();
  if (parent.ancestors >= MAX_ANCESTORS) throw new ApiError(409, 'task_parent_invalid');
  return parent.ancestors + 1;
}

/** The task's row is written with the commit. */
export async function openTask(tx: Transaction, parties: [Identity, Identity], draft: NewTask): Promise<Task> {
  const { approval, parentTaskId } = draft;
  const [creator, recipient] = parties;
  if (approval) checkApproval(approval, tx.now);
  const task: Task = {
    id: randomUUID(),
    fromId: creator.id,
    toId: recipient.id,
    fromAddress: creator.address,
    toAddress: recipient.address,
    kind: approval ? 'approval' : 'task',
    state: approval ? 'input-required' : 'submitted',
    subject: draft.subject,
    createdAt: tx.now,
    updatedAt: tx.now,
    parentId: parentTaskId ?? null,
    ancestors: parentTaskId ? await countAncestors(tx, parentTaskId, creator) : 0,
    action: approval?.action ?? null,
    digest: approval ? digestOf(approval.action) : null,
    expiresAt: approval?.expiresAt ?? null,
    origin: approval?.origin ?? null,
    ...{ leaseGeneration: 0, leaseTokenHash: null, firstClaimedAt: null, claimedAt: null, claimedUntil: null },
    messages: [],
  };
  tx.defer(tx.sql`
    insert into tasks (id, from_id, to_id, from_address, to_address, kind, state, subject, created_at, updated_at,
      parent_id, ancestors, action, digest, expires_at, origin)
    values (${task.id}, ${task.fromId}, ${task.toId}, ${task.fromAddress}, ${task.toAddress}, ${task.kind},
      ${task.state}, ${task.subject}, ${task.createdAt}, ${task.updatedAt}, ${task.parentId}, ${task.ancestors},
      ${json(task.action)}, ${task.digest}, ${task.expiresAt}, ${task.origin})`);
  if (approval) wakeChore(tx, EXPIRY_CHORE);
  return recordStep(tx, { task, parties }, { from: task.fromAddress, state: task.state, body: draft.body ?? '' });
}

/**
 * Opens an approval on behalf of another feature, inside that feature's transaction. When it ends, in any way,
 * `APPROVAL_HANDLERS[origin]` runs. The action has the usual limits, so name large content by its hash.
 */
export async function requestApproval(
  tx: Transaction,
  { action, expiresAt, origin, ...task }: Omit<NewTask, 'approval'> & Required<Approval>,
): Promise<Task> {
  return openTask(tx, await holdParties(tx, task), { ...task, approval: { action, expiresAt, origin } });
}
