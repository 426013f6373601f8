import { useState } from 'react';
import { api, useApi } from '../api/queries.ts';
import { isAdmin } from '../api/session.ts';
import { FormAction } from '../parts/actions.tsx';
import { Check, Field, Options } from '../parts/form.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Section } from '../parts/page.tsx';

const TIERS = {
  1: 'Tier 1: only that mail arrived, and whether it has a code',
  2: 'Tier 2: sender and subject, with codes masked',
  3: 'Tier 3: a preview, with codes and links',
};

type Tier = keyof typeof TIERS;

function TierFields({ current }: { current: Tier }) {
  const [tier, setTier] = useState(String(current));
  return (
    <>
      <Field label="An alert about new mail holds">
        <select name="tier" value={tier} onChange={({ target }) => setTier(target.value)}>
          <Options of={TIERS} />
        </select>
      </Field>
      {tier === '3' && (
        <Check name="risk" required>
          I accept that sign-in codes and links leave this server
        </Check>
      )}
    </>
  );
}

export function PushTier({ address }: { address: string }) {
  const query = useApi('getPushTier', { address });
  const change = isAdmin && query.data && (
    <FormAction
      label="Change tier"
      title="Push tier"
      confirm="Save"
      done="Saved."
      run={(form) =>
        api.setPushTier({
          address,
          pushContentTier: Number(form.text('tier')) as Tier,
          confirm_risk: !!form.text('risk'),
        })
      }
    >
      <TierFields current={query.data.pushContentTier} />
    </FormAction>
  );
  return (
    <Section title="Alerts about new mail" actions={change}>
      <Loaded query={query}>
        {({ pushContentTier, warning }) => (
          <div className="card stack close">
            <p>{TIERS[pushContentTier]}</p>
            {warning && <p className="notice warn">{warning}</p>}
          </div>
        )}
      </Loaded>
    </Section>
  );
}
