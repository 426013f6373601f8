import type { Schemas } from '@postern/sdk/operations.gen';
import { api, STEADY, useApi } from '../api/queries.ts';
import { isAdmin, session } from '../api/session.ts';
import { FormAction } from '../parts/actions.tsx';
import { State } from '../parts/badge.tsx';
import { curl, Empty } from '../parts/empty.tsx';
import { ChoiceFilter, oneOf, PAGE_SIZE, useFilters } from '../parts/filters.tsx';
import { bytes } from '../parts/format.ts';
import { IdentityFilter } from '../parts/identity-picker.tsx';
import { TrailLink } from '../parts/links.tsx';
import { Page } from '../parts/page.tsx';
import { Paged } from '../parts/paged.tsx';
import { Aside, Table } from '../parts/table.tsx';
import { Time } from '../parts/time.tsx';

type Transfer = Schemas['Transfer'];

const DIRECTIONS = ['sent', 'received'] as const;

const isLive = ({ state }: Transfer) => state === 'draft' || state === 'sent';

function Files({ transfer }: { transfer: Transfer }) {
  return (
    <ul className="bare roomy">
      {transfer.files.map(({ name, size }) => (
        <li key={name}>
          {isLive(transfer) ? (
            <a href={api.urlOf('downloadTransferFile', { id: transfer.id, name })} className="quiet" download>
              {name}
            </a>
          ) : (
            name
          )}{' '}
          <span className="muted whole">{bytes(size)}</span>
        </li>
      ))}
    </ul>
  );
}

function Recipients({ transfer }: { transfer: Transfer }) {
  return (
    <ul className="bare">
      {transfer.recipients.map(({ recipient, state, reason }) => (
        <li key={recipient}>
          {recipient} <State is={state} />
          <Aside>{reason}</Aside>
        </li>
      ))}
    </ul>
  );
}

function Revoke({ transfer }: { transfer: Transfer }) {
  if (!isLive(transfer) || !(isAdmin || transfer.from === session.address)) return null;
  return (
    <FormAction
      label="Revoke"
      title="Revoke this transfer?"
      look="danger"
      done="Revoked."
      run={() => api.revokeTransfer({ id: transfer.id })}
    >
      <p>Its links stop working and its files are deleted. This cannot be undone.</p>
    </FormAction>
  );
}

export function TransfersPage() {
  const { address, direction, cursor } = useFilters();
  const query = useApi(
    'listTransfers',
    { address, direction: oneOf(DIRECTIONS, direction), cursor, limit: PAGE_SIZE },
    STEADY,
  );
  return (
    <Page title="Transfers">
      <div className="filters">
        <IdentityFilter />
        <ChoiceFilter
          name="direction"
          label="Direction"
          all="Sent and received"
          options={DIRECTIONS}
          disabled={isAdmin && !address}
        />
      </div>
      <Paged query={query}>
        {({ transfers }) => (
          <Table
            rows={transfers}
            keyOf={(transfer) => transfer.id}
            columns={{
              transfer: (transfer) => (
                <>
                  <TrailLink id={transfer.id}>{transfer.title ?? 'Untitled'}</TrailLink>
                  <Aside>from {transfer.from}</Aside>
                </>
              ),
              files: (transfer) => <Files transfer={transfer} />,
              recipients: (transfer) => <Recipients transfer={transfer} />,
              state: (transfer) => <State is={transfer.state} />,
              expires: (transfer) => isLive(transfer) && <Time at={transfer.expires_at} />,
            }}
            actions={(transfer) => <Revoke transfer={transfer} />}
            empty={
              <Empty title="No transfers" command={curl('/v1/transfers', { title: 'Quarterly report' }, '$TOKEN')}>
                An identity opens a transfer, uploads files, and sends them to agents' DIDs or people's addresses.
              </Empty>
            }
          />
        )}
      </Paged>
    </Page>
  );
}
