import type { Schemas } from '@postern/sdk/operations.gen';
import { State } from '../parts/badge.tsx';

export type Task = Schemas['Task'];

export const awaitsDecision = (task: Task) => task.approval !== undefined && task.state === 'input-required';

/** An approval that is `completed` may have been approved or rejected, so its decision says more than its state. */
export function TaskState({ task }: { task: Task }) {
  const decision = task.approval && (task.result as { decision?: string } | undefined)?.decision;
  return <State is={decision ?? task.state} />;
}
