import type { Identity } from '../identities/tables.ts';
import { type Chore, wakeChore } from '../platform/chores.ts';
import { MINUTE } from '../platform/clock.ts';
import type { Sql } from '../platform/database.ts';
import { type Transaction, transaction } from '../platform/transaction.ts';
import { lockTask } from './find.ts';
import { advance } from './record-step.ts';
import { isTerminal, OPEN_STATES } from './schemas.ts';
import { settleApproval } from './settle.ts';
import type { Task } from './tables.ts';

type Departed = Pick<Identity, 'id' | 'address'>;

// The deletion holds the other parties' mailboxes until it commits, so it must stay short.
const FAILED_AT_ONCE = 25;

const openTasksOf = (sql: Sql, { id }: Departed) => sql<Pick<Task, 'id' | 'origin'>[]>`
  select id, origin from tasks where (from_id = ${id} or to_id = ${id}) and state = any(${[...OPEN_STATES]}) order by seq`;

async function abandon(tx: Transaction, taskId: string, { id, address }: Departed): Promise<void> {
  const { task, parties } = await lockTask(tx, taskId);
  if (isTerminal(task.state)) return;
  const locked = { task, parties: parties.filter((party) => party.id !== id) };
  const move = { from: address, body: `${address} was deleted before the task ended.` };
  const details = { error: 'participant_deleted', address };
  if (task.kind === 'approval') await settleApproval(tx, locked, 'cancelled', { ...move, details });
  else await advance(tx, locked, { ...move, state: 'failed', result: details });
}

/** Fails the open tasks of an identity that is being deleted, so that the other party stops waiting. */
export async function abandonTasks(tx: Transaction, departed: Departed): Promise<void> {
  const open = await openTasksOf(tx.sql, departed);
  // A feature hears of its approval while its own rows about the identity still exist.
  const now = open.filter(({ origin }, index) => origin !== null || index < FAILED_AT_ONCE);
  for (const task of now) await abandon(tx, task.id, departed);
  if (now.length === open.length) return;
  tx.defer(tx.sql`insert into departed_parties (id, address) values (${departed.id}, ${departed.address})`);
  wakeChore(tx, abandonBacklogs.name);
}

export const abandonBacklogs: Chore = {
  name: 'abandon-tasks',
  everyMs: () => MINUTE,
  async run(ctx, stopping) {
    for (const departed of await ctx.sql<Departed[]>`select * from departed_parties order by id`) {
      for (const task of await openTasksOf(ctx.sql, departed)) {
        if (stopping.aborted) return null;
        await transaction(ctx, (tx) => abandon(tx, task.id, departed));
      }
      await ctx.sql`delete from departed_parties where id = ${departed.id}`;
    }
    return null;
  },
};
