import type { Schemas } from '@postern/sdk/operations.gen';
import { Link } from '@tanstack/react-router';
import { ChevronRight } from 'lucide-react';
import { useApi } from '../api/queries.ts';
import { isAdmin, session } from '../api/session.ts';
import { Badge, State } from '../parts/badge.tsx';
import { CodeBlock } from '../parts/copy.tsx';
import { Empty } from '../parts/empty.tsx';
import { type Filters, useFilters } from '../parts/filters.tsx';
import { exactJson, words } from '../parts/format.ts';
import { Loaded } from '../parts/loaded.tsx';
import { Page, Section } from '../parts/page.tsx';
import { Time } from '../parts/time.tsx';
import { AttemptList } from '../webhooks/attempts.tsx';

type Thing = Schemas['TrailThing'];

function placeOf({ kind, id, state, address: owner }: Thing): { to: string; search?: Filters } {
  const address = session.address ?? owner ?? undefined;
  switch (kind) {
    case 'mail':
      return state === 'quarantine'
        ? { to: '/quarantine', search: { address } }
        : { to: '/inbox', search: { address, mail: id } };
    case 'send':
      return { to: '/sent', search: { address } };
    case 'transfer':
      return { to: '/transfers', search: { address } };
    case 'task':
      return { to: `/tasks/${id}` };
    case 'webhook':
      return { to: `/webhooks/${id}` };
    case 'identity':
      return { to: `/identities/${id}` };
  }
}

function ThingRow({ thing }: { thing: Thing }) {
  return (
    <Link {...placeOf(thing)} className="row concern">
      <Badge tone="info">{words(thing.kind)}</Badge>
      <span>
        <strong>{thing.title || thing.id}</strong>{' '}
        <span className="muted">
          {[thing.address, thing.state].filter(Boolean).join(' · ')} · <Time at={thing.at} />
        </span>
      </span>
      <ChevronRight />
    </Link>
  );
}

function Delivery({ delivery, searched }: { delivery: Schemas['Delivery']; searched: boolean }) {
  return (
    <div className={searched ? 'card stack close searched' : 'card stack close'}>
      <div className="inline spread">
        {isAdmin ? (
          <Link to="/deliveries/$id" params={{ id: delivery.deliveryId }}>
            {delivery.url}
          </Link>
        ) : (
          delivery.url
        )}
        <State is={delivery.state} />
      </div>
      <AttemptList delivery={delivery} />
    </div>
  );
}

function Event({ event, searched }: { event: Schemas['TrailEvent']; searched: string }) {
  return (
    <li className="info">
      <details>
        <summary>
          <strong>{event.type}</strong> {event.id === searched && <Badge tone="info">This one</Badge>}{' '}
          <span className="muted">
            {typeof event.data.address === 'string' && `${event.data.address} · `}
            <Time at={event.createdAt} exact />
            {event.deliveries.length === 0 && ' · no deliveries'}
          </span>
        </summary>
        <CodeBlock text={exactJson({ id: event.id, data: event.data })} what="event" />
      </details>
      {event.deliveries.map((delivery) => (
        <Delivery key={delivery.deliveryId} delivery={delivery} searched={delivery.deliveryId === searched} />
      ))}
    </li>
  );
}

const HINT =
  'Search for the id of a mail, event, delivery, task, send, transfer or webhook, or for an address, DID or Message-ID.';

function Trail({ id }: { id: string }) {
  return (
    <Loaded query={useApi('getTrail', { id }, { refetchInterval: 5000 })}>
      {({ things, events }) => (
        <>
          {things.length + events.length === 0 && (
            <Empty title="Nothing has this id">
              {HINT}{' '}
              <Link to={isAdmin ? '/identities' : '/inbox'} search={{ q: id }} className="underlined">
                Look for it among {isAdmin ? 'identities' : 'your mail'}
              </Link>
            </Empty>
          )}
          {things.length > 0 && (
            <div className="card flush rows">
              {things.map((thing) => (
                <ThingRow key={thing.id} thing={thing} />
              ))}
            </div>
          )}
          {events.length > 0 && (
            <Section title="Events and deliveries">
              <ol className="timeline">
                {events.map((event) => (
                  <Event key={event.id} event={event} searched={id} />
                ))}
              </ol>
            </Section>
          )}
        </>
      )}
    </Loaded>
  );
}

export function TrailPage() {
  const { id } = useFilters();
  return (
    <Page title="Trail" badge={<code className="muted">{id}</code>}>
      {id ? <Trail id={id} /> : <Empty title="Follow any id">{HINT}</Empty>}
    </Page>
  );
}
