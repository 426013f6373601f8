import type { Input, Schemas } from '@postern/sdk/operations.gen';
import { type ApprovalRequest, approvalTask, type Decision, decisionOf } from '@postern/sdk/tasks';
import { EXIT, UsageError } from '../failure.ts';
import { ACT_AS, calls, type Fields, type Flag, lists, ONLY_ADDRESS, runs, type Session, type Spec } from '../spec.ts';
import { fields, oneLine, paragraphs, quoted, remark } from '../terminal.ts';

type Task = Schemas['Task'];
type Waiting = { wait?: boolean; timeoutSec?: number };

const VERDICTS: Record<Decision, string> = {
  approved: 'APPROVED',
  rejected: 'REJECTED: do not go ahead',
  expired: 'EXPIRED without a decision: do not go ahead',
  cancelled: 'CANCELLED: do not go ahead',
  pending: 'PENDING: not approved yet',
};

const standing = (task: Task) => (task.approval ? decisionOf(task).toUpperCase() : task.state);

function showTask(task: Task): string {
  const { messages, approval, state, result, kind: _kind, ...head } = task;
  const steps = messages.map(({ date, from, body, state }) =>
    [`${date}  ${oneLine(from)}${approval ? '' : `  ${state}`}`, body && quoted(body)].filter(Boolean).join('\n'),
  );
  if (!approval) return paragraphs(fields({ ...head, state, result }), ...steps);
  const { action, expiresAt, digest } = approval;
  return paragraphs(fields({ ...head, action, expiresAt, digest }), ...steps, VERDICTS[decisionOf(task)]);
}

function exitCode(task: Task): number {
  if (task.approval) return { approved: 0, pending: EXIT.timeout }[decisionOf(task) as string] ?? EXIT.no;
  return { completed: 0, failed: EXIT.no }[task.state as string] ?? EXIT.timeout;
}

function finish({ id, timeoutSec }: Waiting & { id: string }, { client }: Session): Promise<Task> {
  return client.waitForTask(id, { timeoutSec });
}

async function finishApproval(input: Waiting & { id: string }, session: Session): Promise<Task> {
  // A plain task that completes is no yes.
  decisionOf(await session.client.getTask({ id: input.id }));
  return finish(input, session);
}

async function create({ wait, timeoutSec, ...input }: Input<'createTask'>, session: Session): Promise<Task> {
  const task = await session.client.createTask(input);
  if (!wait) return task;
  if (!session.json) remark(`Waiting for ${task.id}`);
  return finish({ id: task.id, timeoutSec }, session);
}

type Ask = Omit<ApprovalRequest, 'action'> & { type: string; name: string; args?: unknown; timeoutSec?: number };

/** Waits unless told not to, so that `postern approvals request … && deploy` is safe as it stands. */
function ask({ type, name, args = {}, wait = true, timeoutSec, ...request }: Ask & Waiting, session: Session) {
  return create(
    { ...approvalTask({ ...request, action: { type, name, arguments: args } }), wait, timeoutSec },
    session,
  );
}

/** From the environment, because other users can read a command line. */
const withLease = (input: Fields) => ({ ...input, leaseToken: process.env.POSTERN_LEASE_TOKEN?.trim() || undefined });

function needingLease(input: Fields): Fields {
  if (!withLease(input).leaseToken) throw new UsageError('set POSTERN_LEASE_TOKEN to the leaseToken of your claim');
  return withLease(input);
}

function claim({ id, timeoutSec, ...input }: Input<'claimNextTask'> & { id?: string }, { client }: Session) {
  return id === undefined ? client.claimNextTask({ ...input, timeoutSec }) : client.claimTask({ ...input, id });
}

const NEW_TASK: Flag[] = [
  ['!-t, --to <address>', 'the identity to ask'],
  ['!-s, --subject <text>', 'one line'],
  ['--body <body>', 'the details; - for standard input'],
  ['--parent <id>', 'the task that this is part of', 'parentTaskId'],
  ACT_AS,
];
const TIMEOUT: Flag = ['--timeout <duration>', 'stop waiting then, and exit with 3 (default: never)', 'timeoutSec'];
const NOTE: Flag = ['--body <body>', 'a note; - for standard input'];
const LEASE: Flag = ['--lease <duration>', 'how long to hold it (default: 5m)', 'leaseSec'];
const awaited = (waitsByDefault: boolean) => ({
  show: showTask,
  exitCode: (task: Task, { wait = waitsByDefault }: Waiting) => (wait ? exitCode(task) : 0),
});

const decides = (verb: string, decision: Decision) =>
  calls(`approvals ${verb} <id>`, `${verb} it, as its reviewer`, 'decideTask', {
    flags: [NOTE, ['--digest <sha256>', 'refuse unless the action has this digest'], ACT_AS],
    prepare: (input) => ({ ...input, decision }),
    show: showTask,
  });

export const TASKS: Spec[] = [
  runs('tasks create', 'give an identity a task; its details are --body or standard input', create, {
    ...awaited(false),
    stdin: 'body',
    flags: [...NEW_TASK, ['--wait', 'wait for its end: exit 0 if completed, 4 if failed'], TIMEOUT],
    examples: ['--to worker@agents.test --subject "Check staging" --body "Run the smoke test." --wait'],
  }),
  lists('tasks list', 'list tasks and approvals', 'listTasks', ['id', ['state', standing], 'from', 'to', 'subject'], {
    flags: [['--state <state>', 'submitted, working, input-required, completed or failed'], ONLY_ADDRESS],
  }),
  calls('tasks show <id>', 'show a task with its history', 'getTask', { show: showTask }),
  lists('tasks children <id>', 'list its subtasks', 'listTaskChildren', ['id', ['state', standing], 'to', 'subject']),
  runs('tasks wait <id>', 'wait for its end: exit 0 if completed or approved, else 4', finish, {
    ...awaited(true),
    flags: [TIMEOUT],
  }),
  calls('tasks update <id> <state>', 'set working, input-required, completed or failed', 'updateTask', {
    flags: [NOTE, ['--result <json>', 'JSON, @file, or - for standard input'], ACT_AS],
    prepare: withLease,
    show: showTask,
    examples: [
      `$id completed --result '{"passed": true}'`,
      'POSTERN_LEASE_TOKEN=$lease postern tasks update $id failed',
    ],
  }),
  runs('tasks claim [id]', 'take a lease on a task, or wait for the next one', claim, {
    flags: [LEASE, ['--timeout <duration>', 'how long to wait for one', 'timeoutSec'], ACT_AS],
    show: ({ task, ...lease }) => paragraphs(showTask(task), fields(lease)),
  }),
  calls('tasks renew <id>', 'extend the lease in POSTERN_LEASE_TOKEN', 'renewTaskLease', {
    flags: [LEASE, ACT_AS],
    prepare: needingLease,
    show: showTask,
  }),
  calls('tasks release <id>', 'give up the lease in POSTERN_LEASE_TOKEN', 'releaseTask', {
    flags: [['--reason <text>', 'why'], ACT_AS],
    prepare: needingLease,
    show: showTask,
  }),
  runs('approvals request <type> <name>', 'ask to run an action, and wait: exit 0 only if approved', ask, {
    ...awaited(true),
    flags: [
      ...NEW_TASK,
      ['--args <json>', "the action's arguments: JSON, @file, or - for standard input"],
      ['--expires-in <duration>', 'how long it stays open (default: 1h)', 'expiresInSec'],
      ['--no-wait', 'only ask; exit 0 then means asked, not approved'],
      TIMEOUT,
    ],
    examples: [`deploy ship --args '{"env": "prod"}' --to lead@agents.test -s "Ship 1.4?" && ./deploy.sh`],
  }),
  lists('approvals list', 'list approvals', 'listTasks', ['id', ['decision', standing], 'from', 'to', 'subject'], {
    flags: [['--pending', 'only those that await a decision'], ONLY_ADDRESS],
    prepare: ({ pending, ...input }) => ({ ...input, kind: 'approval', state: pending && 'input-required' }),
  }),
  calls('approvals show <id>', 'show the action and the decision', 'getTask', { show: showTask }),
  runs('approvals wait <id>', 'wait for the decision: exit 0 only if approved', finishApproval, {
    ...awaited(true),
    flags: [TIMEOUT],
    examples: ['$id && ./deploy.sh'],
  }),
  decides('approve', 'approved'),
  decides('reject', 'rejected'),
];
