import type { ReactNode, SyntheticEvent } from 'react';

/** A submitted form's values. */
export interface Form {
  text(name: string): string;
  /** Undefined when left empty. */
  optional(name: string): string | undefined;
  checked(name: string): string[];
}

export function readForm(element: HTMLFormElement): Form {
  const data = new FormData(element);
  const text = (name: string) => String(data.get(name) ?? '').trim();
  return { text, optional: (name) => text(name) || undefined, checked: (name) => data.getAll(name).map(String) };
}

export const onForm = (handle: (form: Form) => unknown) => (event: SyntheticEvent<HTMLFormElement>) => {
  event.preventDefault();
  handle(readForm(event.currentTarget));
};

export function Field({ label, hint, children }: { label: string; hint?: ReactNode; children: ReactNode }) {
  return (
    <div className="field">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the child */}
      <label>
        <span>{label}</span>
        {children}
      </label>
      {hint && <small className="muted">{hint}</small>}
    </div>
  );
}

export function Check(props: {
  name: string;
  value?: string;
  checked?: boolean;
  required?: boolean;
  children: ReactNode;
}) {
  return (
    <label className="check">
      <input
        type="checkbox"
        name={props.name}
        value={props.value}
        defaultChecked={props.checked}
        required={props.required}
      />
      {props.children}
    </label>
  );
}

export function Checks(props: {
  legend: string;
  name: string;
  options: readonly string[];
  checked?: readonly string[];
}) {
  return (
    <fieldset className="checks">
      <legend>{props.legend}</legend>
      {props.options.map((option) => (
        <Check key={option} name={props.name} value={option} checked={props.checked?.includes(option)}>
          <code>{option}</code>
        </Check>
      ))}
    </fieldset>
  );
}

/** Options as labels by value. */
export function Options({ of }: { of: Record<string, string> }) {
  return Object.entries(of).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}
