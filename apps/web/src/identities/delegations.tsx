import { api, useApi } from '../api/queries.ts';
import { ActionButton, FormAction } from '../parts/actions.tsx';
import { Field } from '../parts/form.tsx';
import { IdentityInput } from '../parts/identity-picker.tsx';
import { IdentityLink } from '../parts/links.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Section } from '../parts/page.tsx';
import { Table } from '../parts/table.tsx';
import { Time } from '../parts/time.tsx';

export function Delegations({ mailbox }: { mailbox: string }) {
  const query = useApi('listDelegations', { mailbox });
  const add = (
    <FormAction
      label="Add a reader"
      title="Let another identity read this mail"
      confirm="Add"
      done="Added."
      run={(form) => api.createDelegation({ mailbox, grantee: form.text('grantee') })}
    >
      <Field label="Reader" hint="It can read every mail here, codes included, but not send.">
        <IdentityInput name="grantee" required />
      </Field>
    </FormAction>
  );
  return (
    <Section title="Other readers" actions={add}>
      <Loaded query={query}>
        {({ delegations }) => (
          <Table
            rows={delegations.filter((delegation) => !delegation.revokedAt)}
            keyOf={(delegation) => delegation.id}
            columns={{
              reader: (delegation) => <IdentityLink address={delegation.grantee} />,
              'added by': (delegation) => delegation.createdBy,
              since: (delegation) => <Time at={delegation.createdAt} />,
            }}
            actions={({ id }) => (
              <ActionButton
                label="Revoke"
                look="danger"
                run={() => api.revokeDelegation({ id }).then(() => 'Revoked.')}
              />
            )}
            empty={<p className="card muted">This mailbox is delegated to nobody.</p>}
          />
        )}
      </Loaded>
    </Section>
  );
}
