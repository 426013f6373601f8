import { setTimeout as delay } from 'node:timers/promises';
import { mailbox } from './rig/corpus.ts';
import { summarise, timeEach } from './rig/measure.ts';
import type { Report } from './rig/report.ts';
import { seedTasks, settle } from './rig/seed.ts';
import { startUp } from './rig/server.ts';

const MAILBOXES = 200;
const ROUNDS = 300;

/** Tasks between the two identities that are party to half of all stored tasks. */
export async function taskBench(report: Report, scale: number): Promise<void> {
  const stored = Math.ceil(100_000 * scale);
  const server = await startUp(MAILBOXES);
  await seedTasks(server, stored, MAILBOXES);
  await settle(server);
  const row = (work: string, postern: number, target = 5) => report({ work, unit: 'ms', postern, target });
  const update = (id: string | undefined, state: string) =>
    server.as(1, 'POST', `/v1/tasks/${id}/state`, { state, body: 'As you asked.' });

  const ids: string[] = [];
  const draft = { to: mailbox(1), subject: 'Check this', body: 'Is it right?' };
  const created = await timeEach(ROUNDS, async () => {
    ids.push((await server.as<{ id: string }>(0, 'POST', '/v1/tasks', draft)).id);
  });
  row(`Create a task, ${stored.toLocaleString('en')} seeded`, created.median);
  row('… update one', (await timeEach(ROUNDS, (round) => update(ids[round], 'working'))).median);
  row('… list 50', (await timeEach(ROUNDS, () => server.as(0, 'GET', '/v1/tasks?limit=50'))).median);

  const samples: number[] = [];
  for (const id of ids) {
    const answered = server.as<{ state: string }>(0, 'GET', `/v1/tasks/${id}?wait=true`).then(({ state }) => {
      if (state !== 'completed') throw new Error(`A wait ended with the task ${state}`);
      return performance.now();
    });
    await delay(10);
    const sentAt = performance.now();
    await update(id, 'completed');
    samples.push((await answered) - sentAt);
  }
  row('… from sending an update to its waiter answered', summarise(samples).median, 10);
  await server.stop();
}
