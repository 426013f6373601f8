import { domainOf } from '../identities/address.ts';
import { type ComposedMail, composeMail } from '../mail/compose.ts';
import type { Context } from '../platform/context.ts';
import type { TaskMessage } from './schemas.ts';
import type { Task } from './tables.ts';
import { approvalOf } from './view.ts';

export type Step = Pick<TaskMessage, 'from' | 'to' | 'state' | 'body' | 'result'>;

// Not indented, which would make deep values many times longer. A backtick in JSON is never at the start of a line.
const jsonBlock = (label: string, value: unknown) => `${label}:\n\`\`\`json\n${JSON.stringify(value)}\n\`\`\``;

function textOf(task: Task, { body, state, result }: Step): string {
  const approval = task.messages.length === 0 && approvalOf(task);
  return [
    body || `The task is now ${state}.`,
    ...(approval ? [jsonBlock('Approval requested', approval)] : []),
    ...(result === undefined ? [] : [jsonBlock('Result', result)]),
  ].join('\n\n');
}

/** The mail for the task's next step. */
export function composeStepMail(ctx: Context, task: Task, step: Step): Promise<ComposedMail> {
  const messageIdAt = (position: number) => `<${task.id}.${position}@${domainOf(task.fromAddress)}>`;
  const position = task.messages.length;
  // An inbox holds only the other party's steps, so its thread hangs on the first of those (RFC 5322 §3.6.4).
  const firstReceived = task.messages.findIndex((message) => message.to === step.to);
  const references = [...new Set([0, Math.max(firstReceived, 0), position - 1])].map(messageIdAt);
  return composeMail(ctx, {
    from: { address: step.from },
    to: [step.to],
    subject: task.subject,
    text: textOf(task, step),
    // The first step of a held mail's approval quotes that mail.
    untrusted: position === 0 && task.origin !== null,
    messageId: messageIdAt(position),
    ...(position > 0 && { inReplyTo: messageIdAt(position - 1), references }),
    headers: { 'X-OA-Task': task.id, 'X-OA-Task-State': step.state },
  });
}
