import { Link } from '@tanstack/react-router';
import { STEADY, useApi } from '../api/queries.ts';
import { session } from '../api/session.ts';
import { Badge } from '../parts/badge.tsx';
import { curl, Empty } from '../parts/empty.tsx';
import { ChoiceFilter, oneOf, PAGE_SIZE, useFilters } from '../parts/filters.tsx';
import { subjectOf, words } from '../parts/format.ts';
import { IdentityFilter } from '../parts/identity-picker.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Page } from '../parts/page.tsx';
import { Paged } from '../parts/paged.tsx';
import { Table } from '../parts/table.tsx';
import { Time } from '../parts/time.tsx';
import { awaitsDecision, type Task, TaskState } from './standing.tsx';

const STATES = ['input-required', 'submitted', 'working', 'completed', 'failed'] as const;
const KINDS = ['task', 'approval'] as const;
const CARDS_IN_A_COLUMN = 8;

const localpart = (address: string) => address.split('@')[0];

function useTasks(state: Task['state'] | undefined, limit: number, cursor?: string) {
  const { address, kind } = useFilters();
  return useApi('listTasks', { state, address, kind: oneOf(KINDS, kind), limit, cursor }, STEADY);
}

function Card({ task }: { task: Task }) {
  return (
    <Link to="/tasks/$id" params={{ id: task.id }} className="row card task-card">
      <strong>{subjectOf(task)}</strong>
      <span className="muted clip">
        {localpart(task.from)} → {localpart(task.to)}
      </span>
      <span className="inline spread muted">
        {task.approval && (awaitsDecision(task) ? <Badge tone="warn">Approval</Badge> : <TaskState task={task} />)}
        {task.approval && awaitsDecision(task) ? (
          <span>
            expires <Time at={task.approval.expiresAt} />
          </span>
        ) : (
          <Time at={task.updatedAt} />
        )}
      </span>
    </Link>
  );
}

function Column({ state }: { state: Task['state'] }) {
  return (
    <section className="column" aria-label={words(state)}>
      <h2>{words(state)}</h2>
      <Loaded query={useTasks(state, CARDS_IN_A_COLUMN)}>
        {({ tasks, nextCursor }) => (
          <>
            {tasks.map((task) => (
              <Card key={task.id} task={task} />
            ))}
            {tasks.length === 0 && <p className="muted">None</p>}
            {nextCursor && (
              <Link to="/tasks" search={(old) => ({ ...old, state })}>
                Show all
              </Link>
            )}
          </>
        )}
      </Loaded>
    </section>
  );
}

function Board() {
  const { address, kind } = useFilters();
  if (useTasks(undefined, 1).data?.tasks.length === 0 && !address && !kind) {
    const example = {
      from: session.address ?? `scout@${session.domain}`,
      to: `helper@${session.domain}`,
      subject: 'Summarise the report',
      body: 'By noon, please.',
    };
    return (
      <Empty title="No tasks yet" command={curl('/v1/tasks', example)}>
        Identities hand each other tasks, and ask for approval before they act.
      </Empty>
    );
  }
  return (
    <div className="board">
      {STATES.map((state) => (
        <Column key={state} state={state} />
      ))}
    </div>
  );
}

export function TaskTable({ tasks }: { tasks: Task[] }) {
  return (
    <Table
      rows={tasks}
      keyOf={(task) => task.id}
      columns={{
        subject: (task) => (
          <Link to="/tasks/$id" params={{ id: task.id }}>
            {subjectOf(task)}
          </Link>
        ),
        from: (task) => task.from,
        to: (task) => task.to,
        state: (task) => <TaskState task={task} />,
        updated: (task) => <Time at={task.updatedAt} />,
      }}
      empty={<Empty title="No task matches" />}
    />
  );
}

function List({ state }: { state: Task['state'] }) {
  const query = useTasks(state, PAGE_SIZE, useFilters().cursor);
  return <Paged query={query}>{({ tasks }) => <TaskTable tasks={tasks} />}</Paged>;
}

export function BoardPage() {
  const state = oneOf(STATES, useFilters().state);
  return (
    <Page title="Tasks">
      <div className="filters">
        <IdentityFilter />
        <ChoiceFilter name="kind" label="Kind" all="Tasks and approvals" options={KINDS} />
        <ChoiceFilter name="state" label="State" all="Every state" options={STATES} />
      </div>
      {state ? <List state={state} /> : <Board />}
    </Page>
  );
}
