import { type ComponentProps, useDeferredValue, useId, useState } from 'react';
import { STEADY, useApi } from '../api/queries.ts';
import { isAdmin } from '../api/session.ts';
import { useDraft, useFilters, useSetFilters } from './filters.tsx';

const SUGGESTIONS = 12;

type PickerProps = Omit<ComponentProps<'input'>, 'value'> & {
  value: string;
  onType(text: string, isSuggestion: boolean): void;
};

/** An address field that suggests identities. The server does the searching, so their number does not matter. */
function Picker({ value, onType, ...input }: PickerProps) {
  const listId = useId();
  const [touched, setTouched] = useState(false);
  const q = useDeferredValue(value.trim()) || undefined;
  const found = useApi('listIdentities', { q, limit: SUGGESTIONS }, { ...STEADY, enabled: isAdmin && touched });
  const identities = found.data?.identities ?? [];
  return (
    <>
      <input
        {...input}
        list={listId}
        value={value}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        onFocus={() => setTouched(true)}
        onChange={({ target }) =>
          onType(
            target.value,
            identities.some(({ address }) => address === target.value),
          )
        }
      />
      <datalist id={listId}>
        {identities.map(({ address, name }) => (
          <option key={address} value={address} label={name} />
        ))}
      </datalist>
    </>
  );
}

export function IdentityInput({ initial = '', ...input }: { name: string; initial?: string; required?: boolean }) {
  const [value, setValue] = useState(initial);
  return <Picker {...input} value={value} onType={setValue} />;
}

/** The `address` filter. An identity has only itself to look at, and gets none. */
export function IdentityFilter({ placeholder = 'All identities' }: { placeholder?: string }) {
  const { address } = useFilters();
  const { draft, setDraft, field } = useDraft(address);
  const setFilters = useSetFilters();
  if (!isAdmin) return null;
  function choose(text: string) {
    const chosen = text.trim().toLowerCase() || undefined;
    if (chosen !== address && (!chosen || chosen.includes('@'))) {
      setFilters({ address: chosen, mail: undefined, box: undefined });
    }
  }
  return (
    <Picker
      ref={field}
      type="search"
      aria-label="Identity"
      placeholder={placeholder}
      value={draft}
      onType={(text, isSuggestion) => {
        setDraft(text);
        if (isSuggestion || !text) choose(text);
      }}
      onKeyDown={({ key }) => key === 'Enter' && choose(draft)}
      onBlur={() => choose(draft)}
    />
  );
}
