import type { Operation } from '../operations/operation.ts';
import { claimNextTask } from './claim-next.ts';
import { createTask } from './create.ts';
import { decideTask } from './decide.ts';
import { claimLostTask, claimTask, releaseTask, renewTaskLease } from './lease-operations.ts';
import { listTaskChildren, listTasks } from './list.ts';
import { getTask } from './read.ts';
import { updateTask } from './update.ts';

export const taskOperations: Operation[] = [
  createTask,
  listTasks,
  getTask,
  updateTask,
  decideTask,
  listTaskChildren,
  claimTask,
  renewTaskLease,
  releaseTask,
  claimLostTask,
  claimNextTask,
];
