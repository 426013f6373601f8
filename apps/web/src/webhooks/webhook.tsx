import { useNavigate, useParams } from '@tanstack/react-router';
import { api, OFTEN, STEADY, useApi } from '../api/queries.ts';
import { isAdmin } from '../api/session.ts';
import { ActionButton, FormAction } from '../parts/actions.tsx';
import { Copyable } from '../parts/copy.tsx';
import { Empty } from '../parts/empty.tsx';
import { PAGE_SIZE, useFilters, useSetFilters } from '../parts/filters.tsx';
import { Check } from '../parts/form.tsx';
import { milliseconds, number } from '../parts/format.ts';
import { IdentityLink } from '../parts/links.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Facts, Page, Section } from '../parts/page.tsx';
import { Paged } from '../parts/paged.tsx';
import { Switch } from '../parts/switch.tsx';
import { Table } from '../parts/table.tsx';
import { Time } from '../parts/time.tsx';
import { DeadLetters, DeliveryLink } from './dead-letters.tsx';
import { EditWebhook, SCHEMES, SigningSecret } from './form.tsx';
import { Replay } from './replay.tsx';
import { Answer, describeAnswer, Standing, standingOf, type Webhook } from './standing.tsx';

async function test(id: string): Promise<string> {
  const answer = await api.testWebhook({ id });
  if (answer.outcome === 'pending') return 'The test is queued.';
  return `The test ${answer.outcome === 'success' ? 'succeeded' : 'failed'}: ${describeAnswer(answer)}.`;
}

function Actions({ webhook }: { webhook: Webhook }) {
  const { id } = webhook;
  const navigate = useNavigate();
  return (
    <>
      {webhook.state === 'disabled' ? (
        isAdmin && (
          <ActionButton label="Resume" look="primary" run={() => api.enableWebhook({ id }).then(() => 'Resumed.')} />
        )
      ) : (
        <>
          <ActionButton label="Send a test" run={() => test(id)} />
          <FormAction label="Pause" title="Pause this webhook?" done="Paused." run={() => api.disableWebhook({ id })}>
            <p>
              Its pending deliveries become dead letters, and new events are not queued. An admin can resume it and
              replay both.
            </p>
          </FormAction>
        </>
      )}
      {webhook.disabledReason === 'threshold' && !webhook.probesStopped && (
        <ActionButton label="Pause" run={() => api.disableWebhook({ id }).then(() => 'Paused.')} />
      )}
      <EditWebhook webhook={webhook} />
      <FormAction
        label="Delete"
        title="Delete this webhook?"
        look="danger"
        done="Deleted."
        run={() => api.deleteWebhook({ id }).then(() => navigate({ to: '/webhooks' }))}
      >
        <p>Its pending deliveries and dead letters go with it. This cannot be undone.</p>
      </FormAction>
    </>
  );
}

function Secret({ webhook: { id, secretPrefix } }: { webhook: Webhook }) {
  return (
    <span className="inline compact">
      <code>{secretPrefix}</code>
      <FormAction
        label="Reveal"
        title="Signing secret"
        run={() => api.getWebhookSecret({ id })}
        done={({ secret }) => <SigningSecret secret={secret} />}
      >
        <p>Whoever has the secret can forge deliveries, so revealing it is recorded in the audit log.</p>
      </FormAction>
      <FormAction
        label="Rotate"
        title="Rotate the secret"
        run={(form) => api.rotateWebhookSecret({ id, force: !!form.text('force') })}
        done={({ secret }) => <SigningSecret secret={secret} />}
      >
        <p>For a while (a day by default), requests carry the signatures of both the old secret and the new one.</p>
        <Check name="force">Rotate even if the last rotation is still overlapping</Check>
      </FormAction>
    </span>
  );
}

function Attempts({ id }: { id: string }) {
  const query = useApi(
    'listWebhookDeliveries',
    { id, limit: PAGE_SIZE, cursor: useFilters().cursor },
    { ...STEADY, ...OFTEN },
  );
  return (
    <Paged query={query}>
      {({ deliveries }) => (
        <Table
          rows={deliveries}
          keyOf={(row) => `${row.deliveryId} ${row.attempt} ${row.ts}`}
          columns={{
            event: (row) => <DeliveryLink {...row} />,
            answer: (row) => <Answer attempt={row} />,
            attempt: (row) => row.attempt,
            took: (row) => milliseconds(row.durationMs),
            when: (row) => <Time at={row.ts} />,
            'next try': (row) =>
              row.nextAttemptAt && Date.parse(row.nextAttemptAt) > Date.now() && <Time at={row.nextAttemptAt} />,
          }}
          empty={<Empty title="Nothing was sent yet" />}
        />
      )}
    </Paged>
  );
}

function Log({ webhook }: { webhook: Webhook }) {
  const view = useFilters().view === 'dead' ? 'Dead letters' : 'Attempts';
  const setFilters = useSetFilters();
  const actions = (
    <>
      <Switch
        label="Show"
        options={['Attempts', 'Dead letters']}
        value={view}
        onChange={(chosen) => setFilters({ view: chosen === 'Attempts' ? undefined : 'dead' })}
      />
      <Replay webhook={webhook} />
    </>
  );
  return (
    <Section title="Deliveries" actions={actions}>
      {view === 'Attempts' ? <Attempts id={webhook.id} /> : <DeadLetters webhookId={webhook.id} />}
    </Section>
  );
}

function Details({ webhook }: { webhook: Webhook }) {
  const { tone, why } = standingOf(webhook);
  return (
    <>
      {why && <p className={`notice ${tone}`}>{why}</p>}
      <div className="card">
        <Facts
          facts={{
            URL: <Copyable text={webhook.url} what="URL" />,
            Identity: <IdentityLink address={webhook.address} />,
            Events: <code>{webhook.events.join(', ')}</code>,
            Format: `${SCHEMES[webhook.signatureScheme]}, ${webhook.contentScope === 'preview' ? 'with previews' : 'metadata only'}`,
            Secret: <Secret webhook={webhook} />,
            Pending: number(webhook.pendingCount),
            'Last attempt': webhook.lastDelivery && <Answer attempt={webhook.lastDelivery} />,
            Id: <Copyable text={webhook.id} what="id" />,
          }}
        />
      </div>
      {isAdmin && <Log webhook={webhook} />}
    </>
  );
}

export function WebhookPage() {
  const { id } = useParams({ from: '/webhooks/$id' });
  const query = useApi('getWebhook', { id }, OFTEN);
  const webhook = query.data;
  return (
    <Page
      title={webhook ? webhook.description || new URL(webhook.url).host : 'Webhook'}
      parent={{ label: 'Webhooks', to: '/webhooks' }}
      badge={webhook && <Standing webhook={webhook} />}
      actions={webhook && <Actions webhook={webhook} />}
    >
      <Loaded query={query}>{(loaded) => <Details webhook={loaded} />}</Loaded>
    </Page>
  );
}
