import { Link } from '@tanstack/react-router';
import { STEADY, useApi } from '../api/queries.ts';
import { session } from '../api/session.ts';
import { curl, Empty } from '../parts/empty.tsx';
import { ChoiceFilter, PAGE_SIZE, Pager, useFilters } from '../parts/filters.tsx';
import { number } from '../parts/format.ts';
import { IdentityFilter } from '../parts/identity-picker.tsx';
import { IdentityLink } from '../parts/links.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Page } from '../parts/page.tsx';
import { Aside, Table } from '../parts/table.tsx';
import { Time } from '../parts/time.tsx';
import { CreateWebhook } from './form.tsx';
import { Answer, STANDINGS, Standing, standingOf, WEBHOOK_TABS, type Webhook } from './standing.tsx';

function Endpoints({ webhooks }: { webhooks: Webhook[] }) {
  const { state, cursor, address = session.address ?? '*' } = useFilters();
  const matching = webhooks.filter((webhook) => !state || standingOf(webhook).name === state);
  // The API gives this list whole.
  const start = Number(cursor) || 0;
  const end = start + PAGE_SIZE;
  const example = { url: 'https://example.com/hook', address, events: ['mail.received'] };
  return (
    <>
      <Table
        rows={matching.slice(start, end)}
        keyOf={(webhook) => webhook.id}
        columns={{
          endpoint: ({ id, url, description, events }) => (
            <>
              <Link to="/webhooks/$id" params={{ id }}>
                {url}
              </Link>
              <Aside>{description || events.join(', ')}</Aside>
            </>
          ),
          identity: (webhook) => <IdentityLink address={webhook.address} />,
          state: (webhook) => <Standing webhook={webhook} />,
          pending: (webhook) => number(webhook.pendingCount),
          'last attempt': ({ lastDelivery }) =>
            lastDelivery && (
              <span className="inline">
                <Answer attempt={lastDelivery} />
                <Time at={lastDelivery.ts} />
              </span>
            ),
        }}
        empty={
          state ? (
            <Empty title={`No webhook is ${state}`} />
          ) : (
            <Empty title="No webhooks yet" command={curl('/v1/webhooks', example)}>
              Postern signs each event, posts it to your URL and retries for 72 hours.
            </Empty>
          )
        }
      />
      <Pager next={end < matching.length ? String(end) : null} />
    </>
  );
}

export function WebhooksPage() {
  const query = useApi(
    'listWebhooks',
    { address: useFilters().address },
    { ...STEADY, refetchInterval: 5000, enabled: session.webhooks },
  );
  if (!session.webhooks) {
    return (
      <Page title="Webhooks">
        <Empty title="Webhooks are off" command="WEBHOOKS_ENABLED=true postern up">
          Turn them on when you start Postern.
        </Empty>
      </Page>
    );
  }
  return (
    <Page title="Webhooks" tabs={WEBHOOK_TABS} actions={<CreateWebhook />}>
      <div className="filters">
        <IdentityFilter />
        <ChoiceFilter name="state" label="State" all="Any state" options={STANDINGS} />
      </div>
      <Loaded query={query}>{({ webhooks }) => <Endpoints webhooks={webhooks} />}</Loaded>
    </Page>
  );
}
