import { flag } from './kinds.ts';

export const taskSettings = {
  TASK_LEASES_ENABLED: flag(false, 'Turns claim, renew and release on.'),
};
