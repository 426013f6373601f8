import { storeMail } from '../mail/store.ts';
import { json } from '../platform/database.ts';
import type { Transaction } from '../platform/transaction.ts';
import { publishStep } from './events.ts';
import { type LockedTask, queueTopic, taskTopic } from './find.ts';
import { answersPostern } from './parties.ts';
import { isTerminal, type TaskMessage } from './schemas.ts';
import { composeStepMail, type Step } from './step-mail.ts';
import type { Task } from './tables.ts';

/** A step by the party at `from`, addressed to the other. */
export type Move = Omit<Step, 'to'>;

/** Mails a step to the other party, adds it to the history and publishes it. The caller writes the task's own row. */
export async function recordStep(tx: Transaction, locked: LockedTask, move: Move): Promise<Task> {
  const { task, parties } = locked;
  const { from, state, body, result } = move;
  const to = from === task.fromAddress ? task.toAddress : task.fromAddress;
  const step = { ...move, to };
  const position = task.messages.length;

  const { raw, parsed, stamped } = await composeStepMail(tx.ctx, task, step);
  const released = answersPostern(task, from);
  const arrival = { raw, parsed, recipients: [to], authenticated: true, released, task: { id: task.id, state } };
  const reachable = parties.some((party) => party.address === to);
  const [stored] = reachable ? await storeMail(tx, [{ ...arrival, source: stamped ? 'internal' : 'external' }]) : [];

  // A transaction that waited for the lock began before the step it follows.
  const updatedAt = new Date(Math.max(tx.now.getTime(), task.updatedAt.getTime()));
  const message: TaskMessage = {
    id: String(stored?.copies[0]?.message.id ?? `${task.id}.${position}`),
    ...{ from, to, subject: task.subject, date: updatedAt.toISOString(), state, body },
    ...(result !== undefined && { result }),
  };
  tx.defer(
    tx.sql`insert into task_steps (task_id, position, message) values (${task.id}, ${position}, ${json(message)})`,
  );
  publishStep(tx, locked, step, parsed.otp);
  if (isTerminal(state)) tx.signal(taskTopic(task.id));
  if (state === 'submitted' || (state === 'working' && task.state === 'input-required'))
    tx.signal(queueTopic(task.toId));

  const claimedUntil = isTerminal(state) ? null : task.claimedUntil;
  return { ...task, state, updatedAt, claimedUntil, messages: [...task.messages, message] };
}

/** Writes, with the commit, all that can change in a locked task. */
export function saveTask(tx: Transaction, task: Task): Task {
  tx.defer(tx.sql`
    update tasks set state = ${task.state}, updated_at = ${task.updatedAt}, lease_generation = ${task.leaseGeneration},
      lease_token_hash = ${task.leaseTokenHash}, first_claimed_at = ${task.firstClaimedAt},
      claimed_at = ${task.claimedAt}, claimed_until = ${task.claimedUntil}
    where id = ${task.id}`);
  return task;
}

export const advance = async (tx: Transaction, locked: LockedTask, move: Move) =>
  saveTask(tx, await recordStep(tx, locked, move));
