import { z } from 'zod';
import { operation } from '../operations/operation.ts';
import { requireTask } from './find.ts';
import { mayRead, participantRequired } from './parties.ts';
import { isTerminal, taskIdSchema, taskSchema, waitFields } from './schemas.ts';
import { taskView } from './view.ts';
import { current, waitForEnd } from './wait.ts';

export const getTask = operation({
  id: 'getTask',
  method: 'GET',
  path: '/v1/tasks/:id',
  summary: 'Read a task, or wait for it to end',
  description: 'A rejected approval is `completed` too: act only when `result.decision` is `approved`.',
  access: 'identity',
  input: z.strictObject({ id: taskIdSchema, ...waitFields }),
  output: taskSchema,
  errors: { 403: ['forbidden: task participant required'], 404: ['not_found'], 429: ['too_many_waits'] },
  async handler(ctx, { id, wait, timeoutSec }, call) {
    const found = await requireTask(ctx.sql, id);
    if (!mayRead(found, call.caller)) throw participantRequired();
    const task = await (wait && !isTerminal(found.state) ? waitForEnd(ctx, call, id, timeoutSec) : current(ctx, found));
    return taskView(task, ctx.clock.now());
  },
});
