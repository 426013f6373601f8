import { createRootRoute, createRoute, createRouter, Navigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { may, type Right, session } from './api/session.ts';
import { IdentityPage } from './identities/identity.tsx';
import { IdentitiesPage } from './identities/list.tsx';
import { InboxPage } from './mail/inbox.tsx';
import { QuarantinePage } from './mail/quarantine.tsx';
import { SentPage, SuppressionsPage } from './mail/sent.tsx';
import { NotificationsPage } from './notifications/notifications.tsx';
import { OverviewPage } from './overview/overview.tsx';
import { Empty } from './parts/empty.tsx';
import type { Filters } from './parts/filters.tsx';
import { Page } from './parts/page.tsx';
import { AgentsPage } from './records/agents.tsx';
import { AuditPage } from './records/audit.tsx';
import { GrantsPage } from './records/grants.tsx';
import { TransfersPage } from './records/transfers.tsx';
import { Shell } from './shell/shell.tsx';
import { BoardPage } from './tasks/board.tsx';
import { TaskPage } from './tasks/task.tsx';
import { TrailPage } from './trail/trail.tsx';
import { DeadLettersPage } from './webhooks/dead-letters.tsx';
import { DeliveryPage } from './webhooks/delivery.tsx';
import { WebhooksPage } from './webhooks/list.tsx';
import { WebhookPage } from './webhooks/webhook.tsx';

const notice = (title: string, text: string) => () => (
  <Page title={title}>
    <Empty title={text} />
  </Page>
);

const NotAllowed = notice('Not allowed', 'The token you signed in with cannot open this page.');

const root = createRootRoute({
  component: Shell,
  notFoundComponent: notice('Not found', 'The dashboard has no page at this address.'),
  validateSearch: (search) => search as Filters,
});

const page = <const Path extends string>(path: Path, right: Right, component: () => ReactNode) =>
  createRoute({ getParentRoute: () => root, path, component: may(right) ? component : NotAllowed });

function Home() {
  if (session.kind === 'admin') return <OverviewPage />;
  if (may('read:messages')) return <Navigate to="/inbox" replace />;
  return may('messages:send') ? <Navigate to="/sent" replace /> : <NotAllowed />;
}

export const router = createRouter({
  basepath: '/ui',
  pathParamsAllowedCharacters: ['@'],
  // Filters are plain text. The default would read `?mail=12` as a number.
  parseSearch: (text) => Object.fromEntries(new URLSearchParams(text)),
  stringifySearch(search) {
    const query = new URLSearchParams(Object.entries(search).filter(([, value]) => value)).toString();
    return query && `?${query}`;
  },
  routeTree: root.addChildren([
    page('/', 'token', Home),
    page('/inbox', 'read:messages', InboxPage),
    page('/sent', 'messages:send', SentPage),
    page('/quarantine', 'admin', QuarantinePage),
    page('/suppressions', 'admin', SuppressionsPage),
    page('/webhooks', 'identity', WebhooksPage),
    page('/webhooks/$id', 'identity', WebhookPage),
    page('/dead-letters', 'admin', DeadLettersPage),
    page('/deliveries/$id', 'admin', DeliveryPage),
    page('/tasks', 'identity', BoardPage),
    page('/tasks/$id', 'identity', TaskPage),
    page('/transfers', 'identity', TransfersPage),
    page('/notifications', 'identity', NotificationsPage),
    page('/identities', 'admin', IdentitiesPage),
    page('/identities/$address', 'identity', IdentityPage),
    page('/agents', 'admin', AgentsPage),
    page('/oauth/grants', 'admin', GrantsPage),
    page('/audit', 'admin', AuditPage),
    page('/trail', 'identity', TrailPage),
  ]),
});

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
}
