import { count, flag } from './kinds.ts';

export const taskSettings = {
  TASK_LEASES_ENABLED: flag(false, 'Turns claim, renew and release on.'),
  TASK_RATE_LIMIT: count(1000, 'Most tasks that one identity creates in an hour. 0 is no limit.'),
  TASK_UPDATE_RATE_LIMIT: count(
    2000,
    'Most task updates by one identity in an hour, not counting those that end a task. 0 is no limit.',
  ),
};
