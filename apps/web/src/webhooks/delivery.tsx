import { useNavigate, useParams } from '@tanstack/react-router';
import { api, OFTEN, useApi } from '../api/queries.ts';
import { ActionButton } from '../parts/actions.tsx';
import { State } from '../parts/badge.tsx';
import { CodeBlock, Copyable } from '../parts/copy.tsx';
import { exactJson } from '../parts/format.ts';
import { IdentityLink, TrailLink } from '../parts/links.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Facts, Page, Section } from '../parts/page.tsx';
import { AttemptList, Ladder } from './attempts.tsx';
import { EndpointLink } from './dead-letters.tsx';

function Request({ headers, body }: { headers: Record<string, string>; body: string }) {
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
  return (
    <>
      <CodeBlock text={lines.join('\n')} what="headers" />
      <CodeBlock text={exactJson(JSON.parse(body))} copied={body} what="body" />
      <small className="muted">
        Rebuilt with the endpoint's present settings and secret. Copying gives the exact bytes.
      </small>
    </>
  );
}

export function DeliveryPage() {
  const { id } = useParams({ from: '/deliveries/$id' });
  const navigate = useNavigate();
  const query = useApi('getDelivery', { deliveryId: id }, OFTEN);
  async function redeliver() {
    const { deliveryId } = await api.redeliver({ deliveryId: id });
    await navigate({ to: '/deliveries/$id', params: { id: deliveryId } });
    return 'Queued as a new delivery.';
  }
  return (
    <Page
      title={query.data?.type ? `Delivery of ${query.data.type}` : 'Delivery'}
      parent={{ label: 'Webhooks', to: '/webhooks' }}
      badge={query.data && <State is={query.data.state} />}
      actions={query.data && <ActionButton label="Redeliver" run={redeliver} />}
    >
      <Loaded query={query}>
        {(delivery) => (
          <>
            <div className="card">
              <Facts
                facts={{
                  Endpoint: <EndpointLink {...delivery} />,
                  Identity: <IdentityLink address={delivery.address} />,
                  Event: delivery.eventId && <TrailLink id={delivery.eventId} />,
                  Id: <Copyable text={delivery.deliveryId} what="id" />,
                }}
              />
            </div>
            <div className="halves">
              <Section title="Attempts">
                <div className="card stack">
                  <Ladder delivery={delivery} />
                  <AttemptList delivery={delivery} />
                </div>
              </Section>
              <Section title="Request">
                {delivery.request ? (
                  <Request {...delivery.request} />
                ) : (
                  <p className="muted">The event is gone, or too large to send.</p>
                )}
              </Section>
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}
