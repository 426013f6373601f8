import { Link } from '@tanstack/react-router';
import { type ReactNode, useEffect } from 'react';
import { useFilters } from './filters.tsx';

export interface Tab {
  label: string;
  to: string;
}

interface PageProps {
  title: string;
  /** The list that a detail page belongs to. */
  parent?: Tab;
  badge?: ReactNode;
  actions?: ReactNode;
  tabs?: Tab[];
  children: ReactNode;
}

export function Page({ title, parent, badge, actions, tabs = [], children }: PageProps) {
  const { address } = useFilters();
  useEffect(() => {
    document.title = `${title} · Postern`;
  }, [title]);
  return (
    <div className="page">
      <header className="page-head">
        <div>
          {parent && (
            <Link to={parent.to} className="parent" activeOptions={{ exact: true }}>
              ← {parent.label}
            </Link>
          )}
          <div className="inline">
            <h1>{title}</h1>
            {badge}
          </div>
        </div>
        {actions && <div className="inline">{actions}</div>}
      </header>
      {tabs.length > 1 && (
        <nav className="tabs" aria-label={title}>
          {tabs.map(({ label, to }) => (
            <Link key={label} to={to} search={{ address }} activeOptions={{ includeSearch: false }}>
              {label}
            </Link>
          ))}
        </nav>
      )}
      {children}
    </div>
  );
}

export function Section({ title, actions, children }: { title: string; actions?: ReactNode; children: ReactNode }) {
  return (
    <section className="stack close">
      <header className="inline spread">
        <h2>{title}</h2>
        {actions && <div className="inline">{actions}</div>}
      </header>
      {children}
    </section>
  );
}

/** Names and values. Those without a value are left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }) {
  return (
    <dl className="facts">
      {Object.entries(facts)
        .filter(([, value]) => value || value === 0)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
