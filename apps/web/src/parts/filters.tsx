import { useNavigate, useSearch } from '@tanstack/react-router';
import { useEffect, useRef, useState } from 'react';
import { words } from './format.ts';

/** Everything that narrows a page lives in its URL. */
export type Filters = Record<string, string | undefined>;

export const PAGE_SIZE = 50;

export const useFilters = (): Filters => useSearch({ strict: false });

/** Changing a filter goes back to the first page. */
export function useSetFilters() {
  const navigate = useNavigate();
  return (changes: Filters, replace = false) =>
    void navigate({
      to: '.',
      search: (old) => ({ ...old, cursor: undefined, ...changes }),
      replace,
      resetScroll: 'cursor' in changes,
    });
}

/** A filter's value if it is one of `options`. */
export const oneOf = <Option extends string>(options: readonly Option[], value?: string) =>
  options.find((option) => option === value);

/** What is typed into a field, which follows `value` when that changes from elsewhere, as with the Back button. */
export function useDraft(value = '') {
  const [draft, setDraft] = useState(value);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (document.activeElement !== field.current) setDraft(value);
  }, [value]);
  return { draft, setDraft, field };
}

export function TextFilter({ name, label, disabled }: { name: string; label: string; disabled?: boolean }) {
  const { draft, setDraft, field } = useDraft(useFilters()[name]);
  const setFilters = useSetFilters();
  const timer = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  function type(text: string) {
    setDraft(text);
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => setFilters({ [name]: text.trim() || undefined }, true), 200);
  }
  return (
    <input
      ref={field}
      type="search"
      aria-label={label}
      placeholder={label}
      disabled={disabled}
      value={draft}
      onChange={(event) => type(event.target.value)}
    />
  );
}

/** `all` names the choice of no filter. */
export function ChoiceFilter(props: {
  name: string;
  label: string;
  all: string;
  options: readonly string[];
  disabled?: boolean;
}) {
  const { name, label, all, options, disabled } = props;
  const value = useFilters()[name] ?? '';
  const setFilters = useSetFilters();
  return (
    <select
      aria-label={label}
      value={value}
      disabled={disabled}
      onChange={(event) => setFilters({ [name]: event.target.value || undefined })}
    >
      <option value="">{all}</option>
      {options.map((option) => (
        <option key={option} value={option}>
          {words(option)}
        </option>
      ))}
    </select>
  );
}

// Cursors only lead onwards, so the way back is remembered.
const previousCursors = new Map<string, string | undefined>();

export function Pager({ next }: { next: string | null | undefined }) {
  const { cursor } = useFilters();
  const setFilters = useSetFilters();
  if (!cursor && !next) return null;
  function goOn(to: string) {
    previousCursors.set(to, cursor);
    setFilters({ cursor: to });
  }
  return (
    <nav className="pager" aria-label="Pages">
      <button
        type="button"
        disabled={!cursor}
        onClick={() => setFilters({ cursor: previousCursors.get(cursor ?? '') })}
      >
        {!cursor || previousCursors.has(cursor) ? 'Previous' : 'First page'}
      </button>
      <button type="button" disabled={!next || next === cursor} onClick={() => next && goOn(next)}>
        Next
      </button>
    </nav>
  );
}
