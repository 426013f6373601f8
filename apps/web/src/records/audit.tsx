import { STEADY, useApi } from '../api/queries.ts';
import { State } from '../parts/badge.tsx';
import { Empty } from '../parts/empty.tsx';
import { ChoiceFilter, oneOf, PAGE_SIZE, TextFilter, useFilters } from '../parts/filters.tsx';
import { number } from '../parts/format.ts';
import { IdentityFilter } from '../parts/identity-picker.tsx';
import { Page } from '../parts/page.tsx';
import { Paged } from '../parts/paged.tsx';
import { Aside, Table } from '../parts/table.tsx';
import { Time } from '../parts/time.tsx';

const OUTCOMES = ['ok', 'denied', 'rate_limited', 'error'] as const;

export function AuditPage() {
  const { address, event, outcome, cursor } = useFilters();
  const query = useApi(
    'listAuditEvents',
    { address, event, outcome: oneOf(OUTCOMES, outcome), cursor, limit: PAGE_SIZE },
    STEADY,
  );
  return (
    <Page title="Audit log">
      <div className="filters">
        <IdentityFilter />
        <TextFilter name="event" label="Exact event name" />
        <ChoiceFilter name="outcome" label="Outcome" all="Any outcome" options={OUTCOMES} />
      </div>
      <Paged query={query}>
        {({ events }) => (
          <Table
            rows={events}
            keyOf={(entry) => entry.id}
            columns={{
              event: (entry) => (
                <>
                  <code className="whole">{entry.event}</code>
                  {(entry.count ?? 1) > 1 && ` × ${number(entry.count ?? 1)}`}
                  <Aside>{entry.tool && `MCP tool ${entry.tool}`}</Aside>
                </>
              ),
              outcome: (entry) => (
                <>
                  <State is={entry.outcome} />
                  <Aside>{entry.error}</Aside>
                </>
              ),
              by: (entry) => (
                <>
                  {entry.actor ?? 'Unknown'}
                  <Aside>{[entry.ip, entry.clientId].filter(Boolean).join(' · ')}</Aside>
                </>
              ),
              about: (entry) => (
                <>
                  {entry.address}
                  <Aside>{entry.target}</Aside>
                </>
              ),
              when: (entry) => <Time at={entry.ts} exact />,
            }}
            empty={
              <Empty title="No entry matches">Writes, revealed secrets and refused calls are recorded here.</Empty>
            }
          />
        )}
      </Paged>
    </Page>
  );
}
