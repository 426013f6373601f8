import type { Schemas } from '@postern/sdk/operations.gen';
import { Link } from '@tanstack/react-router';
import { ChevronRight, CircleAlert, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { duration, number, plural } from '../parts/format.ts';
import { Time } from '../parts/time.tsx';

type Overview = Schemas['Overview'];

interface Concern {
  tone: 'bad' | 'warn';
  title: string;
  detail: ReactNode;
  /** A dashboard path and its filters. */
  link?: { to: string; search?: Record<string, string> };
}

const COUNT_CAP = 10_000;
const LATE_AFTER_SEC = 30;

const capped = (count: number) => number(count) + (count >= COUNT_CAP ? '+' : '');
const counted = (count: number, noun: string) => plural(count, noun).replace(number(count), capped(count));

function concernsOf(state: Overview): Concern[] {
  const { worker, imap, overdue, deadLetters, trippedEndpoints, expiringApprovals, quarantined } = state;
  const concerns: (Concern | false | null)[] = [
    worker.missing && {
      tone: 'bad',
      title: 'No worker is running',
      detail: (
        <>
          Nothing is delivered or sent until one does. Start <code>postern worker</code>, and check its queue backend.
        </>
      ),
    },
    imap?.stale === true && {
      tone: 'bad',
      title: 'IMAP is not being read',
      detail: (
        <>
          {imap.error ?? 'No watcher has reported'}. Last read:{' '}
          {imap.checkedAt ? <Time at={imap.checkedAt} /> : 'never'}.
        </>
      ),
    },
    overdue &&
      overdue.lateSec >= LATE_AFTER_SEC && {
        tone: 'bad',
        title: `The oldest due delivery is ${duration(overdue.lateSec)} late`,
        detail: 'Its receiver is slow, or the workers are behind.',
        link: { to: '/trail', search: { id: overdue.deliveryId } },
      },
    trippedEndpoints > 0 && {
      tone: 'bad',
      title: counted(trippedEndpoints, 'tripped endpoint'),
      detail: `Switched off by failures or a refused address: ${state.latestTripped.map(({ url }) => url).join(', ')}`,
      link: state.latestTripped.some(({ kind }) => kind === 'webhook')
        ? { to: '/webhooks', search: { state: 'tripped' } }
        : { to: '/agents' },
    },
    deadLetters > 0 && {
      tone: 'warn',
      title: counted(deadLetters, 'dead letter'),
      detail: 'Deliveries that ended without success. They can be replayed.',
      link: { to: '/dead-letters' },
    },
    expiringApprovals > 0 && {
      tone: 'warn',
      title: `${counted(expiringApprovals, 'approval')} about to expire`,
      detail: 'Less than an hour is left to decide.',
      link: { to: '/tasks', search: { kind: 'approval' } },
    },
    quarantined > 0 && {
      tone: 'warn',
      title: `${counted(quarantined, 'mail')} in quarantine`,
      detail: 'Kept out by a policy, or addressed to nobody.',
      link: { to: '/quarantine' },
    },
  ];
  return concerns.filter((concern) => !!concern);
}

function ConcernRow({ tone, title, detail, link }: Concern) {
  const content = (
    <>
      <CircleAlert className={tone} />
      <span>
        <strong>{title}</strong> <span className="muted">{detail}</span>
      </span>
    </>
  );
  if (!link) return <div className="concern">{content}</div>;
  return (
    <Link to={link.to} search={link.search} className="row concern">
      {content}
      <ChevronRight />
    </Link>
  );
}

export function Attention({ state }: { state: Overview }) {
  const concerns = concernsOf(state);
  const figures = {
    'Deliveries pending': capped(state.pendingDeliveries),
    'Approvals open': capped(state.openApprovals),
    'Mail in the outbox': capped(state.outbox),
    'Worker seen': state.worker.seenAt ? <Time at={state.worker.seenAt} /> : 'never',
  };
  return (
    <>
      <section className="card flush rows" aria-label="Needs attention">
        {concerns.map((concern) => (
          <ConcernRow key={concern.title} {...concern} />
        ))}
        {concerns.length === 0 && (
          <div className="concern">
            <CircleCheck className="good" />
            <strong>Nothing needs attention</strong>
          </div>
        )}
      </section>
      <dl className="stats">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name} className="card">
            <dt className="muted">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
