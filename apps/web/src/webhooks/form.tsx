import { EVENT_TYPES, type Input, RELAY_EVENT_TYPES } from '@postern/sdk/operations.gen';
import { useState } from 'react';
import { api } from '../api/queries.ts';
import { isAdmin, session } from '../api/session.ts';
import { FormAction } from '../parts/actions.tsx';
import { CodeBlock } from '../parts/copy.tsx';
import { useFilters } from '../parts/filters.tsx';
import { Check, Checks, Field, type Form, Options } from '../parts/form.tsx';
import { IdentityInput } from '../parts/identity-picker.tsx';
import type { Webhook } from './standing.tsx';

type NewWebhook = Input<'createWebhook'>;
type Scheme = Webhook['signatureScheme'];

export const SCHEMES: Record<Scheme, string> = { v1: 'Postern v1', standard: 'Standard Webhooks', relay: 'Relay' };

const readFields = (form: Form) => ({
  url: form.text('url'),
  description: form.text('description'),
  events: form.checked('events') as NewWebhook['events'],
  maxInFlight: Number(form.text('maxInFlight')),
  ...(isAdmin && { contentScope: form.text('preview') ? ('preview' as const) : ('metadata' as const) }),
});

function Fields({ webhook }: { webhook?: Webhook }) {
  const { address } = useFilters();
  const [scheme, setScheme] = useState(webhook?.signatureScheme ?? 'v1');
  const events = scheme === 'relay' ? RELAY_EVENT_TYPES : EVENT_TYPES;
  return (
    <>
      <Field label="URL">
        <input
          name="url"
          type="url"
          placeholder="https://example.com/hooks/postern"
          defaultValue={webhook?.url}
          required
        />
      </Field>
      <Field label="Description">
        <input name="description" defaultValue={webhook?.description} />
      </Field>
      {isAdmin && !webhook && (
        <Field label="Identity" hint="Leave it empty for the events of every identity.">
          <IdentityInput name="address" initial={address} />
        </Field>
      )}
      <div className="pair">
        <Field label="Format">
          <select
            name="scheme"
            value={scheme}
            disabled={!!webhook}
            onChange={({ target }) => setScheme(target.value as Scheme)}
          >
            <Options of={SCHEMES} />
          </select>
        </Field>
        <Field label="Requests at once" hint="One keeps first attempts in order.">
          <input name="maxInFlight" type="number" min={1} defaultValue={webhook?.maxInFlight ?? 1} required />
        </Field>
      </div>
      <Checks
        legend="Events"
        name="events"
        options={[...new Set([...events, ...(webhook?.events ?? [])])]}
        checked={webhook?.events ?? events.slice(0, 1)}
      />
      {isAdmin && (
        <Check name="preview" checked={webhook?.contentScope === 'preview'}>
          Include previews of the text, with codes and links
        </Check>
      )}
    </>
  );
}

export function SigningSecret({ secret }: { secret: string | null }) {
  return (
    <>
      <p>The receiver checks each request's signature with this secret.</p>
      {secret && <CodeBlock text={secret} what="secret" />}
    </>
  );
}

export function CreateWebhook() {
  return (
    <FormAction
      label="New webhook"
      title="New webhook"
      confirm="Create"
      look="primary"
      run={(form) =>
        api.createWebhook({
          ...readFields(form),
          address: session.address ?? form.optional('address') ?? '*',
          signatureScheme: form.text('scheme') as Scheme,
        })
      }
      done={({ secret }) => <SigningSecret secret={secret} />}
    >
      <Fields />
    </FormAction>
  );
}

export function EditWebhook({ webhook }: { webhook: Webhook }) {
  return (
    <FormAction
      label="Edit"
      title="Edit the webhook"
      confirm="Save"
      done="Saved."
      run={(form) => api.updateWebhook({ id: webhook.id, ...readFields(form) })}
    >
      <Fields webhook={webhook} />
    </FormAction>
  );
}
