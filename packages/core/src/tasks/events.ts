import { publish } from '../delivery/publish.ts';
import type { EventType } from '../events/types.ts';
import { maskSecrets } from '../mail/extract/mask.ts';
import { type ParsedMail, PREVIEW_CHARACTERS } from '../mail/parse/parsed-mail.ts';
import { clip } from '../mail/parse/storable.ts';
import type { Transaction } from '../platform/transaction.ts';
import type { LockedTask } from './find.ts';
import { decisionOf } from './outcome.ts';
import { isTerminal } from './schemas.ts';
import type { Step } from './step-mail.ts';
import type { Task } from './tables.ts';
import { approvalOf } from './view.ts';

type Fields = Record<string, unknown>;

function relayEventOf(before: Task, step: Step): EventType | undefined {
  if (before.messages.length === 0) return 'task.posted';
  if (step.state === 'failed') return 'task.rejected';
  if (step.state === 'completed') {
    return before.kind === 'approval' && decisionOf(step.result) !== 'approved' ? 'task.rejected' : 'task.completed';
  }
  const accepted = step.state === 'working' && !before.messages.some(({ state }) => state === 'working');
  return accepted ? 'task.accepted' : undefined;
}

/** Records the events of a step. `task` is as it was before the step. */
export function publishStep(tx: Transaction, { task, parties }: LockedTask, step: Step, otp: ParsedMail['otp']): void {
  const subject = otp.codes.length + otp.links.length > 0 ? maskSecrets(task.subject, otp) : task.subject;
  const unmasked = subject === task.subject ? {} : { subject: task.subject };
  const text = clip(step.body, PREVIEW_CHARACTERS);
  const common = { taskId: task.id, taskState: step.state, from: task.fromAddress, to: task.toAddress, subject };
  const created = task.messages.length === 0;

  function tell(type: EventType, object: string, data: Fields, preview: Fields, audience = parties) {
    for (const identity of audience) {
      publish(tx, { type, identity, data: { object, address: identity.address, ...data }, preview });
    }
  }

  tell(
    created ? 'task.created' : 'task.updated',
    'task',
    {
      ...common,
      kind: task.kind,
      parentTaskId: task.parentId,
      previousState: created ? null : task.state,
      hasResult: step.result !== undefined,
      ...(task.kind === 'approval' && { decision: decisionOf(step.result) }),
    },
    { ...unmasked, textPreview: text || undefined },
  );

  const relayEvent = relayEventOf(task, step);
  if (relayEvent) {
    const relayed = { id: task.id, title: subject, status: step.state };
    const data = { from_agent: step.from, to_agent: step.to, task_id: task.id, task: relayed };
    tell(relayEvent, 'task', data, { content: clip(step.body, tx.ctx.settings.WEBHOOK_PAYLOAD_MAX_BYTES) });
  }

  const approval = approvalOf(task);
  if (!approval) return;
  const { reviewer, expiresAt, digest, action, origin } = approval;
  const about = { ...common, reviewer, digest, actionType: action.type, actionName: action.name, origin };
  if (created) {
    const expiresInSec = Math.floor((Date.parse(expiresAt) - tx.now.getTime()) / 1000);
    tell(
      'approval.requested',
      'approval',
      { ...about, createdAt: task.createdAt.toISOString(), expiresAt, expiresInSec },
      { ...unmasked, actionArguments: action.arguments },
      parties.filter((party) => party.id === task.toId),
    );
  } else if (isTerminal(step.state)) {
    const data = { ...about, decision: decisionOf(step.result), decidedAt: tx.now.toISOString() };
    tell('approval.decided', 'approval', data, unmasked);
  }
}
