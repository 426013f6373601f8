import type { Schemas } from '@postern/sdk/operations.gen';
import { Link } from '@tanstack/react-router';
import { api, OFTEN, STEADY, useApi } from '../api/queries.ts';
import { ActionButton } from '../parts/actions.tsx';
import { Empty } from '../parts/empty.tsx';
import { PAGE_SIZE, useFilters } from '../parts/filters.tsx';
import { Page } from '../parts/page.tsx';
import { Paged } from '../parts/paged.tsx';
import { Table } from '../parts/table.tsx';
import { Time } from '../parts/time.tsx';
import { Answer, WEBHOOK_TABS } from './standing.tsx';

export function DeliveryLink({ deliveryId, type }: { deliveryId: string; type: string }) {
  return (
    <Link to="/deliveries/$id" params={{ id: deliveryId }}>
      {type || 'Expired event'}
    </Link>
  );
}

/** An agent's inbox is an endpoint too, but has no page. */
export function EndpointLink({ webhookId, url, view }: { webhookId: string; url: string; view?: 'dead' }) {
  if (!webhookId.startsWith('whk_')) return url;
  return (
    <Link to="/webhooks/$id" params={{ id: webhookId }} search={{ view }} className="quiet">
      {url}
    </Link>
  );
}

export function DeadLetters({ webhookId }: { webhookId?: string }) {
  const query = useApi(
    'listDeadLetters',
    { webhookId, limit: PAGE_SIZE, cursor: useFilters().cursor },
    { ...STEADY, ...OFTEN },
  );
  return (
    <Paged query={query}>
      {({ deadLetters }) => (
        <Table<Schemas['DeadLetter']>
          rows={deadLetters}
          keyOf={(row) => row.deliveryId}
          columns={{
            event: (row) => <DeliveryLink {...row} />,
            ...(!webhookId && { endpoint: (row) => <EndpointLink {...row} view="dead" /> }),
            'last answer': (row) => <Answer attempt={row} />,
            attempts: (row) => row.attempt,
            ended: (row) => <Time at={row.ts} />,
          }}
          actions={({ deliveryId }) => (
            <ActionButton label="Redeliver" run={() => api.redeliver({ deliveryId }).then(() => 'Queued again.')} />
          )}
          empty={
            <Empty title="No dead letters">
              A delivery lands here when its receiver refuses it for good, or its retries run out.
            </Empty>
          }
        />
      )}
    </Paged>
  );
}

export function DeadLettersPage() {
  return (
    <Page title="Webhooks" tabs={WEBHOOK_TABS}>
      <p className="muted">To replay many at once, open their endpoint.</p>
      <DeadLetters />
    </Page>
  );
}
