import { Link, useNavigate, useParams } from '@tanstack/react-router';
import { api, useApi } from '../api/queries.ts';
import { isAdmin } from '../api/session.ts';
import { FormAction } from '../parts/actions.tsx';
import { Copyable, ShownOnce } from '../parts/copy.tsx';
import { IdentityLink, TrailLink } from '../parts/links.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Facts, Page } from '../parts/page.tsx';
import { Time } from '../parts/time.tsx';
import { Delegations } from './delegations.tsx';
import { Policy } from './policy.tsx';
import { PushTier } from './push-tier.tsx';
import { describeScopes } from './scopes.tsx';

function Actions({ address }: { address: string }) {
  const navigate = useNavigate();
  return (
    <>
      <FormAction
        label="Rotate token"
        title="Rotate the token?"
        confirm="Rotate"
        run={() => api.rotateToken({ address })}
        done={({ token }) => <ShownOnce secret={token} what="token" />}
      >
        <p>The present token stops working at once.</p>
      </FormAction>
      <FormAction
        label="Delete"
        title={`Delete ${address}?`}
        look="danger"
        done="Deleted."
        run={() => api.deleteIdentity({ address }).then(() => navigate({ to: '/identities' }))}
      >
        <p>Its token stops working, and its mail and webhooks go with it. This cannot be undone.</p>
      </FormAction>
    </>
  );
}

function Summary({ address }: { address: string }) {
  // No route reads one identity, and a search by its whole address finds few others.
  const found = useApi('listIdentities', { q: address, limit: 1000 }, { enabled: isAdmin }).data?.identities;
  const identity = found?.find((candidate) => candidate.address === address);
  const me = useApi('getMe', {}, { enabled: !isAdmin }).data;
  return (
    <div className="card">
      <Facts
        facts={{
          Address: <Copyable text={address} what="address" />,
          DID: me && <Copyable text={me.did} what="DID" />,
          Name: identity?.name,
          Access: identity && describeScopes(identity.scopes),
          Parent: identity?.parentIdentity && <IdentityLink address={identity.parentIdentity} />,
          Alerts: identity?.canNotifyUser && 'May send alerts to your phone',
          Created: identity && <Time at={identity.createdAt} exact />,
          Expires: identity?.expiresAt && <Time at={identity.expiresAt} />,
          See: (
            <span className="inline apart">
              <Link to="/inbox" search={{ address }}>
                Inbox
              </Link>
              <Link to="/tasks" search={{ address }}>
                Tasks
              </Link>
              <Link to="/webhooks" search={{ address }}>
                Webhooks
              </Link>
              <TrailLink id={address}>Recent events</TrailLink>
              {isAdmin && (
                <Link to="/audit" search={{ address }}>
                  Audit log
                </Link>
              )}
            </span>
          ),
        }}
      />
    </div>
  );
}

export function IdentityPage() {
  const address = useParams({ from: '/identities/$address' }).address.toLowerCase();
  const policy = useApi('getPolicy', { address });
  return (
    <Page
      title={address}
      parent={isAdmin ? { label: 'Identities', to: '/identities' } : undefined}
      actions={isAdmin && policy.data && <Actions address={address} />}
    >
      <Loaded query={policy}>
        {(rules) => (
          <>
            <Summary address={address} />
            <div className="halves">
              <Policy policy={rules} />
              <PushTier address={address} />
            </div>
            <Delegations mailbox={address} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
