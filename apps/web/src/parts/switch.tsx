interface SwitchProps<Option> {
  label: string;
  options: readonly Option[];
  value: Option;
  onChange(option: Option): void;
}

/** One of a few choices, all in sight. */
export function Switch<Option extends string>({ label, options, value, onChange }: SwitchProps<Option>) {
  return (
    <fieldset className="switch" aria-label={label}>
      {options.map((option) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {option}
        </button>
      ))}
    </fieldset>
  );
}
