import { Link } from '@tanstack/react-router';
import { api, STEADY, useApi } from '../api/queries.ts';
import { session } from '../api/session.ts';
import { FormAction } from '../parts/actions.tsx';
import { Copyable, ShownOnce } from '../parts/copy.tsx';
import { curl, Empty } from '../parts/empty.tsx';
import { PAGE_SIZE, TextFilter, useFilters } from '../parts/filters.tsx';
import { Check, Field, Options } from '../parts/form.tsx';
import { Page } from '../parts/page.tsx';
import { Paged } from '../parts/paged.tsx';
import { Aside, Table } from '../parts/table.tsx';
import { Time } from '../parts/time.tsx';
import { describeScopes, readScopes, ScopeFields } from './scopes.tsx';

function CreateIdentity() {
  return (
    <FormAction
      label="New identity"
      title="New identity"
      confirm="Create"
      look="primary"
      run={(form) =>
        api.createIdentity({
          localpart: form.optional('localpart'),
          name: form.optional('name'),
          scopes: readScopes(form),
          canNotifyUser: !!form.text('canNotifyUser'),
          expiresInSec: Number(form.text('lifetime')) || undefined,
        })
      }
      done={({ address, token }) => (
        <>
          <Copyable text={address} what="address" />
          <ShownOnce secret={token} what="token" />
        </>
      )}
    >
      <div className="pair">
        <Field label="Address" hint={`Before @${session.domain}. Random if left empty.`}>
          <input name="localpart" autoCapitalize="off" autoComplete="off" spellCheck={false} />
        </Field>
        <Field label="Name">
          <input name="name" autoComplete="off" />
        </Field>
      </div>
      <Field label="Lifetime">
        <select name="lifetime" defaultValue="0">
          <Options of={{ 0: 'Until it is deleted', 3600: 'An hour', 86400: 'A day', 604800: 'A week' }} />
        </select>
      </Field>
      <ScopeFields />
      <Check name="canNotifyUser">May send alerts to your phone</Check>
    </FormAction>
  );
}

export function IdentitiesPage() {
  const { q, cursor } = useFilters();
  const query = useApi('listIdentities', { q, cursor, limit: PAGE_SIZE }, STEADY);
  return (
    <Page title="Identities" actions={<CreateIdentity />}>
      <div className="filters">
        <TextFilter name="q" label="Filter by address or name" />
      </div>
      <Paged query={query}>
        {({ identities }) => (
          <Table
            rows={identities}
            keyOf={(identity) => identity.address}
            columns={{
              address: ({ address, parentIdentity }) => (
                <>
                  <Link to="/identities/$address" params={{ address }}>
                    {address}
                  </Link>
                  <Aside>{parentIdentity && `Child of ${parentIdentity}`}</Aside>
                </>
              ),
              name: (identity) => identity.name,
              access: (identity) => describeScopes(identity.scopes),
              created: (identity) => <Time at={identity.createdAt} />,
              expires: (identity) => identity.expiresAt && <Time at={identity.expiresAt} />,
            }}
            actions={({ address }) => (
              <Link to="/inbox" search={{ address }}>
                Inbox
              </Link>
            )}
            empty={
              q ? (
                <Empty title="No identity matches" />
              ) : (
                <Empty title="No identities yet" command={curl('/v1/identities', { localpart: 'scout' })}>
                  An identity is an agent's address, mailbox and token.
                </Empty>
              )
            }
          />
        )}
      </Paged>
    </Page>
  );
}
