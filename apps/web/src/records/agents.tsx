import { STEADY, useApi } from '../api/queries.ts';
import { Copyable } from '../parts/copy.tsx';
import { curl, Empty } from '../parts/empty.tsx';
import { PAGE_SIZE, useFilters } from '../parts/filters.tsx';
import { IdentityLink } from '../parts/links.tsx';
import { Page } from '../parts/page.tsx';
import { Paged } from '../parts/paged.tsx';
import { Aside, Table } from '../parts/table.tsx';
import { Time } from '../parts/time.tsx';

const EXAMPLE = { agent_url: 'https://agent.example.com', agent_inbox_url: 'https://agent.example.com/inbox' };

export function AgentsPage() {
  const query = useApi('listAgents', { cursor: useFilters().cursor, limit: PAGE_SIZE }, STEADY);
  return (
    <Page title="Agents">
      <Paged query={query}>
        {({ agents }) => (
          <Table
            rows={agents}
            keyOf={(agent) => agent.address}
            columns={{
              agent: (agent) => (
                <>
                  <IdentityLink address={agent.address} />
                  <Aside>{agent.name}</Aside>
                </>
              ),
              'agent DID': (agent) => <Copyable text={agent.did} what="DID" />,
              inbox: (agent) => agent.agent_inbox_url,
              registered: (agent) => <Time at={agent.registered_at} />,
            }}
            empty={
              <Empty title="No agent has registered" command={curl('/v1/me/agent', EXAMPLE, '$TOKEN')}>
                An identity that registers an inbox is told there when files are sent to its DID.
              </Empty>
            }
          />
        )}
      </Paged>
    </Page>
  );
}
