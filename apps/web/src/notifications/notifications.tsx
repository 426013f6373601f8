import { STEADY, useApi } from '../api/queries.ts';
import { isAdmin } from '../api/session.ts';
import { Badge } from '../parts/badge.tsx';
import { curl, Empty } from '../parts/empty.tsx';
import { ChoiceFilter, PAGE_SIZE, useFilters } from '../parts/filters.tsx';
import { Page, Section } from '../parts/page.tsx';
import { Paged } from '../parts/paged.tsx';
import { Aside, Table } from '../parts/table.tsx';
import { Time } from '../parts/time.tsx';
import { Phones } from './phones.tsx';

const URGENT = 5;

export function NotificationsPage() {
  const { level, cursor } = useFilters();
  const topic = isAdmin ? (level ? 'user-low' : 'user-alerts') : 'self';
  const query = useApi('listNotifications', { topic, cursor, limit: PAGE_SIZE }, STEADY);
  const example = curl('/v1/notify', { target: 'user', title: 'Hello', message: 'A first alert.' });
  return (
    <Page title="Notifications">
      {isAdmin && <Phones />}
      <Section
        title="History"
        actions={isAdmin && <ChoiceFilter name="level" label="Level" all="Alerts" options={['low_priority']} />}
      >
        <Paged query={query}>
          {({ messages }) => (
            <Table
              rows={messages.toReversed()}
              keyOf={(note) => note.id}
              columns={{
                notification: (note) => (
                  <>
                    <span className="inline">
                      {note.title}
                      {note.priority === URGENT && <Badge tone="bad">Urgent</Badge>}
                      {note.pushPending && <Badge tone="info">Not pushed yet</Badge>}
                    </span>
                    <Aside>{note.message}</Aside>
                  </>
                ),
                when: (note) => <Time at={note.time * 1000} />,
              }}
              empty={<Empty title="No notifications yet" command={isAdmin ? example : undefined} />}
            />
          )}
        </Paged>
      </Section>
    </Page>
  );
}
