import { api, STEADY, useApi } from '../api/queries.ts';
import { may, session } from '../api/session.ts';
import { ActionButton } from '../parts/actions.tsx';
import { State } from '../parts/badge.tsx';
import { curl, Empty } from '../parts/empty.tsx';
import { PAGE_SIZE, useFilters } from '../parts/filters.tsx';
import { subjectOf } from '../parts/format.ts';
import { IdentityLink, TrailLink } from '../parts/links.tsx';
import { Paged } from '../parts/paged.tsx';
import { Aside, Table } from '../parts/table.tsx';
import { Time } from '../parts/time.tsx';
import { MailPage } from './mail-page.tsx';

export function SentPage() {
  const { address = session.address, cursor } = useFilters();
  const query = useApi('listSends', { address, cursor, limit: PAGE_SIZE }, STEADY);
  const from = address ?? `scout@${session.domain}`;
  return (
    <MailPage byIdentity>
      <Paged query={query}>
        {({ items }) => (
          <Table
            rows={items}
            keyOf={(send) => send.id}
            columns={{
              subject: (send) =>
                may('identity') ? <TrailLink id={send.id}>{subjectOf(send)}</TrailLink> : subjectOf(send),
              from: (send) => <IdentityLink address={send.from} />,
              to: (send) => send.recipients.map((recipient) => recipient.address).join(', '),
              status: (send) => (
                <>
                  <State is={send.status} />
                  <Aside>{send.error ?? send.recipients.find((recipient) => recipient.error)?.error}</Aside>
                </>
              ),
              sent: (send) => <Time at={send.sentAt} />,
            }}
            empty={
              <Empty
                title="Nothing was sent yet"
                command={curl('/v1/send', { from, to: from, subject: 'Hello', text: 'A first mail.' })}
              />
            }
          />
        )}
      </Paged>
    </MailPage>
  );
}

export function SuppressionsPage() {
  const query = useApi('listSuppressions', { cursor: useFilters().cursor, limit: PAGE_SIZE }, STEADY);
  return (
    <MailPage>
      <Paged query={query}>
        {({ suppressions }) => (
          <Table
            rows={suppressions}
            keyOf={(entry) => entry.address}
            columns={{
              address: (entry) => <TrailLink id={entry.sendId}>{entry.address}</TrailLink>,
              reason: (entry) => entry.reason,
              since: (entry) => <Time at={entry.createdAt} />,
            }}
            actions={({ address }) => (
              <ActionButton
                label="Allow again"
                run={() => api.clearSuppression({ address }).then(() => `Mail to ${address} is allowed again.`)}
              />
            )}
            empty={
              <Empty title="No address is suppressed">
                After an address bounces for good, no identity can write to it until you allow it here.
              </Empty>
            }
          />
        )}
      </Paged>
    </MailPage>
  );
}
