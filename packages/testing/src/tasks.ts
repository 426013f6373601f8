import type { HttpClient } from './client.ts';
import type { TestIdentity, TestPostern } from './postern.ts';

export const ACTION = { type: 'deploy', name: 'ship', arguments: { env: 'prod', 9: 2, 10: 1 } };

/** Two new identities, and the calls by which the first gives the second work. */
export async function taskParties(postern: TestPostern) {
  const [boss, worker] = [await postern.createIdentity(), await postern.createIdentity()];
  const create = (fields = {}, by: HttpClient = boss, headers = {}) =>
    by.post('/v1/tasks', { to: worker.address, subject: 'Check staging', body: 'Run it.', ...fields }, { headers });
  const inMs = (ms: number) => new Date(postern.clock.now().getTime() + ms).toISOString();
  const ask = (approval = {}, fields = {}) =>
    create({ kind: 'approval', approval: { action: ACTION, expiresAt: inMs(600_000), ...approval }, ...fields });
  const newTask = async (fields = {}): Promise<string> => (await create(fields)).body.id;
  const newApproval = async (approval = {}): Promise<string> => (await ask(approval)).body.id;
  return { boss, worker, create, ask, inMs, newTask, newApproval };
}

/** The part of an answer that a refusal is matched on. */
export const refusal = (status: number, error: string, fields = {}) => ({ status, body: { error, ...fields } });

export const inboxOf = async (identity: TestIdentity) =>
  (await identity.get(`/v1/messages?address=${identity.address}`)).body.messages;

/** The stored events about a task in one identity's log, oldest first. */
export const taskEvents = ({ ctx }: TestPostern, { address }: TestIdentity, taskId: string) => ctx.sql`
  select type, data, preview from events
  where data->>'address' = ${address} and ${taskId} in (data->>'taskId', data->>'task_id') order by seq`;
