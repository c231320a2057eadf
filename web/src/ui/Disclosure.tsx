import { Icon } from "./Icon";

interface Props {
  label: string;
  open: boolean;
  onToggle: (open: boolean) => void;
}

export function Disclosure({ label, open, onToggle }: Props) {
  return (
    <button
      type="button"
      class="button quiet disclosure"
      aria-expanded={open}
      onClick={() => onToggle(!open)}
    >
      {label}
      <Icon name="chevronDown" />
    </button>
  );
}
