import { api, STEADY, useApi } from '../api/queries.ts';
import { FormAction } from '../parts/actions.tsx';
import { Empty } from '../parts/empty.tsx';
import { PAGE_SIZE, useFilters } from '../parts/filters.tsx';
import { IdentityFilter } from '../parts/identity-picker.tsx';
import { IdentityLink } from '../parts/links.tsx';
import { Page } from '../parts/page.tsx';
import { Paged } from '../parts/paged.tsx';
import { Aside, Table } from '../parts/table.tsx';
import { Time } from '../parts/time.tsx';

export function GrantsPage() {
  const { address, cursor } = useFilters();
  const query = useApi('listGrants', { address, cursor, limit: PAGE_SIZE }, STEADY);
  return (
    <Page title="OAuth grants">
      <div className="filters">
        <IdentityFilter />
      </div>
      <Paged query={query}>
        {({ grants }) => (
          <Table
            rows={grants}
            keyOf={(grant) => grant.id}
            columns={{
              client: (grant) => (
                <>
                  {grant.clientName}
                  <Aside>{grant.redirectUri}</Aside>
                </>
              ),
              'acts as': (grant) => <IdentityLink address={grant.address} />,
              granted: (grant) => <Time at={grant.createdAt} />,
              'last used': (grant) => (grant.lastUsedAt ? <Time at={grant.lastUsedAt} /> : 'Never'),
              expires: (grant) => <Time at={grant.expiresAt} />,
            }}
            actions={(grant) => (
              <FormAction
                label="Revoke"
                title={`Revoke ${grant.clientName}?`}
                look="danger"
                done="Revoked."
                run={() => api.revokeGrant({ id: grant.id })}
              >
                <p>It can no longer act as {grant.address}, until you consent again.</p>
              </FormAction>
            )}
            empty={
              <Empty title="No client has a grant" command={`${location.origin}/mcp`}>
                Give an MCP client this URL. It will ask for your consent.
              </Empty>
            }
          />
        )}
      </Paged>
    </Page>
  );
}
