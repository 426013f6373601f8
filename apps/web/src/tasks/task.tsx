import type { Schemas } from '@postern/sdk/operations.gen';
import { Link, useParams } from '@tanstack/react-router';
import { api, STEADY, useApi } from '../api/queries.ts';
import { isAdmin, session } from '../api/session.ts';
import { FormAction } from '../parts/actions.tsx';
import { State, toneOf } from '../parts/badge.tsx';
import { CodeBlock } from '../parts/copy.tsx';
import { PAGE_SIZE, Pager, useFilters } from '../parts/filters.tsx';
import { Field } from '../parts/form.tsx';
import { exactJson, subjectOf } from '../parts/format.ts';
import { IdentityLink, TrailLink } from '../parts/links.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Facts, Page, Section } from '../parts/page.tsx';
import { Time } from '../parts/time.tsx';
import { TaskTable } from './board.tsx';
import { awaitsDecision, type Task, TaskState } from './standing.tsx';

type Approval = Schemas['Approval'];

function Decide({ id, approval, decision }: { id: string; approval: Approval; decision: 'approved' | 'rejected' }) {
  const { reviewer, digest } = approval;
  const approving = decision === 'approved';
  const verb = approving ? 'Approve' : 'Reject';
  return (
    <FormAction
      label={verb}
      title={`${verb} this action?`}
      look={approving ? 'primary' : 'danger'}
      done={approving ? 'Approved.' : 'Rejected.'}
      // The digest ties the decision to the action on screen.
      run={(form) => api.decideTask({ id, from: reviewer, decision, digest, body: form.optional('reason') })}
    >
      <p>You decide as {reviewer}. A decision is final.</p>
      <Field label="Reason" hint="Optional. The requester sees it.">
        <textarea name="reason" rows={3} />
      </Field>
    </FormAction>
  );
}

function RequestedAction({ task, approval }: { task: Task; approval: Approval }) {
  const open = awaitsDecision(task);
  return (
    <Section title="Requested action">
      <div className="card stack close">
        <CodeBlock text={exactJson(approval.action)} what="action" />
        <Facts facts={{ Digest: <code>{approval.digest}</code>, Expires: open && <Time at={approval.expiresAt} /> }} />
        {open && (isAdmin || session.address === approval.reviewer) && (
          <div className="inline">
            <Decide id={task.id} approval={approval} decision="approved" />
            <Decide id={task.id} approval={approval} decision="rejected" />
          </div>
        )}
      </div>
    </Section>
  );
}

function Timeline({ task }: { task: Task }) {
  return (
    <Section title="Timeline">
      <ol className="card timeline">
        {task.messages.map((step) => (
          <li key={step.id} className={toneOf(step.state)}>
            <div className="inline">
              <strong>{step.from}</strong>
              <State is={step.state} />
              <span className="muted">
                <Time at={step.date} />
              </span>
            </div>
            {step.body && <p className="prose">{step.body}</p>}
            {step.result !== undefined && <CodeBlock text={exactJson(step.result)} what="result" />}
          </li>
        ))}
      </ol>
    </Section>
  );
}

function Subtasks({ id }: { id: string }) {
  const { data } = useApi('listTaskChildren', { id, limit: PAGE_SIZE, cursor: useFilters().cursor }, STEADY);
  if (!data?.children.length) return null;
  return (
    <Section title="Subtasks">
      <TaskTable tasks={data.children} />
      <Pager next={data.nextCursor} />
    </Section>
  );
}

export function TaskPage() {
  const { id } = useParams({ from: '/tasks/$id' });
  const query = useApi('getTask', { id });
  return (
    <Page
      title={query.data ? subjectOf(query.data) : 'Task'}
      parent={{ label: 'Tasks', to: '/tasks' }}
      badge={query.data && <TaskState task={query.data} />}
    >
      <Loaded query={query}>
        {(task) => (
          <>
            <div className="card">
              <Facts
                facts={{
                  From: <IdentityLink address={task.from} />,
                  [task.approval ? 'Reviewer' : 'To']: <IdentityLink address={task.to} />,
                  'Lease ends': task.claimedUntil && <Time at={task.claimedUntil} />,
                  'Part of': task.parentTaskId && (
                    <Link to="/tasks/$id" params={{ id: task.parentTaskId }}>
                      <code>{task.parentTaskId}</code>
                    </Link>
                  ),
                  Trail: <TrailLink id={task.id} />,
                }}
              />
            </div>
            <div className="halves">
              {task.approval && <RequestedAction task={task} approval={task.approval} />}
              <Timeline task={task} />
            </div>
            <Subtasks key={id} id={id} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
