import type { Input } from '@postern/sdk/operations.gen';
import { useState } from 'react';
import { api, useWrite } from '../api/queries.ts';
import { DialogButton, DialogFoot } from '../parts/actions.tsx';
import { Field, type Form, Options, onForm } from '../parts/form.tsx';
import { plural } from '../parts/format.ts';
import { Problem } from '../parts/loaded.tsx';
import { toast } from '../parts/toast.tsx';
import type { Webhook } from './standing.tsx';

type Request = Input<'replayWebhook'>;

const SELECTIONS: Record<Request['only'], string> = {
  failed: 'Dead letters',
  missing: 'Events that it never got',
  all: 'Every event, delivered or not',
};

/** As a `datetime-local` field wants it. */
const localTime = (date: Date) =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

const events = (count: number) => plural(count, 'event');

/** Counts first. Changing a field takes the count away, so what is replayed is what was counted. */
function ReplayForm({ webhook, close }: { webhook: Webhook; close(): void }) {
  const [counted, setCounted] = useState<{ request: Request; count: number }>();
  const write = useWrite(async (form: Form) => {
    if (counted) {
      toast(`Replaying ${events((await api.replayWebhook(counted.request)).count)}.`);
      return close();
    }
    const request: Request = {
      id: webhook.id,
      only: form.text('only') as Request['only'],
      since: new Date(form.text('since')).toISOString(),
      until: new Date(form.optional('until') ?? Date.now()).toISOString(),
    };
    setCounted({ request, count: (await api.replayWebhook({ ...request, dryRun: true })).count });
  });
  return (
    <form className="stack" onSubmit={onForm(write.mutate)} onChange={() => setCounted(undefined)}>
      <Field label="Send again">
        <select name="only" disabled={write.isPending}>
          <Options of={SELECTIONS} />
        </select>
      </Field>
      <div className="pair">
        <Field label="From">
          <input
            name="since"
            type="datetime-local"
            defaultValue={localTime(new Date(webhook.createdAt))}
            readOnly={write.isPending}
            required
          />
        </Field>
        <Field label="Until" hint="Now, if left empty.">
          <input name="until" type="datetime-local" readOnly={write.isPending} />
        </Field>
      </div>
      {counted && (
        <p className="notice info" role="status">
          {counted.count === 0 ? 'Nothing matches.' : `${events(counted.count)} will be sent to ${webhook.url}.`}
        </p>
      )}
      <Problem error={write.error} />
      <DialogFoot close={close}>
        <button type="submit" className="primary" disabled={write.isPending || counted?.count === 0}>
          {counted ? `Replay ${events(counted.count)}` : 'Count'}
        </button>
      </DialogFoot>
    </form>
  );
}

export function Replay({ webhook }: { webhook: Webhook }) {
  return (
    <DialogButton label="Replay" title="Replay events">
      {(close) => <ReplayForm webhook={webhook} close={close} />}
    </DialogButton>
  );
}
