import type { Schemas } from '@postern/sdk/operations.gen';
import { api } from '../api/queries.ts';
import { isAdmin } from '../api/session.ts';
import { FormAction } from '../parts/actions.tsx';
import { Check, Field, type Form } from '../parts/form.tsx';
import { IdentityInput } from '../parts/identity-picker.tsx';
import { Facts, Section } from '../parts/page.tsx';

type Rules = Schemas['Policy'];

/** An empty allow list admits nobody, where none at all admits everyone. */
function readList(form: Form, name: string): string[] | null {
  const entries = form
    .text(name)
    .split(/[\s,;]+/)
    .filter(Boolean);
  return entries.length > 0 || form.text(`${name}Closed`) ? entries : null;
}

const describeAllowed = (entries: string[] | null) => (entries ? entries.join(', ') || 'Nobody' : 'Anyone');

function ListField({
  label,
  name,
  policy,
}: {
  label: string;
  name: 'allowFrom' | 'blockFrom' | 'allowTo';
  policy: Rules;
}) {
  return (
    <div className="field">
      <Field label={label}>
        <textarea
          name={name}
          rows={2}
          placeholder="ada@example.com, @example.org"
          defaultValue={policy[name]?.join('\n')}
        />
      </Field>
      {name !== 'blockFrom' && (
        <Check name={`${name}Closed`} checked={policy[name]?.length === 0}>
          If this is empty, allow nobody instead of anyone
        </Check>
      )}
    </div>
  );
}

function EditPolicy({ policy }: { policy: Rules }) {
  return (
    <FormAction
      label="Edit policy"
      title="Mail policy"
      confirm="Save"
      done="Saved."
      run={(form) =>
        api.setPolicy({
          address: policy.address,
          allowFrom: readList(form, 'allowFrom'),
          blockFrom: readList(form, 'blockFrom'),
          allowTo: readList(form, 'allowTo'),
          approveSendsBy: form.optional('approveSendsBy') ?? null,
        })
      }
    >
      <ListField label="Receives only from" name="allowFrom" policy={policy} />
      <ListField label="Never receives from" name="blockFrom" policy={policy} />
      <ListField label="Writes only to" name="allowTo" policy={policy} />
      <Field label="Outside mail is approved by" hint="Mail to other domains waits for this identity's decision.">
        <IdentityInput name="approveSendsBy" initial={policy.approveSendsBy ?? ''} />
      </Field>
    </FormAction>
  );
}

export function Policy({ policy }: { policy: Rules }) {
  return (
    <Section title="Mail policy" actions={isAdmin && <EditPolicy policy={policy} />}>
      <div className="card">
        <Facts
          facts={{
            'Receives from': describeAllowed(policy.allowFrom),
            Blocks: policy.blockFrom?.join(', ') || 'Nobody',
            'Writes to': describeAllowed(policy.allowTo),
            'Approval by': policy.approveSendsBy ?? 'Not needed',
          }}
        />
      </div>
    </Section>
  );
}
