import { useState } from 'react';
import { Checks, Field, type Form, Options } from '../parts/form.tsx';

const SCOPES = ['read:messages', 'messages:send', 'identities:create'];

/** Undefined for a token that may do all that its identity may. */
export const readScopes = (form: Form) => (form.text('access') === 'limited' ? form.checked('scopes') : undefined);

export const describeScopes = (scopes?: string[]) => (scopes ? <code>{scopes.join(', ') || 'none'}</code> : 'Full');

export function ScopeFields() {
  const [access, setAccess] = useState('full');
  return (
    <>
      <Field label="The token's access">
        <select name="access" value={access} onChange={({ target }) => setAccess(target.value)}>
          <Options of={{ full: 'All of its own mail, tasks and webhooks', limited: 'Only some scopes' }} />
        </select>
      </Field>
      {access === 'limited' && <Checks legend="Scopes" name="scopes" options={SCOPES} checked={['read:messages']} />}
    </>
  );
}
