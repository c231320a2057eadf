import { useId } from "preact/hooks";
import { attempt } from "./toasts";

interface Props<T> {
  label: string;
  choices: { value: T; name: string; title?: string }[];
  chosen: T | null;
  onChoose: (value: T) => unknown;
}

/** One choice among a few, all in view. */
export function Switch<T>({ label, choices, chosen, onChoose }: Props<T>) {
  const group = useId();
  return (
    <div class="switch" role="radiogroup" aria-label={label}>
      {choices.map(({ value, name, title }) => (
        <label key={name} title={title}>
          <input
            type="radio"
            name={group}
            checked={value === chosen}
            onChange={() => attempt(() => onChoose(value))}
          />
          {name}
        </label>
      ))}
    </div>
  );
}
